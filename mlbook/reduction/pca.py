"""Principal component analysis."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Floats
from mlbook.estimator import Transformer
from mlbook.reduction.axes import principal_axes
from mlbook.reduction.rounding import EPSILON, without_noise
from mlbook.stats.variance import centre


class PCA(Transformer):
    """Project onto the directions of most variance.

    `n_components` is a count, or a share of the variance such as 0.95. By default every direction
    in which the data varies is kept. `standardize` first scales each column to variance 1;
    `whiten` scales each score to variance 1. Signs follow `fix_signs`.

    >>> pca = PCA(1).fit([[1, 2], [2, 4], [3, 3], [4, 6], [5, 5]])
    >>> pca.components_.round(3), pca.explained_variance_, pca.explained_variance_ratio_
    (array([[0.707, 0.707]]), array([4.5]), array([0.9]))
    """

    mean_: Floats
    scale_: Floats

    def __init__(
        self, n_components: float | None = None, *, standardize: bool = False, whiten: bool = False
    ) -> None:
        self.n_components = n_components
        self.standardize = standardize
        self.whiten = whiten

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Find the mean and the components. PCA never looks at the labels y."""
        count, share = checks.count_or_share(self.n_components)
        table = checks.samples(X)
        centred = centre(table)
        mean = table[0] - centred[0]
        spread = checks.spreads(centred, len(table) - 1)  # Standard deviations.
        varies = spread > 2 * EPSILON * np.abs(mean)
        checks.require(varies.any(), "X has no variance: every column is constant")
        scale = np.where(varies, spread, 1) if self.standardize else np.ones(len(mean))
        if self.standardize:
            centred /= scale

        axes = principal_axes(centred, varies, count)
        variances, directions = without_noise(axes, table, spread, scale)
        shares = variances / np.sum((spread / scale)[varies] ** 2)
        rank = len(variances)
        if share and share < 1:  # The fewest components that reach it.
            count = min(rank, 1 + int(np.sum(np.cumsum(shares) < share - 1e-12)))
        why = f"the centred data has rank {rank}"
        d = checks.whole(count or rank, "n_components", 1, rank, why)

        self.n_components_, self.mean_, self.scale_ = d, mean, scale
        self.components_ = directions[:d]
        self.explained_variance_, self.explained_variance_ratio_ = variances[:d], shares[:d]
        return self._fitted_on(X)

    def transform(self, X: ArrayLike) -> Floats:
        """Each row's coordinates along the components."""
        Z = (self._table(X) - self.mean_) @ (self.components_ / self.scale_).T
        return Z / np.sqrt(self.explained_variance_) if self.whiten else Z

    def inverse_transform(self, Z: ArrayLike) -> Floats:
        """The points, in the original units, that have these coordinates."""
        self._require_fitted()
        Z = checks.matrix(Z, "Z", columns=self.n_components_)
        if self.whiten:
            Z = Z * np.sqrt(self.explained_variance_)
        return Z @ (self.components_ * self.scale_) + self.mean_

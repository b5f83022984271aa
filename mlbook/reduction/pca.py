"""Principal component analysis."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Floats
from mlbook.reduction.axes import fix_signs
from mlbook.reduction.spectrum import spectrum


class PCA:
    """Project onto the directions of most variance.

    `n_components` is a count, or a share of the variance such as 0.95. By default every direction
    in which the data varies is kept. `standardize` first scales each column to variance 1;
    `whiten` scales each score to variance 1. Signs follow `fix_signs`.

    >>> pca = PCA(1).fit([[1, 2], [2, 4], [3, 3], [4, 6], [5, 5]])
    >>> pca.components_.round(3), pca.explained_variance_, pca.explained_variance_ratio_
    (array([[0.707, 0.707]]), array([4.5]), array([0.9]))
    """

    def __init__(
        self, n_components: float | None = None, *, standardize: bool = False, whiten: bool = False
    ) -> None:
        self.n_components = n_components
        self.standardize = standardize
        self.whiten = whiten

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Find the mean and the components. PCA never looks at the labels y."""
        count, share = checks.count_or_share(self.n_components)
        X = checks.samples(X, scan=False)
        found = spectrum(X, standardize=self.standardize, count=count, share=share)
        d = len(found.variances)
        checks.require(d > 0, "X has no variance: every column is constant")
        checks.whole(count or d, "n_components", 1, d, f"the centred data has rank {d}")
        self.n_components_ = d
        self.mean_, self.scale_ = found.mean, found.scale
        self.components_ = fix_signs(found.directions)
        self.explained_variance_ = found.variances
        self.explained_variance_ratio_ = found.variances / found.total
        return self

    def transform(self, X: ArrayLike) -> Floats:
        """Each row's coordinates along the components."""
        checks.fitted(self)
        X = checks.matrix(X, columns=len(self.mean_))
        Z = (X - self.mean_) @ (self.components_ / self.scale_).T
        return Z / np.sqrt(self.explained_variance_) if self.whiten else Z

    def fit_transform(self, X: ArrayLike, y: object = None) -> Floats:
        """Fit to X, and return its coordinates."""
        return self.fit(X).transform(X)

    def inverse_transform(self, Z: ArrayLike) -> Floats:
        """The points, in the original units, that have these coordinates."""
        checks.fitted(self)
        Z = checks.matrix(Z, "Z", columns=self.n_components_)
        if self.whiten:
            Z = Z * np.sqrt(self.explained_variance_)
        return Z @ (self.components_ * self.scale_) + self.mean_

"""Linear discriminant analysis."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Array, Floats
from mlbook.reduction.axes import fix_signs
from mlbook.reduction.fisher import Classes, split_classes
from mlbook.reduction.spectrum import EPSILON, spectrum

# Stands in for a within-class variance of zero, in units where a feature's variance is 1.
ALMOST_NO_VARIANCE = 1e-12


def sphering(classes: Classes, offsets: Floats, shrinkage: float) -> Floats:
    """A matrix W for which the pooled within-class covariance of XW is the identity.

    Where S_w is singular, the class means (less the overall mean: `offsets`) may differ along
    directions in which no class varies. Those separate best of all, so W keeps them.
    """
    (n, p), K = classes.residuals.shape, len(offsets)
    size = np.abs(classes.means).max(axis=0)
    within = spectrum(classes.residuals, standardize=not shrinkage, count=n - K, offset=size)
    ridge = shrinkage * within.total / p
    variances = ((1 - shrinkage) * within.variances + ridge) * (n - 1) / (n - K)
    V, scale = within.directions, within.scale
    if len(V) < p:
        gap = np.ptp(offsets, axis=0)
        scale = np.where(within.varies | (ridge > 0), scale, gap)
        scale[~within.varies & (gap <= 4 * EPSILON * size)] = np.inf  # A constant feature.
        scaled = offsets / scale
        _, lengths, unseen = np.linalg.svd(scaled - scaled @ V.T @ V, full_matrices=False)
        noise = 1e-7 * np.linalg.norm(scaled) + K * EPSILON * np.linalg.norm(size / scale)
        unseen = unseen[lengths > noise]
        floor = ridge * (n - 1) / (n - K) or ALMOST_NO_VARIANCE
        V, variances = np.vstack([V, unseen]), np.append(variances, np.full(len(unseen), floor))
    W: Floats = (V / scale).T / np.sqrt(variances)
    return W


class LDA:
    """Project onto the directions that best part the classes, at most K − 1 of them; or classify.

    The columns of `scalings_` have pooled within-class variance 1, with divisor n − K.
    `shrinkage` α, from 0 to 1, first replaces S_w by (1 − α) S_w + α (tr S_w / p) I.

    >>> X = [[0, 0], [2, 1], [2, 3], [4, 4], [3, 0], [5, 1], [5, 3], [7, 4]]
    >>> lda = LDA().fit(X, [1, 1, 1, 1, 2, 2, 2, 2])
    >>> lda.scalings_.T.round(3), lda.predict([[1, 1], [6, 2]])
    (array([[ 1.369, -1.095]]), array([1, 2]))
    """

    def __init__(self, n_components: int | None = None, *, shrinkage: float | None = None) -> None:
        self.n_components = n_components
        self.shrinkage = shrinkage

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Make the classes round, then find the principal axes of their means."""
        classes = split_classes(X, y)
        n, K = len(classes.residuals), len(classes.labels)
        checks.require(n > K, "every class has one row: a within-class variance needs more")
        priors = classes.sizes / n
        overall_mean = classes.means[0] + priors @ (classes.means - classes.means[0])
        offsets = classes.means - overall_mean

        W = sphering(classes, offsets, checks.shrinkage(self.shrinkage))
        _, sigma, Vt = np.linalg.svd(np.sqrt(priors)[:, None] * offsets @ W, full_matrices=False)
        rank = int(np.count_nonzero(sigma[: K - 1] > 1e-13 * sigma.max(initial=1)))
        checks.require(rank, "the class means are equal, so no direction separates them")
        wanted = rank if self.n_components is None else self.n_components
        d = checks.whole(wanted, "n_components", 1, rank, f"{K} class means have rank {rank} here")

        self.n_components_ = d
        self.classes_, self.priors_ = classes.labels, priors
        self.means_, self.xbar_ = classes.means, overall_mean
        self._discriminants = fix_signs(Vt[:rank] @ W.T).T
        self.scalings_ = self._discriminants[:, :d]
        self.eigenvalues_ = sigma[:d] ** 2 * n / (n - K)  # Those of S_w⁻¹ S_b.
        self.explained_variance_ratio_ = sigma[:d] ** 2 / np.sum(sigma[:rank] ** 2)
        return self

    def transform(self, X: ArrayLike) -> Floats:
        """Each row's coordinates along the discriminant directions."""
        return self._centred(X) @ self.scalings_

    def fit_transform(self, X: ArrayLike, y: ArrayLike) -> Floats:
        """Fit to X and y, and return X's coordinates."""
        return self.fit(X, y).transform(X)

    def predict_proba(self, X: ArrayLike) -> Floats:
        """Each class's posterior, for Gaussian classes that share a covariance.

        This uses every discriminant direction, whatever `n_components` is.
        """
        Z = self._centred(X) @ self._discriminants
        centres = (self.means_ - self.xbar_) @ self._discriminants
        distances = np.column_stack([np.sum((Z - centre) ** 2, axis=1) for centre in centres])
        odds = self.priors_ * np.exp((distances.min(axis=1, keepdims=True) - distances) / 2)
        posterior: Floats = odds / odds.sum(axis=1, keepdims=True)
        return posterior

    def predict(self, X: ArrayLike) -> Array:
        """The most probable class of each row."""
        best = self.predict_proba(X).argmax(axis=1)
        predicted: Array = self.classes_[best]
        return predicted

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """The share of rows that are classified correctly."""
        predicted = self.predict(X)
        return float(np.mean(predicted == checks.column(y, "y", len(predicted))))

    def _centred(self, X: ArrayLike) -> Floats:
        checks.fitted(self)
        centred: Floats = checks.matrix(X, columns=len(self.xbar_)) - self.xbar_
        return centred

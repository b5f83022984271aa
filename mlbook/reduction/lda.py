"""Linear discriminant analysis."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Floats
from mlbook.estimator import Classifier, Transformer
from mlbook.reduction.axes import fix_signs
from mlbook.reduction.fisher import split_classes
from mlbook.reduction.sphering import sphering


class LDA(Classifier, Transformer):
    """Project onto the directions that best part the classes, at most K − 1 of them; or classify.

    The columns of `scalings_` have pooled within-class variance 1, with divisor n − K.
    `shrinkage` α, from 0 to 1, first replaces S_w by (1 − α) S_w + α diag(S_w). By default α is 0
    if n − K is at least twice the number of features, and is estimated from the data if not.

    >>> X = [[0, 0], [2, 1], [2, 3], [4, 4], [3, 0], [5, 1], [5, 3], [7, 4]]
    >>> lda = LDA().fit(X, [1, 1, 1, 1, 2, 2, 2, 2])
    >>> lda.scalings_.T.round(3), lda.predict([[1, 1], [6, 2]])
    (array([[ 1.369, -1.095]]), array([1, 2]))
    """

    xbar_: Floats
    scalings_: Floats

    def __init__(self, n_components: int | None = None, *, shrinkage: float | None = None) -> None:
        self.n_components = n_components
        self.shrinkage = shrinkage

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Make the classes round, then find the principal axes of their means."""
        table = checks.matrix(X)
        classes = split_classes(table, y)
        n, K = len(table), len(classes.labels)
        checks.require(n > K, "every class has one row: a within-class variance needs more")
        priors = classes.sizes / n
        overall_mean = classes.means[0] + priors @ (classes.means - classes.means[0])
        offsets = classes.means - overall_mean

        W, shrinkage = sphering(table, classes, offsets, checks.shrinkage(self.shrinkage))
        _, sigma, Vt = np.linalg.svd(np.sqrt(priors)[:, None] * offsets @ W, full_matrices=False)
        rank = int(np.count_nonzero(sigma[: K - 1] > 1e-13 * sigma.max(initial=1)))
        checks.require(rank, "the class means are equal, so no direction separates them")
        wanted = rank if self.n_components is None else self.n_components
        d = checks.whole(wanted, "n_components", 1, rank, f"{K} class means have rank {rank} here")

        self.n_components_, self.shrinkage_ = d, shrinkage
        self.classes_, self.priors_ = classes.labels, priors
        self.means_, self.xbar_ = classes.means, overall_mean
        self._discriminants = fix_signs(Vt[:rank] @ W.T).T
        self.scalings_ = self._discriminants[:, :d]
        self.eigenvalues_ = sigma[:d] ** 2 * n / (n - K)  # Those of S_w⁻¹ S_b.
        self.explained_variance_ratio_ = sigma[:d] ** 2 / np.sum(sigma[:rank] ** 2)
        return self._fitted_on(X)

    def transform(self, X: ArrayLike) -> Floats:
        """Each row's coordinates along the discriminant directions."""
        return (self._table(X) - self.xbar_) @ self.scalings_

    def predict_proba(self, X: ArrayLike) -> Floats:
        """Each class's posterior, for Gaussian classes that share a covariance.

        This uses every discriminant direction, whatever `n_components` is.
        """
        odds = np.exp(self._log_odds(X))
        posterior: Floats = odds / odds.sum(axis=1, keepdims=True)
        return posterior

    def decision_function(self, X: ArrayLike) -> Floats:
        """Each class's log posterior; for two classes, the log-odds of the later one.

        Rank rows by this: probabilities round to 0 or 1, and then they tie.
        """
        L = self._log_odds(X)
        if len(self.classes_) == 2:
            return L[:, 1] - L[:, 0]
        log_posterior: Floats = L - np.log(np.exp(L).sum(axis=1, keepdims=True))
        return log_posterior

    def _log_odds(self, X: ArrayLike) -> Floats:
        """Each class's, against the row's most probable class."""
        Z = (self._table(X) - self.xbar_) @ self._discriminants
        centres = (self.means_ - self.xbar_) @ self._discriminants
        distances = np.column_stack([np.sum((Z - centre) ** 2, axis=1) for centre in centres])
        L = np.log(self.priors_) - (distances - distances.min(axis=1, keepdims=True)) / 2
        log_odds: Floats = L - L.max(axis=1, keepdims=True)
        return log_odds

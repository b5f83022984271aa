"""Ordinary least squares."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Floats
from mlbook.estimator import Regressor
from mlbook.linear.dependence import above_rounding, shortest
from mlbook.stats.variance import centre


def slopes(X: Floats, y: Floats) -> Floats:
    """The least-squares weights of columns that vary, beside an intercept."""
    centred = centre(X)  # The intercept takes care of the means.
    scale = checks.spreads(centred, len(X) - 1)  # So that no column is small by its units.
    U, sigma, Vt = np.linalg.svd(centred / scale, full_matrices=False)
    real = above_rounding(sigma, Vt, X, scale)
    U, sigma, Vt = U[:, real], sigma[real], Vt[real]
    w = Vt.T @ (U.T @ centre(y) / sigma) / scale
    return shortest(w, Vt, scale)  # With dependent columns, many w fit equally well.


class LinearRegression(Regressor):
    """Minimises ‖y − Xw − b‖². The weights w are `coef_`, and b is `intercept_`.

    >>> model = LinearRegression().fit([[1], [2], [3], [4], [5]], [2, 5, 4, 7, 7])
    >>> model.coef_.round(2).tolist(), round(model.intercept_, 2)
    ([1.2], 1.4)
    """

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Find the weights. A constant column gets 0."""
        table = checks.samples(X)
        target = checks.targets(y, len(table))
        varies = np.ptp(table, axis=0) > 0
        w = np.zeros(len(varies))
        if varies.any():
            w[varies] = slopes(table[:, varies], target)
        self.coef_, self.intercept_ = w, float(target.mean() - table.mean(axis=0) @ w)
        return self._fitted_on(X)

    def predict(self, X: ArrayLike) -> Floats:
        """Xw + b."""
        return self._table(X) @ self.coef_ + self.intercept_

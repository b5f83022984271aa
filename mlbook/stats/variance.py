"""Variance, covariance and correlation."""

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Floats


def centre(X: Floats) -> Floats:
    """Subtract each column's mean.

    Subtracting the first row first keeps the digits of data far from zero, and makes a constant
    column exactly 0.

    >>> centre(np.array([1.0, 2.0, 6.0]))
    array([-2., -1.,  3.])
    """
    centred: Floats = np.subtract(X, X[0], dtype=float)
    centred -= centred.mean(axis=0)
    return centred


def sample_variance(x: ArrayLike, *, ddof: int = 1) -> float:
    """The sum of squared deviations from the mean, over n − ddof.

    >>> round(sample_variance([3, 4, 5, 6, 7, 8, 9]), 3)
    4.667
    """
    x = checks.measurements(x, "x")
    return float(np.sum(centre(x) ** 2) / checks.divisor(len(x), ddof))


def covariance(x: ArrayLike, y: ArrayLike, *, ddof: int = 1) -> float:
    """The sum of the products of paired deviations, over n − ddof.

    >>> covariance([1, 2, 3, 4, 5], [2, 4, 3, 6, 5])
    2.0
    """
    x = checks.measurements(x, "x")
    y = checks.measurements(y, "y", len(x))
    return float(np.sum(centre(x) * centre(y)) / checks.divisor(len(x), ddof))


def correlation(x: ArrayLike, y: ArrayLike) -> float:
    """The covariance over both standard deviations: the cosine between the centred columns.

    >>> round(correlation([1, 2, 3, 4, 5], [2, 4, 3, 6, 5]), 3)
    0.8
    """
    x = centre(checks.measurements(x, "x"))
    y = centre(checks.measurements(y, "y", len(x)))
    checks.require(x.any() and y.any(), "x or y is constant, so they have no correlation")
    x, y = x / np.abs(x).max(), y / np.abs(y).max()  # Units cancel; now no square overflows.
    return float(np.clip(x @ y / np.sqrt((x @ x) * (y @ y)), -1, 1))


def covariance_matrix(X: ArrayLike, *, ddof: int = 1) -> Floats:
    """C[i, j] is the covariance of columns i and j. One sample is a row.

    >>> covariance_matrix([[1, 2], [2, 4], [3, 3], [4, 6], [5, 5]])
    array([[2.5, 2. ],
           [2. , 2.5]])
    """
    centred = centre(checks.matrix(X))
    return centred.T @ centred / checks.divisor(len(centred), ddof)

"""Three routes to the principal axes, and the rule that fixes their signs."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Floats
from mlbook.stats.variance import centre, covariance_matrix


class Axes(NamedTuple):
    """Variances from the largest down, and their unit directions, one a row."""

    variances: Floats
    directions: Floats


def fix_signs(directions: Floats) -> Floats:
    """Make each row's largest entry positive. Of entries equal to six digits, the first counts.

    >>> fix_signs(np.array([[0.6, -0.8], [-0.7, 0.7]]))
    array([[-0.6,  0.8],
           [ 0.7, -0.7]])
    """
    size = np.abs(directions, dtype=float)
    leader = np.argmax(size >= (1 - 1e-6) * size.max(axis=1, keepdims=True), axis=1)
    signs = np.sign(directions[np.arange(len(directions)), leader])
    fixed: Floats = np.multiply(directions, signs[:, None], out=size)
    fixed += 0.0  # This turns −0.0 into 0.0.
    return fixed


def eigen_axes(symmetric: Floats, count: int | None = None) -> Axes:
    """The largest eigenvalues of a symmetric matrix (by default all), and their eigenvectors.

    >>> eigen_axes(np.array([[2.5, 2], [2, 2.5]])).variances
    array([4.5, 0.5])
    """
    values, vectors = np.linalg.eigh(symmetric)  # Ascending, one vector a column.
    return Axes(values[::-1][:count], fix_signs(vectors.T[::-1][:count]))


def axes_by_covariance(X: ArrayLike) -> Axes:
    """The min(n − 1, p) eigenvectors of the p × p covariance matrix. Quickest when n > p.

    >>> axes_by_covariance([[1, 2], [2, 4], [3, 3], [4, 6], [5, 5]]).variances
    array([4.5, 0.5])
    """
    X = checks.samples(X)
    return eigen_axes(covariance_matrix(X), count=len(X) - 1)


def axes_by_gram(X: ArrayLike) -> Axes:
    """From the n × n matrix XXᵀ: if u is its eigenvector, Xᵀu is an axis. Quickest when p > n.

    An axis without variance can't be found this way, and is left out.

    >>> axes_by_gram([[1, 2], [2, 4], [3, 3], [4, 6], [5, 5]]).variances
    array([4.5, 0.5])
    """
    centred = centre(checks.samples(X))
    values, U = eigen_axes(centred @ centred.T)
    found = values > 1e-13 * values[0]
    directions = (U[found] / np.sqrt(values[found, None])) @ centred
    return Axes(values[found] / (len(centred) - 1), fix_signs(directions))


def axes_by_svd(X: ArrayLike) -> Axes:
    """The right singular vectors of the centred data. Slower, but it keeps small variances.

    >>> axes_by_svd([[1, 2], [2, 4], [3, 3], [4, 6], [5, 5]]).variances
    array([4.5, 0.5])
    """
    centred = centre(checks.samples(X))
    n, p = centred.shape
    if n > 2 * p:  # R has the same Σ and V, and spares us the tall U.
        centred = np.asarray(np.linalg.qr(centred, mode="r"))
    _, sigma, Vt = np.linalg.svd(centred, full_matrices=False)
    return Axes(sigma[: n - 1] ** 2 / (n - 1), fix_signs(Vt[: n - 1]))

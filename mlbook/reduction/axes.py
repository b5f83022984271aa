"""The routes to the principal axes, the choice between them, and the rule for their signs."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Flags, Floats
from mlbook.stats.variance import centre, covariance_matrix

TRUSTED = 5e-7  # From XᵀX or XXᵀ, a variance this share of the largest still has eight digits.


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
    return gram_axes(centre(checks.samples(X)))


def gram_axes(centred: Floats, count: int | None = None) -> Axes:
    """The leading axes of centred data, from the eigenvectors of its Gram matrix."""
    values, U = eigen_axes(centred @ centred.T, count)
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


def iterated_axes(centred: Floats, count: int, width: int) -> Axes | None:
    """Block Lanczos: power iteration on `width` vectors that keeps every step.

    None if the best axes within 15 steps have not settled, as happens on noise.
    """
    n, p = centred.shape
    rng = np.random.default_rng(1950)  # Not 0, which data is often drawn with.
    block = rng.normal(size=(width, n)) @ centred
    basis = images = np.empty((0, p))
    for _ in range(15):
        for _ in range(2):  # Keep only what is new; twice, because of rounding.
            block = np.linalg.qr((block - block @ basis.T @ basis).T).Q.T
        basis = np.vstack([basis, block])
        block = block @ centred.T @ centred / (n - 1)  # Times C, without forming C.
        images = np.vstack([images, block])
        values, mix = eigen_axes(images @ basis.T, count)
        if values[-1] < TRUSTED * values[0]:
            break
        V = mix @ basis
        miss = mix @ images / values[:, None] - V  # Zero when Cv = λv.
        if np.linalg.norm(miss, axis=1).max() < 1e-9:
            return Axes(values, fix_signs(V))
    return None


def principal_axes(centred: Floats, varies: Flags, count: int | None) -> Axes:
    """The leading axes by the quickest route, or by the SVD if one is faint."""
    if not varies.all():  # A constant column takes no part, and gets the weight 0.
        variances, found = principal_axes(centred[:, varies], varies[varies], count)
        directions = np.zeros((len(found), len(varies)))
        directions[:, varies] = found
        return Axes(variances, directions)
    n, p = centred.shape
    count = min(count or p, n - 1, p)
    width = count + 2  # Spare vectors speed up the iteration.
    if min(n, p) >= 40 * width and (axes := iterated_axes(centred, count, width)):
        return axes
    if p > n:
        axes = gram_axes(centred, count)
    else:
        C = centred.T @ centred / (n - 1)
        axes = eigen_axes(C, count)
    trusted = np.count_nonzero(axes.variances > TRUSTED * axes.variances[0])
    return axes if trusted == count else axes_by_svd(centred)

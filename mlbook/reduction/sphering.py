"""Making the classes round, when their scatter may be singular or poorly measured."""

import numpy as np

from mlbook import checks
from mlbook.arrays import Floats
from mlbook.reduction.axes import principal_axes
from mlbook.reduction.fisher import Classes
from mlbook.reduction.rounding import EPSILON, rounding_in, without_noise

# Stands in for a within-class variance of zero, in units where a feature's variance is 1.
ALMOST_NO_VARIANCE = 1e-12
# LDA weighs the faintest direction most, so it suspects coarser decimals than PCA of being rounded.
FINE = 1e-3


def estimated_shrinkage(variances: Floats, p: int, freedom: int) -> float:
    """The oracle approximating shrinkage of a p × p matrix with these eigenvalues.

    It grows as the degrees of freedom fall, and as the eigenvalues' spread looks more like chance.

    >>> estimated_shrinkage(np.array([2.0, 0.0]), p=2, freedom=7)
    0.5
    """
    squares, total = np.sum(variances**2), np.sum(variances)
    chance, seen = squares + total**2, (freedom + 1) * (squares - total**2 / max(p, 1))
    return float(chance / seen) if chance < seen else 1.0


def sphering(
    X: Floats, classes: Classes, offsets: Floats, shrinkage: float | None
) -> tuple[Floats, float]:
    """W for which XW has the identity as its shrunken within-class covariance; and the shrinkage.

    Where S_w is singular, the class means (less the overall mean: `offsets`) may differ along
    directions in which no class varies. Those separate best of all, so W keeps them.
    The residuals in `classes` are overwritten.
    """
    (n, p), K = X.shape, len(offsets)
    size, gap = np.abs(classes.means).max(axis=0), np.ptp(offsets, axis=0)
    spread = checks.spreads(classes.residuals, n - K)
    varies = spread > EPSILON * size
    informs = varies | (gap > 4 * EPSILON * size)
    # Work in units of each feature's spread. One that has none gets what a stray row would give it.
    scale = np.where(varies, spread, np.where(informs, gap / np.sqrt(n), np.inf))

    variances, V = np.empty(0), np.empty((0, p))
    if varies.any():
        residuals = np.divide(classes.residuals, scale, out=classes.residuals)
        axes = principal_axes(residuals, varies, n - K)
        variances, V = without_noise(axes, X, spread, scale, FINE)
        variances = variances * (n - 1) / (n - K)
    if shrinkage is None:
        well_determined = n - K >= 2 * informs.sum()
        shrinkage = 0.0 if well_determined else estimated_shrinkage(variances, varies.sum(), n - K)
    variances = (1 - shrinkage) * variances + shrinkage

    if len(V) < informs.sum():
        scaled = offsets / scale
        _, lengths, unseen = np.linalg.svd(scaled - scaled @ V.T @ V, full_matrices=False)
        rounding = np.linalg.norm(rounding_in(X, spread, FINE) / scale)
        unseen = unseen[lengths > 1e-7 * np.linalg.norm(scaled) + K * rounding]
        floor = np.full(len(unseen), max(shrinkage, ALMOST_NO_VARIANCE))
        V, variances = np.vstack([V, unseen]), np.append(variances, floor)
    return (V / scale).T / np.sqrt(variances), shrinkage

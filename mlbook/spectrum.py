"""Choose a route to the principal axes: the quick one, unless it would lose digits."""

from typing import NamedTuple

import numpy as np

from mlbook import checks
from mlbook.arrays import Flags, Floats
from mlbook.axes import Axes, axes_by_gram, axes_by_svd, eigen_axes
from mlbook.variance import centre

EPSILON = float(np.finfo(float).eps)
# XᵀX and XXᵀ blur every variance by EPSILON times the largest. One this small keeps nine digits.
TRUSTED_RATIO = 1e-7


class Spectrum(NamedTuple):
    """The leading axes of (X − mean) / scale, whose columns' variances add up to `total`."""

    mean: Floats
    scale: Floats
    varies: Flags
    total: float
    variances: Floats
    directions: Floats


def mean_and_covariance(X: Floats) -> tuple[Floats, Floats]:
    """Both in one pass, a block of rows at a time, so that X is never copied whole."""
    n, p = X.shape
    guess = X[0] + (X[:: n // 256 + 1] - X[0]).mean(axis=0)
    sums, products = np.zeros(p), np.zeros((p, p))
    step = max(2**17 // p, 4 * p)
    for start in range(0, n, step):
        block = X[start : start + step] - guess
        sums += np.ones(len(block)) @ block
        products += block.T @ block
    miss = sums / n  # The guess is close to the mean, so correcting for it cancels nothing.
    products -= sums[:, None] * miss
    return guess + miss, products / (n - 1)


def spectrum(
    X: Floats,
    *,
    standardize: bool,
    count: int | None = None,
    share: float | None = None,
    offset: Floats | float = 0.0,
) -> Spectrum:
    """At most `count` axes, or the fewest that hold `share` of the variance; none that is noise.

    `offset` is the size of anything already subtracted from X: its rounding is still there.
    """
    n, p = X.shape
    if n > p:
        mean, C = mean_and_covariance(X)
        column_variances = C.diagonal()
    else:
        centred = centre(X)
        mean, column_variances = (
            X[0] - centred[0],
            np.einsum("ij,ij->j", centred, centred) / (n - 1),
        )
    checks.squares_hold(X, column_variances)
    rounding = EPSILON * (np.abs(mean) + offset)
    varies = column_variances > rounding**2
    scale = np.sqrt(np.where(varies, column_variances, 1)) if standardize else np.ones(p)
    factor = varies / scale
    total = float(column_variances @ factor**2)
    most = min(n - 1, int(np.count_nonzero(varies)), count or p)
    if most == 0:
        return Spectrum(mean, scale, varies, total, np.empty(0), np.empty((0, p)))

    def wanted(axes: Axes) -> int:
        if share is None or share == 1:
            return most
        return min(most, 1 + int(np.sum(np.cumsum(axes.variances) < (share - 1e-12) * total)))

    if n > p:
        axes = eigen_axes(C * factor * factor[:, None], most)
    else:
        axes = axes_by_gram(np.multiply(centred, factor, out=centred), most)
    d = wanted(axes)
    if d > len(axes.variances) or axes.variances[d - 1] < TRUSTED_RATIO * axes.variances[0]:
        axes = axes_by_svd((X - mean) * factor)
        d = wanted(axes)
    variances, directions = axes.variances[:d], axes.directions[:d]
    # Noise is what rounding could have made: ours, or that already in the data.
    noise = 16 * max(n, p) * EPSILON**2 * variances[0] + directions**2 @ (rounding * factor) ** 2
    real = variances > noise
    return Spectrum(mean, scale, varies, total, variances[real], directions[real] * varies + 0.0)

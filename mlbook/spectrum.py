"""What PCA and LDA share: centre and scale the columns, find the axes, and drop the noise."""

from typing import NamedTuple

import numpy as np

from mlbook import checks
from mlbook.arrays import Flags, Floats
from mlbook.solvers import solve_leading, solve_tall, solve_wide
from mlbook.variance import centre

EPSILON = float(np.finfo(float).eps)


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
    buffer = np.empty_like(X[: max(2**18 // p, 4 * p)])
    for start in range(0, n, len(buffer)):
        rows = X[start : start + len(buffer)]
        block = np.subtract(rows, guess, out=buffer[: len(rows)])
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
    streamed = n > 5 * p
    if streamed:
        mean, C = mean_and_covariance(X)
        column_variances = C.diagonal()
    else:
        centred = centre(X)
        mean = X[0] - centred[0]
        column_variances = np.einsum("ij,ij->j", centred, centred) / (n - 1)
    checks.squares_hold(X, column_variances)
    rounding = EPSILON * (np.abs(mean) + offset)
    varies = np.sqrt(column_variances) > rounding
    scale = np.sqrt(np.where(varies, column_variances, 1)) if standardize else np.ones(p)
    factor = varies / scale
    total = float(column_variances @ factor**2)
    most = min(n - 1, int(np.count_nonzero(varies)), count or p)
    if most == 0:
        return Spectrum(mean, scale, varies, total, np.empty(0), np.empty((0, p)))

    def wanted(variances: Floats) -> int:
        if share is None or share == 1:
            return most
        return min(most, 1 + int(np.sum(np.cumsum(variances) < (share - 1e-12) * total)))

    if streamed:
        axes = solve_tall(C * factor * factor[:, None], lambda: centre(X) * factor, wanted)
    else:
        centred *= factor
        axes = solve_leading(centred, most) or (
            solve_tall(centred.T @ centred / (n - 1), lambda: centred, wanted)
            if n >= p
            else solve_wide(centred, wanted)
        )
    variances, directions = (part[: wanted(axes.variances)] for part in axes)
    # Noise is what rounding could have made: ours, or that already in the data.
    blur = np.abs(directions)
    blur *= rounding * factor
    noise = np.vecdot(blur, blur) + blur.sum(axis=1) ** 2 / (n - 1)
    real = variances > noise + 16 * max(n, p) * EPSILON**2 * variances[0]
    directions[:, ~varies] = 0
    if not real.all():
        variances, directions = variances[real], directions[real]
    return Spectrum(mean, scale, varies, total, variances, directions)

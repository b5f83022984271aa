"""What PCA and LDA share: centre and scale the columns, find the axes, and drop the noise."""

from typing import NamedTuple

import numpy as np

from mlbook import checks
from mlbook.arrays import Flags, Floats
from mlbook.reduction.moments import LARGE, column_moments, streamed_moments
from mlbook.reduction.products import iterating_pays
from mlbook.reduction.solvers import solve_covariance, solve_tall, solve_wide
from mlbook.stats.variance import centre

EPSILON = float(np.finfo(float).eps)


class Spectrum(NamedTuple):
    """The leading axes of (X − mean) / scale, whose columns' variances add up to `total`."""

    mean: Floats
    scale: Floats
    varies: Flags
    total: float
    variances: Floats
    directions: Floats


def above_noise(variances: Floats, directions: Floats, rounding: Floats, n: int) -> Flags:
    """Which variances are more than rounding could have made: ours, or that in each column."""
    ours = 16 * max(n, len(rounding)) * EPSILON**2 * variances[0]
    real: Flags = variances > ours + 2 * rounding @ rounding  # The most, in any direction.
    if not real.all():
        blur = np.abs(directions[~real]) * rounding
        theirs = np.vecdot(blur, blur) + blur.sum(axis=1) ** 2 / (n - 1)
        real[~real] = variances[~real] > ours + theirs
    return real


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
    wide = p > 1.07 * n  # The Gram matrix needs one more product, so it must be smaller.
    with np.errstate(all="ignore"):  # The check names the cause of any overflow or NaN.
        streamed = X.size >= LARGE and not wide and not iterating_pays(X, count or p, standardize)
        if streamed:
            mean, C, miss = streamed_moments(X, all_axes=2 * (count or p) > p)
            column_variances = C.diagonal()
        else:
            mean, column_variances, miss, rows = column_moments(X, copy=standardize or not count)
        checks.squares_hold(X, mean, column_variances)
    rounding = EPSILON * (np.abs(mean) + offset)
    varies = np.sqrt(column_variances) > rounding
    scale = np.sqrt(np.where(varies, column_variances, 1)) if standardize else np.ones(p)
    factor = varies / scale
    total = float(column_variances @ factor**2)
    varying = int(np.count_nonzero(varies))
    most = min(n - 1, varying, count or p)
    if most == 0:
        return Spectrum(mean, scale, varies, total, np.empty(0), np.empty((0, p)))

    def wanted(variances: Floats) -> int:
        if share is None or share == 1:
            return most
        return min(most, 1 + int(np.sum(np.cumsum(variances) < (share - 1e-12) * total)))

    rescaled = standardize or varying < p
    if streamed:
        C = C * factor * factor[:, None] if rescaled else C
        axes = solve_covariance(C, miss * factor, lambda: centre(X) * factor, most, wanted)
    else:
        if rescaled:
            rows = np.multiply(rows, factor, out=None if rows is X else rows)
        axes = (solve_wide if wide else solve_tall)(rows, miss * factor, most, wanted)
    d = wanted(axes.variances)
    variances, directions = axes.variances[:d], axes.directions[:d]
    real = above_noise(variances, directions, rounding * factor, n)
    if varying < p:
        directions[:, ~varies] = 0
    if not real.all():
        variances, directions = variances[real], directions[real]
    return Spectrum(mean, scale, varies, total, variances, directions)

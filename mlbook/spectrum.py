"""What PCA and LDA share: centre and scale the columns, find the axes, and drop the noise."""

from typing import NamedTuple

import numpy as np

from mlbook import checks
from mlbook.arrays import Flags, Floats
from mlbook.solvers import (
    leading_axes,
    leading_axes_of_product,
    solve_tall,
    solve_wide,
    spared_products,
)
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
    sample = X[:: n // 256 + 1]
    guess = X[0] + (sample - X[0]).mean(axis=0)
    sums, products = np.zeros(p), np.zeros((p, p))
    buffer = np.empty_like(X[: max(2**18 // p, 4 * p)])
    near_zero = n > len(buffer) and (np.abs(guess) <= sample.std(axis=0)).all()
    if near_zero:  # Then zero is a good enough guess, and there is nothing to subtract.
        guess = np.zeros(p)
    for start in range(0, n, len(buffer)):
        rows = X[start : start + len(buffer)]
        block = rows if near_zero else np.subtract(rows, guess, out=buffer[: len(rows)])
        sums += np.ones(len(block)) @ block
        products += block.T @ block
    miss = sums / n  # The guess is close to the mean, so correcting for it cancels nothing.
    products -= sums[:, None] * miss
    return guess + miss, products / (n - 1)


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
    streamed = n > 5 * p and not spared_products(p, count or p)
    with np.errstate(over="ignore", invalid="ignore"):  # The check names the cause of either.
        if streamed:
            mean, C = mean_and_covariance(X)
            column_variances = C.diagonal()
        else:
            centred = centre(X)
            mean = X[0] - centred[0]
            column_variances = np.einsum("ij,ij->j", centred, centred) / (n - 1)
        checks.squares_hold(X, mean, column_variances)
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
        leading = leading_axes(C * factor * factor[:, None], most)
        axes = solve_tall(leading, lambda: centre(X) * factor, wanted)
    else:
        if standardize or not varies.all():
            centred *= factor
        if n >= p:
            leading = leading_axes_of_product(centred, n - 1, most)
            axes = solve_tall(leading, lambda: centred, wanted)
        else:
            axes = solve_wide(centred, most, wanted)
    variances, directions = (part[: wanted(axes.variances)] for part in axes)
    real = above_noise(variances, directions, rounding * factor, n)
    directions[:, ~varies] = 0
    if not real.all():
        variances, directions = variances[real], directions[real]
    return Spectrum(mean, scale, varies, total, variances, directions)

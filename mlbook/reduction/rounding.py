"""Telling a small variance from rounding: ours, and that in the data as it came."""

import numpy as np

from mlbook.arrays import Flags, Floats
from mlbook.reduction.axes import Axes

EPSILON = float(np.finfo(float).eps)


def rounding_in(X: Floats, spread: Floats, fine: float) -> Floats:
    """How far each column may be from its true values, judged by the digits of 100 rows.

    A last decimal counts as rounded only if it is worth less than `fine` times the column's
    `spread`. Coarser values, such as 0.1, 0.2 and 0.4, are taken as exact, as whole numbers are.
    """
    rows = np.abs(X[:: len(X) // 100 + 1])
    size, precision = rows.max(axis=0), np.full(len(spread), EPSILON)
    with np.errstate(all="ignore"):  # Zeros have no digits, and large values no narrow type.
        for narrow in (np.float32, np.float16):
            precision[(rows.astype(narrow) == rows).all(axis=0)] = np.finfo(narrow).eps
        leading = np.nan_to_num(rows / 10 ** np.floor(np.log10(rows)))  # From 1 to 10.
        unit = 10 ** np.floor(np.log10(size))
    decimal = np.zeros(len(spread))
    for digits in range(12, -1, -1):
        fits = np.abs(leading - leading.round(digits)) <= (precision / 2 + 4 * EPSILON) * leading
        if not fits.all(axis=0).any():
            break
        decimal = np.where(fits.all(axis=0), unit / 10**digits, decimal)
    binary = precision * size
    error = np.maximum(binary * (binary < spread / 10), decimal / 2 * (decimal < fine * spread))
    error[(rows % 1 == 0).all(axis=0) & (binary <= 2)] = 0
    at_most: Floats = np.maximum(error, EPSILON * size)
    return at_most


def without_noise(axes: Axes, X: Floats, spread: Floats, scale: Floats, fine: float = 1e-5) -> Axes:
    """Those axes of X / scale along which it varies by more than rounding."""
    variances, directions = axes
    ours = 16 * max(X.shape) * EPSILON**2 * variances[0]
    weights = np.abs(directions)

    def above(error: Floats) -> Flags:
        error = error / scale
        by_chance = (weights @ error) ** 2 / (len(X) - 1)  # In few rows, errors can line up.
        noise: Floats = ours + weights**2 @ error**2 + by_chance
        return variances > noise

    if above(spread / 10 + EPSILON * np.abs(X[0])).all():  # No rounding is larger than this.
        return axes
    real = above(rounding_in(X, spread, fine))
    return Axes(variances[real], directions[real])

"""Checks for measurements, alone or in a table, and for how many components to keep."""

import numbers
from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from mlbook.arrays import Array, Floats
from mlbook.checks.common import array, finite, fits_float, floats, require, whole
from mlbook.checks.ranking import orderable


def measurements(values: ArrayLike, name: str, rows: int | None = None) -> Floats:
    """Numbers whose spread is wanted. Those too long for a float are first moved to start at 0."""
    result = orderable(values, name, rows)
    if not fits_float(result) and np.all(np.abs(result) != np.inf):
        exact = [Fraction(value) for value in result.tolist()]
        result = np.array(exact) - exact[0]
    return finite(result, name)


def matrix(values: ArrayLike, name: str = "X", columns: int | None = None) -> Floats:
    """A table of finite numbers, as float64."""
    given = array(values, name)
    if given.ndim != 2:
        raise ValueError(f"{name} must be two-dimensional, but has shape {given.shape}")
    require(given.size, f"{name} is empty")
    if columns is not None and given.shape[1] != columns:
        raise ValueError(f"{name} has {given.shape[1]} columns, but {columns} are expected")
    result = floats(given, name)
    flat = result.ravel(order="K")
    if not np.vdot(flat, flat) < 1e300:  # This one number shows NaN, inf and overflow.
        finite(result, name)
        raise ValueError(f"{name} has values too large to square: rescale it")
    if given.dtype.kind in "iu" and not fits_float(given):
        size = np.abs(result).max(axis=0)
        blurred = (size >= 2**53) & (np.ptp(result, axis=0) < size * 1e-7)
        blurred &= (given != given[0]).any(axis=0)
        require(not blurred.any(), f"{name} has integers too long for a float: subtract an offset")
    return result


def samples(values: ArrayLike) -> Floats:
    """A table with enough rows to have a variance."""
    X = matrix(values)
    require(len(X) > 1, "X has one row: a variance needs at least two")
    return X


def divisor(n: int, ddof: int) -> int:
    return n - whole(ddof, "ddof", 0, n - 1, f"with n = {n}, the divisor n - ddof must be positive")


def spreads(centred: Floats, divisor: int) -> Floats:
    """Each centred column's standard deviation, unless its squares underflow."""
    variances: Floats = np.einsum("ij,ij->j", centred, centred) / divisor
    lost = centred[:, variances < 1e-290].any()
    require(not lost, "X has a column that varies too little to square: rescale it")
    return np.sqrt(variances)


def count_or_share(n_components: float | None) -> tuple[int | None, float | None]:
    """PCA's n_components as (count, share of the variance), of which at most one is set."""
    if n_components is None:
        return None, None
    if isinstance(n_components, numbers.Real) and not isinstance(n_components, bool):
        if isinstance(n_components, numbers.Integral) and n_components >= 1:
            return int(n_components), None
        if 0 < n_components <= 1:
            return None, float(n_components)
    raise ValueError(
        f"n_components must be a count (1 or more) or a share (0 to 1), not {n_components!r}"
    )


def shrinkage(value: float | None) -> float | None:
    if value is None:
        return None
    valid = isinstance(value, numbers.Real) and 0 <= value <= 1
    require(valid, f"shrinkage must be a number from 0 to 1, not {value!r}")
    return float(value)


def directions(w: ArrayLike, columns: int) -> Floats:
    """One direction, or one a row."""
    given = array(w, "w")
    result = matrix(np.atleast_2d(given), "w", columns)
    require(result.any(axis=1).all(), "w is zero, which is no direction")
    return result.reshape(given.shape)


def invertible(within: Array) -> None:
    spread = np.sqrt(np.diag(within))
    regular = spread.all() and np.linalg.cond(within / np.outer(spread, spread)) < 1e12
    require(regular, "the within-class scatter is singular: use LDA, which copes with that")

"""Checks that every topic needs: shapes, missing values, options and limits."""

import numbers
from collections.abc import Sequence
from decimal import Decimal

import numpy as np
from numpy.typing import ArrayLike

from mlbook.arrays import Array, Floats

EXACT_INTEGERS = 2**53  # Up to here, every whole number is a float64.


def array(values: ArrayLike, name: str) -> Array:
    """The values as an array with nothing masked."""
    if hasattr(values, "_mask") and np.ma.is_masked(values):  # np.ma is slow to import.
        raise ValueError(f"{name} has missing (masked) values: drop or fill them first")
    if hasattr(values, "toarray"):
        raise ValueError(f"{name} is a sparse matrix: pass {name}.toarray()")
    try:
        return np.asarray(values)
    except ValueError as error:
        raise ValueError(f"{name} has rows of different lengths") from error


def column(values: ArrayLike, name: str, rows: int | None = None) -> Array:
    """One value a row, none missing, none rounded. A single column of a table will do."""
    result = array(values, name)
    if isinstance(values, list | tuple) and _may_have_merged(values, result):
        as_given = plain(np.array(values, dtype=object))
        result = result if np.array_equal(as_given, result.astype(object)) else as_given
    if result.ndim == 2 and result.shape[1] == 1:
        result = result[:, 0]
    if result.ndim != 1:
        raise ValueError(f"{name} must be one-dimensional, but has shape {result.shape}")
    if len(result) == 0:
        raise ValueError(f"{name} is empty")
    if rows is not None and len(result) != rows:
        raise ValueError(f"lengths differ: {name} has {len(result)} values for {rows} rows")
    if _has_missing(result):
        raise ValueError(f"{name} has missing values (NaN or None): drop or fill them first")
    return result


def plain(objects: Array) -> Array:
    """NumPy's scalars as Python's, which compare exactly whatever their types."""
    unwrap = np.vectorize(lambda v: v.item() if isinstance(v, np.generic) else v, otypes="O")
    return np.asarray(unwrap(objects))


def _may_have_merged(given: Sequence[object], values: Array) -> bool:
    """NumPy rounds big integers that share a list with floats, and spells numbers among text."""
    if values.dtype.kind == "U":
        return not all(isinstance(value, str) for value in given)
    return values.dtype.kind == "f" and bool((np.abs(values) >= np.float64(EXACT_INTEGERS)).any())


def _has_missing(values: Array) -> bool:
    if values.dtype.kind == "O":
        # NaN differs from itself, and pandas' NA won't say.
        return any(v is None or not ((v == v) is True or (v == v) is np.True_) for v in values)
    return values.dtype.kind in "fmM" and bool(np.isnan(values.min()))


def real(values: Array, name: str) -> Array:
    """Real numbers of any type: no text, dates or complex numbers."""
    kinds = (numbers.Real, Decimal, np.bool_)
    if values.dtype.kind in "biuf":
        return values
    for value in values.flat:
        if values.dtype.kind != "O" or not isinstance(value, kinds):
            raise ValueError(f"{name} must hold real numbers, but holds {value!r}")
    return values


def floats(values: Array, name: str) -> Floats:
    try:
        return real(values, name).astype(np.float64, copy=False)
    except OverflowError as error:
        raise ValueError(f"{name} has a value too large for a float") from error


def finite(values: Array, name: str) -> Floats:
    """Finite real numbers, as float64."""
    result = floats(values, name)
    if not np.isfinite(result).all():
        raise ValueError(f"{name} has NaN or infinite values: drop or fill them first")
    return result


def fits_float(values: Array) -> bool:
    """Whether the values can become floats without rounding."""
    if values.dtype.kind in "iu":
        return max(-int(values.min()), int(values.max())) <= EXACT_INTEGERS
    return values.dtype.kind != "O"


def categories(values: ArrayLike, name: str, rows: int) -> tuple[Array, Array]:
    """The distinct values, sorted, and the index of each row's value among them."""
    result = column(values, name, rows)
    if result.dtype.kind != "O":
        return np.unique(result, return_inverse=True)
    try:  # Hashing is many times quicker than sorting every row's Python object.
        distinct = sorted(set(result))
    except TypeError as error:
        raise ValueError(f"{name} must be all numbers or all text") from error
    index = {value: i for i, value in enumerate(distinct)}
    return np.fromiter(distinct, object), np.fromiter(map(index.get, result), np.intp)


def whole(value: object, name: str, low: int, high: int, why: str) -> int:
    """A whole number from low to high. `why` explains the upper limit."""
    if isinstance(value, bool) or not isinstance(value, int | np.integer) or value < low:
        raise ValueError(f"{name} must be a whole number, {low} or more, not {value!r}")
    if value > high:
        raise ValueError(f"{name} is {value}, but can be at most {high}: {why}")
    return int(value)


def require(condition: object, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


def one_of(value: str, name: str, *options: str) -> None:
    if value not in options:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, options))}, not {value!r}")


def at_most(count: int, limit: int, things: str, instead: str) -> None:
    """Refuse work that would not fit, before starting it."""
    if count > limit:
        raise ValueError(f"{count:,} {things} are too many (the limit is {limit:,}): use {instead}")

"""Arithmetic with strict shapes.

Every value has three axes: outcomes, rows and columns. A number is 1×1, a vector is a column, and
what is not random has one outcome.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mlbook.arrays import Array
from mlbook.formulas.messages import FormulaError, Say, ShapeError

ROUNDING = 1e-9


class Identity(np.ndarray[Any, Any]):
    """A multiple of I, held as a number until it meets a matrix that gives it a size."""


def value_of(plain: ArrayLike, random: bool = False) -> Array:
    array = np.asarray(plain, dtype=float)
    array = array if random else array[None]
    if array.ndim > 3:
        raise ShapeError(Say.SHAPE, shape="×".join(map(str, array.shape[1:])))
    return array.reshape(array.shape + (1,) * (3 - array.ndim))


def plain(outcome: Array) -> Any:
    """One outcome of a value as NumPy code expects it: a number, a flat vector or a matrix."""
    return (
        outcome.item() if outcome.size == 1 else outcome[:, 0] if outcome.shape[1] == 1 else outcome
    )


def shape(x: Array) -> str:
    return "n×n" if isinstance(x, Identity) else f"{x.shape[1]}×{x.shape[2]}"


def is_number(x: Array) -> bool:
    return x.shape[1:] == (1, 1)


def is_vector(x: Array) -> bool:
    return 1 in x.shape[1:]


def is_square(x: Array) -> bool:
    return bool(x.shape[1] == x.shape[2])


def require(suits: bool, x: Array) -> Array:
    if not suits or isinstance(x, Identity):
        raise ShapeError(Say.SHAPE, shape=shape(x))
    return x


def finite(x: Array) -> Array:
    if not np.isfinite(x).all():
        raise FormulaError(Say.UNDEFINED)
    return x


def whole(x: Array) -> int | None:
    """The integer that this is, if it is one."""
    if x.size != 1:
        return None
    number: float = x.item()
    if not math.isfinite(number):
        raise FormulaError(Say.UNDEFINED)
    return round(number) if abs(number - round(number)) < ROUNDING else None


def alike(a: Array, b: Array, complaint: Say) -> tuple[Array, Array]:
    """Two values of one shape. Only 0 and I take their size from the other."""
    if a.shape[1:] == b.shape[1:]:
        return (a, b) if type(a) is type(b) else (np.asarray(a), np.asarray(b))
    fitted = _fitted(a, b), _fitted(b, a)
    if fitted[0].shape[1:] != fitted[1].shape[1:]:
        raise ShapeError(complaint, left=shape(a), right=shape(b))
    return fitted


def _fitted(x: Array, other: Array) -> Array:
    if isinstance(x, Identity) and is_square(other):
        return np.asarray(x * np.eye(other.shape[1]))
    return np.zeros((1, *other.shape[1:])) if x.size == 1 and x.item() == 0 else x


def add(a: Array, b: Array) -> Array:
    a, b = alike(a, b, Say.ADD_SHAPES)
    return a + b


def multiply(a: Array, b: Array) -> Array:
    if is_number(a) and is_number(b):
        return a * b
    if is_number(a) or is_number(b):
        return np.asarray(a * b)
    if a.shape[2] != b.shape[1]:
        raise ShapeError(Say.PRODUCT_SHAPES, left=shape(a), right=shape(b))
    return a @ b


def dot(a: Array, b: Array) -> Array:
    """A written dot: the inner product of two vectors, and otherwise the usual product."""
    return multiply(a.mT if a.shape[2] == b.shape[2] == 1 else a, b)


def divide(a: Array, b: Array) -> Array:
    return finite(a / require(is_number(b), b))


def elementwise_product(a: Array, b: Array) -> Array:
    a, b = alike(a, b, Say.PRODUCT_SHAPES)
    return a * b


def power(base: Array, exponent: Array) -> Array:
    count = whole(exponent)
    if is_number(base):
        if not is_number(exponent):  # as in e^z, entry by entry
            require(is_vector(exponent), exponent)
        return finite(base ** (exponent if count is None else float(count)))
    require(is_square(base), finite(base))
    if count is not None:
        if count < 0 and np.linalg.cond(base).max() > 1e13:
            raise FormulaError(Say.UNDEFINED)
        return finite(np.linalg.matrix_power(base, count))
    require(is_number(exponent) and np.allclose(base, base.mT), base)
    eigenvalues, vectors = np.linalg.eigh(base)
    return finite((vectors * eigenvalues[:, None] ** exponent) @ vectors.mT)


def size(*values: Array) -> float:
    return max(float(np.abs(x).max(initial=0)) for x in values)


def compare(a: Array, relation: str, b: Array, tolerance: float) -> Array:
    """Whether the relation holds, in each outcome."""
    gap = np.asarray(a - b)
    if relation == "≠":
        return ~compare(a, "=", b, tolerance)
    excess = {"=": np.abs(gap), "≤": gap, "<": gap, "≥": -gap, ">": -gap}.get(relation)
    if excess is None:
        raise FormulaError(Say.NOTATION)
    met = excess < -tolerance if relation in "<>" else excess <= tolerance
    return np.asarray(met.all(axis=(1, 2), keepdims=True))

"""The usual functions, on values with three axes."""

import math
from collections.abc import Callable
from functools import reduce

import numpy as np

from mlbook.arrays import Array
from mlbook.formulas.messages import FormulaError, Say
from mlbook.formulas.values import finite, is_number, is_square, is_vector, require, value_of

JUMPY = ("sign", "rank")

_ELEMENTWISE: dict[str, Callable[[Array], Array]] = {
    **{name: getattr(np, name) for name in ("exp", "log", "sin", "cos", "tan", "tanh", "arccos")},
    "sign": np.sign,
    "relu": lambda x: np.maximum(x, 0),
    "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
}


def apply(name: str, arguments: list[Array]) -> Array:
    if name in ("max", "min"):
        return _extreme(np.maximum if name == "max" else np.minimum, arguments)
    if len(arguments) != 1:
        raise FormulaError(Say.ARGUMENTS)
    x = require(True, finite(arguments[0]))
    match name:
        case "tr":
            return value_of(np.trace(require(is_square(x), x), axis1=1, axis2=2), random=True)
        case "det":
            return value_of(np.linalg.det(require(is_square(x), x)), random=True)
        case "rank":
            return value_of(np.linalg.matrix_rank(x, rtol=1e-10), random=True)
        case "diag" if x.shape[2] == 1:
            return x * np.eye(x.shape[1])
        case "diag":
            return value_of(np.diagonal(require(is_square(x), x), axis1=1, axis2=2), random=True)
        case "softmax":  # of a vector, or of each row of a matrix
            axis = 1 if x.shape[2] == 1 else 2
            powers = np.exp(x - x.max(axis, keepdims=True))
            return np.asarray(powers / powers.sum(axis, keepdims=True))
    return finite(_ELEMENTWISE[name](x))


def _extreme(choose: np.ufunc, arguments: list[Array]) -> Array:
    if len(arguments) == 1:
        return np.asarray(choose.reduce(arguments[0], axis=(1, 2), keepdims=True))
    widest = max(arguments, key=lambda x: x[0].size)
    return reduce(
        choose, (require(is_number(x) or x.shape[1:] == widest.shape[1:], x) for x in arguments)
    )


def square_root(x: Array) -> Array:
    return finite(np.sqrt(require(is_vector(x), x)))


def absolute(x: Array) -> Array:
    if not is_number(x):
        raise FormulaError(Say.NORM)
    return np.abs(require(True, x))


def norm(x: Array, kind: str) -> Array:
    x = require(True, finite(x))
    if is_vector(x) and kind in ("", "F", "1", "2", "∞"):
        order = {"1": 1, "∞": np.inf}.get(kind, 2)
        return value_of(np.linalg.norm(x.reshape(len(x), -1), order, axis=1), random=True)
    if kind not in ("F", "2"):
        raise FormulaError(Say.NORM)
    return value_of(np.linalg.norm(x, 2 if kind == "2" else None, axis=(1, 2)), random=True)


def factorial(x: Array) -> Array:
    return np.asarray(np.vectorize(math.gamma)(require(is_number(x), x) + 1))


def binomial(n: Array, k: Array) -> Array:
    counts = [np.round(require(is_number(x), x)) for x in (n, k)]
    if not (np.allclose(n, counts[0]) and np.allclose(k, counts[1])):
        raise FormulaError(Say.NOT_WHOLE)
    if np.max(counts[0]) > 1000:
        raise FormulaError(Say.UNDEFINED)
    choose = np.vectorize(lambda n, k: float(math.comb(int(n), int(k))) if k >= 0 else 0.0)
    return np.asarray(choose(*counts))

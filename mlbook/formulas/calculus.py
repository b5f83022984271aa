"""Derivatives, by finite differences."""

from collections.abc import Callable

import numpy as np

from mlbook.arrays import Array
from mlbook.formulas.values import is_number, require, size

STEP = 2e-4  # as a share of the variable's size


def derivative(function: Callable[[Array], Array], at: Array) -> Array:
    """A number's gradient has the variable's shape. A Jacobian has a row for each output."""
    h = STEP * (size(at) if size(at) > 1e-9 else 1)
    slopes: list[Array] = []
    for direction in np.eye(at[0].size).reshape(-1, *at.shape[1:]):
        near, far = (
            function(at + k * h * direction) - function(at - k * h * direction) for k in (1, 2)
        )
        slopes.append((8 * near - far) / (12 * h))  # its error shrinks as h⁴
    if is_number(at):
        return slopes[0]
    if is_number(slopes[0]):
        return np.concatenate(slopes, axis=1).reshape(-1, *at.shape[1:])
    require(at.shape[2] == slopes[0].shape[2] == 1, slopes[0])
    return np.concatenate(slopes, axis=2)

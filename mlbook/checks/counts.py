"""Checks for the arguments of the binomial distribution."""

import math

import numpy as np
from numpy.typing import ArrayLike

from mlbook.arrays import Array, Floats
from mlbook.checks.common import array, finite, real, require


def trials(k: ArrayLike, n: ArrayLike, p: ArrayLike) -> tuple[Array, Array, Array, Floats]:
    """Whether k is whole, then floor(k), n and p, in one shape. Counts become Python integers."""
    k, n = real(array(k, "k"), "k"), real(array(n, "n"), "n")
    p = finite(array(p, "p"), "p")
    require(((p >= 0) & (p <= 1)).all(), "p must be from 0 to 1")
    size = finite(n, "n")
    require(((size >= 0) & (size % 1 == 0)).all(), "n must be a whole number, 0 or more")
    require((size <= 1e300).all(), "n must be at most 1e300")
    require(np.all(k == k), "k is NaN")
    floor = np.vectorize(lambda value: math.floor(max(-1, min(value, 10**301))), otypes=[object])
    given = k.astype(object)
    k, n = floor(given), floor(n.astype(object))
    try:
        is_whole, k, n, p = np.broadcast_arrays(k == given, k, n, p)
    except ValueError as error:
        raise ValueError(f"the shapes of k, n and p differ: {k.shape, n.shape, p.shape}") from error
    return is_whole, k, n, p

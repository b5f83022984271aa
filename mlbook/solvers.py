"""The routes of `axes.py`, made to keep every digit that the SVD keeps, at less cost.

XᵀX and XXᵀ blur every variance by about 1e-16 of the largest. So we take the large variances from
them, and go back to the data for the small ones.
"""

import itertools
from collections.abc import Callable
from functools import cache, partial

import numpy as np

from mlbook.arrays import Floats
from mlbook.axes import Axes, axes_by_svd
from mlbook.lanczos import TRUSTED, eigenpairs, lanczos, usual_products

HowMany = Callable[[Floats], int]


def leading_axes(C: Floats, count: int) -> Axes:
    """The `count` largest eigenpairs of C, or all of them."""
    return lanczos(partial(np.matvec, C), len(C), count) or eigenpairs(C)


def spared_products(size: int, count: int) -> int:
    """How many vectors to multiply by A and Aᵀ before forming AᵀA, which costs about as much."""
    affordable = size // 20
    return affordable if usual_products(count) < affordable else 0


def leading_axes_of_product(A: Floats, divisor: int, count: int) -> Axes:
    """As `leading_axes` of AᵀA / divisor, a matrix that a few axes may never need."""
    size, multiplied = A.shape[1], itertools.count(step=2)
    formed = cache(lambda: A.T @ A / divisor)
    blocks = np.array_split(A, 1 + A.size // 2**20)  # Each fits in the processor's cache.

    def multiply(pair: Floats) -> Floats:
        if next(multiplied) >= spared_products(size, count):
            return np.asarray(np.matvec(formed(), pair))
        blocks.reverse()  # The last ones used are still in the cache.
        return np.asarray(sum(np.vecmat(np.matvec(rows, pair), rows) for rows in blocks) / divisor)

    return lanczos(multiply, size, count) or eigenpairs(formed())


def solve_tall(leading: Axes, centred: Callable[[], Floats], wanted: HowMany) -> Axes:
    """From the covariance matrix's axes. `centred` makes the centred data, should we need it."""
    values, V = leading
    d, trusted = wanted(values), np.count_nonzero(values >= TRUSTED * values[0])
    if d <= trusted:
        return Axes(values[:d], V[:d])
    X, values, large, small = centred(), values[:trusted], V[:trusted], V[trusted:]
    # Rounding has tilted the small axes towards the large: regress that out.
    small = small - (small @ X.T @ X @ large.T / ((len(X) - 1) * values)) @ large
    rest, rotation = axes_by_svd(X @ small.T)
    return Axes(np.append(values, rest), np.vstack([large, rotation @ small]))


def solve_wide(X: Floats, count: int, wanted: HowMany) -> Axes:
    """From the Gram matrix of the centred data X."""
    divisor = len(X) - 1
    values, U = leading_axes_of_product(X.T, divisor, count)
    d, trusted = wanted(values), np.count_nonzero(values >= TRUSTED * values[0])
    values = values[: min(d, trusted)]
    large = (U[: len(values)] / np.sqrt(divisor * values)[:, None]) @ X
    if d <= trusted:
        return Axes(values, large)
    rest = U[trusted:] @ X
    _, sigma, small = np.linalg.svd(rest - rest @ large.T @ large, full_matrices=False)
    return Axes(np.append(values, sigma**2 / divisor), np.vstack([large, small]))

"""The largest eigenpairs of AᵀA by the quicker way: from A's products with vectors, or whole."""

from functools import cache, partial

import numpy as np

from mlbook import checks
from mlbook.arrays import Floats
from mlbook.reduction.axes import Axes
from mlbook.reduction.forecasts import (
    flat_products,
    hardly_turned,
    patience_for,
    spared_products,
    usual_products,
)
from mlbook.reduction.lanczos import eigenpairs, lanczos
from mlbook.stats.variance import centre


def in_blocks(A: Floats) -> list[Floats]:
    """Blocks of rows that fit the processor's cache, so that a pair of vectors reads them once."""
    return np.array_split(A, 1 + A.size // 2**20)


def times_matrix(blocks: list[Floats], pair: Floats) -> Floats:
    """A symmetric matrix times each row of `pair`, from the blocks of its rows."""
    return np.concatenate([np.matvec(rows, pair) for rows in blocks], axis=1)


def times_product(blocks: list[Floats], pair: Floats) -> Floats:
    """Each row of `pair` times AᵀA, from the blocks of A's rows."""
    blocks.reverse()  # The last ones used are still in the processor's cache.
    return np.asarray(sum(np.vecmat(np.matvec(rows, pair), rows) for rows in blocks))


def iterating_pays(X: Floats, count: int, standardize: bool) -> bool:
    """Whether to seek a few axes without XᵀX. A long table rehearses on a sixteenth of its rows."""
    n, p = X.shape
    spared = spared_products(n, p, count)
    if n <= 5 * p:
        return spared > 0
    patience = spared - 16  # The rest pays for the moments.
    if patience < usual_products(count):
        return False
    A = centre(checks.samples(X[::16]))
    if standardize:
        A /= np.linalg.norm(A, axis=0).clip(min=1e-300)
    multiply = partial(times_product, [A])
    probe = np.random.default_rng(1950).normal(size=(2, p))
    return not hardly_turned(probe, multiply(probe)) and bool(lanczos(multiply, p, count, patience))


def axes_of_matrix(C: Floats, count: int, cancelled: float) -> Axes:
    """The `count` largest eigenpairs of C, or all of them."""
    patience = patience_for(C, count)
    if not patience:
        return eigenpairs(C)
    multiply = partial(times_matrix, in_blocks(C))
    return lanczos(multiply, len(C), count, patience, cancelled) or eigenpairs(C)


def axes_of_product(A: Floats, divisor: int, count: int, extra: Floats, cancelled: float) -> Axes:
    """As `axes_of_matrix`, of (AᵀA − uvᵀ − vuᵀ) / divisor. The rows of `extra` are u and v."""

    def form() -> Floats:
        C: Floats = A.T @ A
        if cancelled:
            C -= extra.T @ extra[::-1]
        return np.divide(C, divisor, out=C)

    length, size = A.shape
    spared = spared_products(length, size, count)
    if not spared:
        return axes_of_matrix(form(), count, cancelled)
    if 2 * spared > flat_products(size, count):  # Too few would be left to repay forming it.
        spared = size
    at_first, formed, blocks = spared, cache(form), in_blocks(A)
    formed_blocks = cache(lambda: in_blocks(formed()))

    def multiply(pair: Floats) -> Floats:
        nonlocal spared
        if spared <= 0:
            return times_matrix(formed_blocks(), pair)
        images: Floats = (times_product(blocks, pair) - pair @ extra.T @ extra[::-1]) / divisor
        # Noise would use up all that is spared. Only the first pair, which is random, shows it.
        spared = 0 if spared == at_first and hardly_turned(pair, images) else spared - 2
        return images

    return lanczos(multiply, size, count, size // 2, cancelled) or eigenpairs(formed())

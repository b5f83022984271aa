"""The largest eigenpairs of AᵀA by the quicker way: from A's products with vectors, or whole."""

from functools import cache, partial

import numpy as np

from mlbook import checks
from mlbook.arrays import Floats
from mlbook.axes import Axes
from mlbook.lanczos import eigenpairs, hardly_turned, lanczos, patience_for, usual_products
from mlbook.variance import centre


def times_product(blocks: list[Floats], pair: Floats) -> Floats:
    """Each row of `pair` times AᵀA, from the blocks of A's rows."""
    blocks.reverse()  # The last ones used are still in the processor's cache.
    return np.asarray(sum(np.vecmat(np.matvec(rows, pair), rows) for rows in blocks))


def spared_products(size: int, count: int) -> int:
    """How many vectors to multiply by A and Aᵀ before forming AᵀA, which costs about as much."""
    affordable = size // 20
    return affordable if usual_products(count) < affordable else 0


def iterating_pays(X: Floats, count: int, standardize: bool) -> bool:
    """Whether a few axes of a long table need no XᵀX. We rehearse on a sixteenth of the rows."""
    patience = spared_products(X.shape[1], count) - 8  # The rest pays for the moments.
    if patience < usual_products(count):
        return False
    A = centre(checks.samples(X[::16]))
    if standardize:
        A /= np.linalg.norm(A, axis=0).clip(min=1e-300)
    return bool(lanczos(partial(times_product, [A]), X.shape[1], count, patience))


def axes_of_matrix(C: Floats, count: int, cancelled: float) -> Axes:
    """The `count` largest eigenpairs of C, or all of them."""
    patience = patience_for(len(C), count)
    return lanczos(partial(np.matvec, C), len(C), count, patience, cancelled) or eigenpairs(C)


def axes_of_product(A: Floats, divisor: int, count: int, extra: Floats, cancelled: float) -> Axes:
    """As `axes_of_matrix`, of (AᵀA − uvᵀ − vuᵀ) / divisor. The rows of `extra` are u and v."""

    def form() -> Floats:
        C: Floats = A.T @ A
        if cancelled:
            C -= extra.T @ extra[::-1]
        return np.divide(C, divisor, out=C)

    size = A.shape[1]
    spared = at_first = spared_products(size, count)
    if not spared:
        return axes_of_matrix(form(), count, cancelled)
    formed, blocks = cache(form), np.array_split(A, 1 + A.size // 2**20)

    def multiply(pair: Floats) -> Floats:
        nonlocal spared
        if spared <= 0:
            return np.asarray(np.matvec(formed(), pair))
        images: Floats = (times_product(blocks, pair) - pair @ extra.T @ extra[::-1]) / divisor
        # Noise would use up all that is spared. Only the first pair, which is random, shows it.
        spared = 0 if spared == at_first and hardly_turned(pair, images) else spared - 2
        return images

    patience = patience_for(size, count)
    return lanczos(multiply, size, count, patience, cancelled) or eigenpairs(formed())

"""The few largest eigenpairs of a large symmetric matrix, from its products with vectors."""

from collections.abc import Callable

import numpy as np

from mlbook.arrays import Floats
from mlbook.axes import Axes

TRUSTED = 1e-7  # An eigenvalue this share of the largest still has nine digits.


def eigenpairs(symmetric: Floats, count: int | None = None) -> Axes:
    """`eigen_axes` without its rule for signs, which only the final axes need."""
    values, vectors = np.linalg.eigh(symmetric)
    return Axes(values[::-1][:count], vectors.T[::-1][:count].copy())


def usual_products(count: int) -> int:
    """How many vectors `lanczos` multiplies, where the eigenvalues fall steadily."""
    return 2 * count + 20


def lanczos(multiply: Callable[[Floats], Floats], size: int, count: int) -> Axes | None:
    """Keep multiplying two random vectors by C, and take the best axes within all of them so far.

    `multiply` applies C to each row. None means that the caller must solve the whole problem:
    that would be quicker, or an eigenvalue is repeated, and two vectors can't find a third copy.
    """
    most, next_look = size // 2, usual_products(count) - 8
    if size < 400 + 12 * count:  # Here a flat spectrum would take longer than the whole problem.
        return None
    rng = np.random.default_rng(0)
    basis, images = np.empty((2, most, size))
    pair = multiply(rng.normal(size=(2, size)))
    unit = np.abs(pair).max()
    for k in range(2, most + 1, 2):
        # The nudge gives a new direction even when C has none left.
        for i, v in enumerate(pair / unit + 1e-18 * rng.random(pair.shape), start=k - 2):
            for _ in range(2):  # The second pass removes what rounding left of the first.
                v -= basis[:i] @ v @ basis[:i]
            basis[i] = v / np.linalg.norm(v)
        pair = images[k - 2 : k] = multiply(basis[k - 2 : k])
        if k < next_look:
            continue
        values, mix = eigenpairs(images[:k] @ basis[:k].T, count)
        if values[-1] < TRUSTED * values[0]:
            return None
        V = mix @ basis[:k]
        miss = (mix @ images[:k]) / values[:, None] - V  # Zero when Cv = λv.
        error = np.linalg.norm(miss, axis=1).max()
        if error < max(1e-10, 1e-14 * values[0] / values[-1]):
            repeated = values[1:] > (1 - 1e-6) * values[:-1]
            return None if repeated.any() else Axes(values, V)
        next_look = min(k + k // (16 if error < 1e-6 else 5), most - 1)  # Looking is dear.
    return None

"""The few largest eigenpairs of a large symmetric matrix, from its products with vectors."""

import math
from collections.abc import Callable

import numpy as np

from mlbook.arrays import Floats
from mlbook.reduction.axes import Axes
from mlbook.reduction.forecasts import usual_products

TRUSTED = 5e-7  # An eigenvalue this share of the largest still has eight digits.


def eigenpairs(symmetric: Floats, count: int | None = None) -> Axes:
    """`eigen_axes` without its rule for signs, which only the final axes need."""
    values, vectors = np.linalg.eigh(symmetric.T)  # The same matrix, laid out as LAPACK reads it.
    return Axes(values[::-1][:count], vectors.T[::-1][:count].copy())


def count_trusted(values: Floats, cancelled: float) -> int:
    """How many eigenvalues survive rounding, in a matrix that once held `cancelled` more.

    That part came from like values, whose roundings add up, so it counts several times over.
    """
    return int(np.count_nonzero(values > TRUSTED * (values[0] + 8 * cancelled)))


def new_direction(v: Floats, basis: Floats, rng: "np.random.Generator") -> Floats:
    """The unit vector along the part of v that is outside the basis."""
    v = v - basis[-5:] @ v @ basis[-5:]  # Only rounding puts any of v along the older ones.
    while True:
        rest = v - basis @ v @ basis
        if 2 * (square := float(rest @ rest)) > v @ v:  # Little cancelled, so it is accurate.
            return rest / math.sqrt(square)
        v = rest + 1e-18 * rng.random(len(v))  # A new direction, even when C has none left.


def lanczos(
    multiply: Callable[[Floats], Floats], size: int, count: int, patience: int, cancelled: float = 0
) -> Axes | None:
    """Keep multiplying two random vectors by C, and take the best axes within all of them so far.

    `multiply` applies C to each row. None means that `patience` vectors are too few, or that an
    eigenvalue is tiny, or repeated: two vectors can't find a third copy.
    """
    rng = np.random.default_rng(1950)  # Not 0: data drawn with that seed would echo the start.
    pair = multiply(rng.normal(size=(2, size)))
    unit = np.abs(pair).max() or 1.0
    basis, images = np.empty((2, patience, size))
    next_look, last_look, last_digits = usual_products(count) - 6, count, 12.0
    for k in range(2, patience + 1, 2):
        for i, v in enumerate(pair / unit, start=k - 2):
            basis[i] = new_direction(v, basis[:i], rng)
        pair = images[k - 2 : k] = multiply(basis[k - 2 : k])
        if k < next_look:
            continue
        values, mix = eigenpairs(images[:k] @ basis[:k].T, count)
        if count_trusted(values, cancelled) < count:
            return None
        V = mix @ basis[:k]
        residual = (mix @ images[:k]) / values[:, None] - V  # Zero when Cv = λv.
        allowed = max(1e-10, 1e-14 * (values[0] + cancelled) / values[-1])
        excess = np.linalg.norm(residual, axis=1).max() / allowed
        if excess < 1:
            repeated = values[1:] > (1 - 1e-6) * values[:-1]
            return None if repeated.any() else Axes(values, V)
        # Looking is dear, so wait for most of what the missing digits would take at this pace.
        digits = math.log10(excess)
        pace = (k - last_look) / max(last_digits - digits, 0.1)
        next_look = min(k + int(0.8 * pace * digits), k * 3 // 2, patience - 1)
        last_look, last_digits = k, digits
    return None

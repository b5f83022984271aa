"""Guesses at whether iterating will beat solving the whole problem. They decide speed alone."""

import math

import numpy as np

from mlbook.arrays import Floats


def usual_products(count: int) -> int:
    """How many vectors `lanczos` multiplies, where the eigenvalues fall steadily."""
    return 2 * count + 20


def flat_products(size: int, count: int) -> int:
    """How many it multiplies where they are close together, as those of noise are."""
    return 5 * count + 4 * math.isqrt(size)


def noise_pays(size: int, count: int) -> bool:
    """Whether the matrix is so large that iterating wins even on noise."""
    return size >= 3 * flat_products(size, count)


def spared_products(length: int, size: int, count: int) -> int:
    """How many vectors to multiply by A and Aᵀ, until forming AᵀA would have cost no more."""
    affordable = 8 + size * length // (10 * (2 * length - size))
    return affordable if usual_products(count) < affordable and noise_pays(size, count) else 0


def patience_for(C: Floats, count: int) -> int:
    """How many vectors take about as long as solving C whole; 0 if that looks too few."""
    size = len(C)
    if size < 100 + 6 * count:
        return 0
    least_lead = 2 if size >= 2.5 * flat_products(size, count) else 3.3
    return size // 2 if noise_pays(size, count) or lead(C, count) > least_lead else 0


def lead(C: Floats, count: int) -> float:
    """Roughly, eigenvalue number `count` over the mean of the rest. For noise it is 1 to 3."""
    total = np.trace(C)
    heaviest = C[np.argsort(C.diagonal())[-count - 2 :]]
    Q = np.linalg.qr(((heaviest / total) @ C).T).Q
    leading = np.linalg.eigvalsh(Q.T @ C @ Q)[-count:]
    return float(leading[0] * (len(C) - count) / max(total - leading.sum(), 1e-16 * total))


def hardly_turned(v: Floats, image: Floats) -> bool:
    """Whether Cv is within 50° of a random v: the sign of a flat spectrum."""
    image = image / (np.abs(image).max() or 1.0)  # Now no square overflows.
    return bool(np.vdot(v, image) ** 2 >= 0.4 * np.vdot(v, v) * np.vdot(image, image))

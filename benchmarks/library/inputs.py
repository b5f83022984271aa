"""Seeded inputs."""

import numpy as np
from numpy.random import Generator

from mlbook.arrays import Array, Floats

KINDS = ("balanced", "1 % positive", "heavily tied")


def scored(rng: Generator, n: int, kind: str = "balanced") -> tuple[Array, Floats]:
    """Labels, and scores that tend to be higher for the positives."""
    labels = (rng.random(n) < (0.01 if kind == "1 % positive" else 0.5)).astype(np.int64)
    scores = 1 / (1 + np.exp(-rng.normal(size=n) - labels))
    return labels, scores.round(2) if kind == "heavily tied" else scores


def table(rng: Generator, n: int, p: int) -> Floats:
    """Up to 100 hidden factors of falling strength, plus noise, in columns with their own means."""
    factors = min(p, 100)
    loadings = rng.normal(size=(factors, p)) / np.arange(1, factors + 1)[:, None]
    X: Floats = rng.random((n, p)) + rng.normal(size=(n, factors)) @ loadings
    X += 3 * rng.normal(size=p)
    return X


def classes(rng: Generator, n: int, p: int, count: int) -> tuple[Floats, Array]:
    y = rng.permutation(n) % count
    return table(rng, n, p) + 0.2 * rng.normal(size=(count, p))[y], y

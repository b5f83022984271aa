"""Random test inputs that several chapters use. Small numbers keep a failing one easy to read."""

import numpy as np
from numpy.random import Generator

from mlbook.arrays import Array


def scored(rng: Generator, size: int) -> tuple[Array, Array]:
    """Labels, and scores with many ties."""
    return rng.integers(0, 2, size + 1), rng.integers(1, min(size + 3, 10), size + 1) / 10


def untied(rng: Generator, size: int) -> tuple[Array, Array]:
    """Labels, and scores that all differ."""
    return rng.integers(0, 2, size + 1), rng.permutation(max(100, size + 1))[: size + 1] / 100


def many_scored(rng: Generator, n: int) -> tuple[Array, Array]:
    """Balanced labels, and scores that are mostly distinct."""
    return rng.permutation(n) % 2, rng.integers(0, 4 * n, n) / (4 * n)


def matrix(rng: Generator, rows: int, columns: int) -> Array:
    return rng.integers(-4, 7, (rows, columns)).astype(float)


def with_spectrum(rng: Generator, rows: int, singular_values: Array) -> Array:
    """A matrix with centred columns, these singular values and random singular vectors."""
    count = len(singular_values)
    noise = rng.normal(size=(rows, count))
    U, _, Vt = np.linalg.svd(noise - noise.mean(axis=0), full_matrices=False)
    return np.asarray(U * singular_values @ Vt).round(4)


def width(size: int) -> int:
    """How many features go with this many samples."""
    return min(2 + size // 4, 5)


def cloud(rng: Generator, size: int) -> Array:
    """Samples in rows, more of them than features, with a mean away from zero."""
    return matrix(rng, size + 2, width(size))


def cloud_and_count(rng: Generator, size: int) -> tuple[Array, int]:
    """A cloud, and a number of components that leaves at least one out."""
    return cloud(rng, size), int(rng.integers(1, width(size)))


def classes(rng: Generator, size: int, count: int) -> tuple[Array, Array]:
    """Samples and their labels, with classes of unequal size and at least two samples in each."""
    labels = np.sort(np.append(np.arange(2 * count) % count, rng.integers(0, count, size)))
    samples = matrix(rng, len(labels), width(size)) + matrix(rng, count, width(size))[labels]
    order = rng.permutation(len(labels))
    return samples[order], labels[order]

"""Random test inputs that several chapters use. Small numbers keep a failing one easy to read."""

import numpy as np
from numpy.random import Generator

from mlbook.exercises.exercise import Array


def scored(rng: Generator, size: int) -> tuple[Array, Array]:
    """Labels, and scores with many ties."""
    return rng.integers(0, 2, size + 1), rng.integers(1, min(size + 3, 10), size + 1) / 10


def untied(rng: Generator, size: int) -> tuple[Array, Array]:
    """Labels, and scores that all differ."""
    return rng.integers(0, 2, size + 1), rng.permutation(100)[: size + 1] / 100


def many_scored(rng: Generator, n: int) -> tuple[Array, Array]:
    """Balanced labels, and scores that are mostly distinct."""
    return rng.permutation(n) % 2, rng.integers(0, 4 * n, n) / (4 * n)


def both_classes(labels: Array, *_others: object) -> bool:
    return bool(0 < labels.sum() < len(labels))


def matrix(rng: Generator, rows: int, columns: int) -> Array:
    return rng.integers(-4, 7, (rows, columns)).astype(float)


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


def well_apart(values: Array) -> bool:
    """Whether these eigenvalues or singular values are clearly positive and clearly distinct."""
    return bool(np.diff(np.sort(values), prepend=0).min() > 0.01 * max(1, values.max()))


def distinct_axes(X: Array, *_others: object) -> bool:
    """Whether the covariance has full rank, and each principal axis is unique but for its sign."""
    return len(X) > X.shape[1] and well_apart(np.linalg.eigvalsh(np.cov(X.T)))


def independent_columns(A: Array) -> bool:
    return len(A) >= A.shape[1] and bool(np.linalg.svd(A, compute_uv=False).min() > 0.5)


def centred(X: Array) -> Array:
    return np.asarray(X - X.mean(axis=0))


def spread_within_classes(X: Array, y: Array, *_others: object) -> bool:
    """Whether classes 0..K−1 have two samples each, different means and an invertible S_w."""
    counts = np.bincount(y)
    if len(counts) < 2 or counts.min() < 2:
        return False
    means = np.array([X[y == k].mean(axis=0) for k in range(len(counts))])
    return independent_columns(X - means[y]) and bool(np.abs(means[0] - means[1]).max() > 0.1)

"""What statements promise about their inputs, as tests for `Exercise.allows`.

Each leaves a margin, so that a textbook formula in float64 still gets four digits.
"""

import numpy as np

from mlbook.arrays import Array
from mlbook.exercises.compare import unit


def both_classes(labels: Array, *_others: object) -> bool:
    return bool(0 < labels.sum() < len(labels))


def clear_top(eigenvalues: Array, count: int) -> bool:
    """Whether the largest `count` are clearly positive, and each is clearly above the next."""
    values = np.append(np.sort(eigenvalues)[::-1], 0)[: count + 1]
    if len(values) <= count or values[count - 1] <= 1e-6 * values[0]:
        return False
    return bool(np.all(values[1:] < 0.98 * values[:-1]))


def clear_axes(X: Array, count: int = 1) -> bool:
    """Whether the first `count` principal axes are unique but for their signs."""
    return clear_top(np.linalg.svd(X - X.mean(axis=0), compute_uv=False) ** 2, count)


def distinct_axes(X: Array, *_others: object) -> bool:
    """Whether the covariance has full rank, and all the principal axes are clear."""
    return clear_axes(X, X.shape[1])


def independent_columns(A: Array, *_others: object) -> bool:
    s = np.linalg.svd(A, compute_uv=False)
    return len(A) >= A.shape[1] and bool(s[-1] > 2e-5 * s[0])


def spread_within_classes(X: Array, y: Array, *_others: object) -> bool:
    """Whether classes 0..K−1 have two samples each, different means and an invertible S_w."""
    counts = np.bincount(y)
    if len(counts) < 2 or counts.min() < 2:
        return False
    means = np.array([X[y == k].mean(axis=0) for k in range(len(counts))])
    residuals = X - means[y]
    if not independent_columns(residuals) or np.abs(means[0] - means[1]).max() <= 0.1:
        return False
    # scikit-learn's LDA, a fair answer, drops a direction below 1e-4 on this scale.
    return bool(np.linalg.svd(unit(residuals), compute_uv=False)[-1] > 2e-4)

"""What statements promise about their inputs, as tests for `Exercise.allows`."""

import numpy as np

from mlbook.arrays import Array
from mlbook.reduction.fisher import split_classes


def both_classes(labels: Array, *_others: object) -> bool:
    return bool(0 < labels.sum() < len(labels))


def well_apart(values: Array) -> bool:
    """Whether these eigenvalues or singular values are clearly positive and clearly distinct."""
    return bool(np.diff(np.sort(values), prepend=0).min() > 0.01 * max(1, values.max()))


def distinct_axes(X: Array, *_others: object) -> bool:
    """Whether the covariance has full rank, and each principal axis is unique but for its sign."""
    return len(X) > X.shape[1] and well_apart(np.linalg.eigvalsh(np.cov(X.T)))


def independent_columns(A: Array) -> bool:
    return len(A) >= A.shape[1] and bool(np.linalg.svd(A, compute_uv=False).min() > 0.5)


def spread_within_classes(X: Array, y: Array) -> bool:
    """Whether classes 0..K−1 have two samples each, different means and an invertible S_w."""
    counts = np.bincount(y)
    if len(counts) < 2 or counts.min() < 2:
        return False
    _, _, means, residuals = split_classes(X, y)
    return independent_columns(residuals) and bool(np.abs(means[0] - means[1]).max() > 0.1)

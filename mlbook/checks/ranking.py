"""Checks for two-class labels, the scores that rank them, and their weights."""

import math

import numpy as np
from numpy.typing import ArrayLike

from mlbook.arrays import Array, Flags, Floats
from mlbook.checks.common import column, finite, fits_float, plain, real


def orderable(values: ArrayLike, name: str, rows: int | None = None) -> Array:
    """Numbers that will only be compared, so they keep their type and all of their digits."""
    result = real(column(values, name, rows), name)
    if result.dtype.kind == "O":  # Objects are slow: leave them only where digits would be lost.
        return column(plain(result).tolist(), name)
    return result


def two_samples(x: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    """Two samples in one type, in which every value of either is exact."""
    x, y = orderable(x, "the first sample"), orderable(y, "the second sample")
    shared = np.result_type(x, y)
    if shared.kind == "f" and not (fits_float(x) and fits_float(y)):
        shared = np.dtype(object)
    return x.astype(shared, copy=False), y.astype(shared, copy=False)


def labelled(labels: ArrayLike, scores: ArrayLike, positive: object) -> tuple[Flags, Array]:
    """Which rows are positive, and their scores. Both classes must be there."""
    labels = column(labels, "labels")
    scores = orderable(scores, "scores", len(labels))
    if np.ndim(positive) != 0:  # type: ignore[arg-type]
        raise ValueError(f"positive must be one label, not {positive!r}")
    is_positive = labels == (1 if positive is None else positive)
    negatives = len(labels) - np.count_nonzero(is_positive)
    other = labels[np.argmin(is_positive)]
    two_classes = 0 < negatives < len(labels) and np.count_nonzero(labels == other) == negatives
    if not two_classes or (positive is None and other not in (0, -1)):
        raise ValueError(_fault_in_labels(labels, positive))
    return is_positive, scores


def _fault_in_labels(labels: Array, positive: object) -> str:
    classes = list(dict.fromkeys(labels.tolist()))
    if len(classes) == 1:
        return f"labels has only one class, {classes[0]!r}: both classes are needed"
    if len(classes) > 2:
        return f"labels must have two classes, but has {len(classes)}, starting {classes[:3]}"
    if positive is None:
        return f"labels has the classes {classes}: say which is positive with positive="
    return f"positive={positive!r} is not one of the labels {classes}"


def weighted(
    labels: ArrayLike, scores: ArrayLike, weights: ArrayLike | None, positive: object
) -> tuple[Flags, Array, Floats | None]:
    """As `labelled`, with weights. A row of weight zero is dropped, as if it were never there."""
    is_positive, scores = labelled(labels, scores, positive)
    if weights is None:
        return is_positive, scores, None
    weights = finite(column(weights, "weights", len(scores)), "weights")
    if weights.min() < 0:
        raise ValueError(f"weights must not be negative, but one is {weights.min()}")
    kept = weights > 0
    if not kept.all():
        is_positive, scores, weights = is_positive[kept], scores[kept], weights[kept]
    if is_positive.all() or not is_positive.any():
        raise ValueError("the weights of one class are all zero: both classes are needed")
    # Only ratios of weights matter. A power of two changes none, and keeps their sums finite.
    if weights.max() > 1e290:
        weights = weights * 2.0**-64
    return is_positive, scores, weights


def threshold(value: float, scores: Array) -> float:
    """One number that compares exactly with the scores."""
    if np.ndim(value) != 0:
        raise ValueError(f"threshold must be one number, not {value!r}")
    real(np.asarray(value), "threshold")
    if value != value and scores.max() != math.inf:  # See `roc_curve` for the one use of NaN.
        raise ValueError("threshold is NaN")
    if scores.dtype.kind in "iu" and isinstance(value, float) and math.isfinite(value):
        return math.ceil(value)
    return value

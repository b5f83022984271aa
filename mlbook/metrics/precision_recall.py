"""The precision–recall curve and its summary."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Array, Floats
from mlbook.metrics.sweep import sweep


class PrecisionRecallCurve(NamedTuple):
    """The points of a precision–recall curve, and the threshold that gives each."""

    precision: Floats
    recall: Floats
    thresholds: Array


def precision_recall_curve(
    labels: ArrayLike,
    scores: ArrayLike,
    *,
    weights: ArrayLike | None = None,
    positive: object = None,
) -> PrecisionRecallCurve:
    """One point for each distinct score, from the top. No point is invented at recall 0.

    >>> precision_recall_curve([1, 0, 0, 1], [0.9, 0.8, 0.8, 0.6]).precision.round(2)
    array([1.  , 0.33, 0.5 ])
    """
    thresholds, tp, fp = sweep(*checks.weighted(labels, scores, weights, positive))
    return PrecisionRecallCurve(tp / (tp + fp), tp / tp[-1], thresholds)


def average_precision(
    labels: ArrayLike,
    scores: ArrayLike,
    *,
    weights: ArrayLike | None = None,
    positive: object = None,
) -> float:
    """The precision at each threshold, weighted by the recall that it adds.

    >>> average_precision([1, 0, 0, 1], [0.9, 0.8, 0.8, 0.6])
    0.75
    """
    curve = precision_recall_curve(labels, scores, weights=weights, positive=positive)
    return float(np.sum(curve.precision * np.diff(curve.recall, prepend=0)))

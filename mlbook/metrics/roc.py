"""The confusion matrix at one threshold, the ROC curve through all of them, and its area."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Array, Floats
from mlbook.metrics.sweep import sweep, with_unreachable


class Confusion(NamedTuple):
    """The four counts at one threshold, and the rates made from them.

    >>> Confusion(tp=3, fp=1, fn=1, tn=4).fpr
    0.2
    """

    tp: int
    fp: int
    fn: int
    tn: int

    @property
    def tpr(self) -> float:
        """Recall: the share of the positives that are caught."""
        return self.tp / (self.tp + self.fn)

    @property
    def fpr(self) -> float:
        """The share of the negatives that raise a false alarm."""
        return self.fp / (self.fp + self.tn)

    @property
    def precision(self) -> float:
        """The share of the alarms that are right: NaN when there is no alarm."""
        return self.tp / (self.tp + self.fp) if self.tp + self.fp else np.nan

    @property
    def f1(self) -> float:
        """The harmonic mean of precision and recall."""
        return 2 * self.tp / (2 * self.tp + self.fp + self.fn)


class RocCurve(NamedTuple):
    """The points of a ROC curve, and the threshold that gives each."""

    fpr: Floats
    tpr: Floats
    thresholds: Array


def confusion(
    labels: ArrayLike, scores: ArrayLike, threshold: float, *, positive: object = None
) -> Confusion:
    """Predict positive where score >= threshold, and count the four outcomes.

    >>> confusion([1, 0, 1, 0], [0.9, 0.8, 0.7, 0.6], 0.7)
    Confusion(tp=2, fp=1, fn=0, tn=1)
    """
    actual, scores = checks.labelled(labels, scores, positive)
    predicted = scores >= checks.threshold(threshold, scores)
    return Confusion(
        tp=int(np.count_nonzero(predicted & actual)),
        fp=int(np.count_nonzero(predicted & ~actual)),
        fn=int(np.count_nonzero(~predicted & actual)),
        tn=int(np.count_nonzero(~predicted & ~actual)),
    )


def roc_curve(
    labels: ArrayLike,
    scores: ArrayLike,
    *,
    weights: ArrayLike | None = None,
    positive: object = None,
) -> RocCurve:
    """The point (0, 0), then one (FPR, TPR) for each distinct score, from the top.

    The first threshold is one that no score reaches: inf, or NaN if inf is a score.

    >>> roc_curve([1, 0, 1, 0], [0.9, 0.8, 0.7, 0.6]).tpr
    array([0. , 0.5, 0.5, 1. , 1. ])
    """
    thresholds, tp, fp = sweep(*checks.weighted(labels, scores, weights, positive))
    fpr = np.append(0, fp / fp[-1])
    tpr = np.append(0, tp / tp[-1])
    return RocCurve(fpr, tpr, with_unreachable(thresholds))


def auc_by_trapezoids(
    labels: ArrayLike,
    scores: ArrayLike,
    *,
    weights: ArrayLike | None = None,
    positive: object = None,
) -> float:
    """The area under the ROC curve: each strip's width times its mean height.

    >>> auc_by_trapezoids([1, 0, 1, 0], [0.9, 0.8, 0.7, 0.6])
    0.75
    """
    fpr, tpr, _ = roc_curve(labels, scores, weights=weights, positive=positive)
    widths = fpr[1:] - fpr[:-1]
    heights = (tpr[1:] + tpr[:-1]) / 2
    return float(np.sum(widths * heights))

"""AUC as a count of pairs: one by one, through ranks, and quickly."""

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Array, Floats
from mlbook.metrics.roc import auc_by_trapezoids

MAX_PAIRS = 25_000_000


def pair_outcomes(positives: ArrayLike, negatives: ArrayLike) -> Floats:
    """A row for each positive, a column for each negative: 1 a win, 0.5 a tie, 0 a loss.

    >>> pair_outcomes([3, 2], [2, 1])
    array([[1. , 1. ],
           [0.5, 1. ]])
    """
    positives, negatives = checks.two_samples(positives, negatives)
    checks.at_most(len(positives) * len(negatives), MAX_PAIRS, "pairs", instead="auc")
    wins = positives[:, None] > negatives
    ties = positives[:, None] == negatives
    return np.where(ties, 0.5, wins)


def auc_by_pairs(labels: ArrayLike, scores: ArrayLike, *, positive: object = None) -> float:
    """The share of (positive, negative) pairs that the positive wins. Takes O(n²).

    >>> auc_by_pairs([1, 0, 1, 0], [0.9, 0.8, 0.7, 0.6])
    0.75
    """
    is_positive, scores = checks.labelled(labels, scores, positive)
    return float(pair_outcomes(scores[is_positive], scores[~is_positive]).mean())


def midranks(values: ArrayLike) -> Floats:
    """Ranks from the bottom, starting at 1. Tied values share the mean of their ranks.

    >>> midranks([30, 10, 20, 20])
    array([4. , 1. , 2.5, 2.5])
    """
    values = checks.orderable(values, "values")
    _, tie, size = np.unique(values, return_inverse=True, return_counts=True)
    last = np.cumsum(size, dtype=float)
    first = last - size + 1
    return np.take((first + last) / 2, tie)


def auc_by_ranks(labels: ArrayLike, scores: ArrayLike, *, positive: object = None) -> float:
    """The positives' rank sum, less the least it could be, over the number of pairs.

    >>> auc_by_ranks([1, 0, 1, 0], [0.9, 0.8, 0.7, 0.6])
    0.75
    """
    is_positive, scores = checks.labelled(labels, scores, positive)
    ranks = midranks(scores)[is_positive]
    e, e_prime = len(ranks), len(scores) - len(ranks)
    u = ranks.sum() - e * (e + 1) / 2
    return float(u / (e * e_prime))


def u_statistic(x: Array, y: Array) -> float:
    """The number of pairs in which x beats y, a tie counting half.

    >>> u_statistic(np.array([3, 2]), np.array([2, 1]))
    3.5
    """
    if len(x) > len(y):  # Looking up the smaller sample is quicker.
        return len(x) * len(y) - u_statistic(y, x)
    values, copies = np.unique(x, return_counts=True)
    y = np.sort(y)
    below = np.searchsorted(y, values)
    shared = np.flatnonzero(y.take(below, mode="clip") == values)
    equal = np.searchsorted(y, values[shared], side="right") - below[shared]
    copies = copies.astype(np.int64, copy=False)
    return int(copies @ below) + int(copies[shared] @ equal) / 2


def auc(
    labels: ArrayLike,
    scores: ArrayLike,
    *,
    weights: ArrayLike | None = None,
    positive: object = None,
) -> float:
    """The chance that a random positive outscores a random negative, a tie counting half.

    >>> auc(["ill", "well", "ill", "well"], [0.9, 0.8, 0.7, 0.6], positive="ill")
    0.75
    """
    if weights is not None:
        return auc_by_trapezoids(labels, scores, weights=weights, positive=positive)
    is_positive, scores = checks.labelled(labels, scores, positive)
    positives, negatives = scores.compress(is_positive), scores.compress(~is_positive)
    return u_statistic(positives, negatives) / (len(positives) * len(negatives))

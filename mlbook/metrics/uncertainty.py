"""DeLong's method: the variance of an AUC, and a test of two AUCs on the same rows."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Array, Floats
from mlbook.stats.normal import Z_95, normal_cdf


class DeLong(NamedTuple):
    """An AUC, its variance, and its 95 % interval, cut to [0, 1]."""

    auc: float
    variance: float
    interval: tuple[float, float]


class DeLongTest(NamedTuple):
    """The difference of two AUCs in standard errors, and its two-sided p-value."""

    z: float
    p_value: float


def placements(
    labels: ArrayLike, scores: ArrayLike, *, positive: object = None
) -> tuple[Floats, Floats]:
    """The row means and the column means of the grid of pairs, without building the grid.

    For each positive, the share of negatives below it; for each negative, of positives above it.

    >>> placements([1, 0, 1, 0], [0.9, 0.8, 0.7, 0.6])
    (array([1. , 0.5]), array([0.5, 1. ]))
    """
    is_positive, scores = checks.labelled(labels, scores, positive)
    distinct, level = np.unique(scores, return_inverse=True)
    of_positives, of_negatives = level.compress(is_positive), level.compress(~is_positive)

    def share_below(levels: Array) -> Floats:
        count = np.bincount(levels, minlength=len(distinct))
        return (np.cumsum(count) - count / 2) / len(levels)

    return share_below(of_negatives)[of_positives], 1 - share_below(of_positives)[of_negatives]


def delong(labels: ArrayLike, scores: ArrayLike, *, positive: object = None) -> DeLong:
    """The AUC is the mean of either class's placements, and each class adds its mean's variance.

    >>> delong([1, 0, 1, 0], [0.9, 0.8, 0.7, 0.6])[:2]
    (0.75, 0.125)
    """
    rows, columns = placements(labels, scores, positive=positive)
    auc = float(rows.mean())
    variance = _variance_of_mean(rows) + _variance_of_mean(columns)
    margin = Z_95 * math.sqrt(variance)
    return DeLong(auc, variance, (max(0.0, auc - margin), min(1.0, auc + margin)))


def delong_test(
    labels: ArrayLike, scores_a: ArrayLike, scores_b: ArrayLike, *, positive: object = None
) -> DeLongTest:
    """Test whether two models, scored on the same rows, differ in AUC. z > 0 favours the first.

    >>> round(delong_test([1, 0, 1, 0], [9, 8, 7, 6], [6, 8, 9, 7]).z, 3)
    0.316
    """
    rows_a, columns_a = placements(labels, scores_a, positive=positive)
    rows_b, columns_b = placements(labels, scores_b, positive=positive)
    rows, columns = rows_a - rows_b, columns_a - columns_b
    variance = _variance_of_mean(rows) + _variance_of_mean(columns)
    if variance == 0:
        checks.require(not rows.any(), "the AUCs differ, but with no variance: use more rows")
        return DeLongTest(0.0, 1.0)
    z = float(rows.mean()) / math.sqrt(variance)
    return DeLongTest(z, 2 * normal_cdf(-abs(z)))


def _variance_of_mean(shares: Floats) -> float:
    checks.require(len(shares) > 1, "a class has one row: a variance needs at least two of each")
    differ = np.ptp(shares) > 1e-15  # Shares of whole counts differ by more, or only by rounding.
    return float(shares.var(ddof=1)) / len(shares) if differ else 0.0

"""AUC within each group, such as a user, and its mean over the groups (GAUC)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Array, Floats


class GroupAucs(NamedTuple):
    """The groups that have both classes, with the AUC and the number of rows of each."""

    groups: Array
    auc: Floats
    rows: Array


def auc_by_group(
    labels: ArrayLike, scores: ArrayLike, groups: ArrayLike, *, positive: object = None
) -> GroupAucs:
    """Count the pairs in every group at once. A group with one class has no AUC and is left out.

    >>> auc_by_group([0, 1, 1, 0, 1], [1, 2, 3, 4, 5], ["a", "a", "b", "b", "c"]).auc
    array([1., 0.])
    """
    is_positive, scores = checks.labelled(labels, scores, positive)
    names, group = checks.categories(groups, "groups", len(scores))
    rows = np.bincount(group)
    e = np.bincount(group.compress(is_positive), minlength=len(names))
    # One whole number a row, in the order of group and then score: such numbers sort quickly.
    keys = group.astype(np.int64) * len(scores) + np.unique(scores, return_inverse=True)[1]
    positives, negatives = np.sort(keys.compress(is_positive)), np.sort(keys.compress(~is_positive))
    beaten = (negatives.searchsorted(positives) + negatives.searchsorted(positives, "right")) / 2
    # That also counted the negatives of the earlier groups.
    e_prime = (rows - e).astype(float)
    earlier = np.cumsum(e_prime) - e_prime
    u = np.bincount(np.arange(len(names)).repeat(e), beaten - earlier.repeat(e), len(names))
    pairs = e * e_prime
    kept = pairs > 0
    checks.require(kept.any(), "no group has both classes, so none has an AUC")
    return GroupAucs(names[kept], u[kept] / pairs[kept], rows[kept])


def grouped_auc(
    labels: ArrayLike,
    scores: ArrayLike,
    groups: ArrayLike,
    *,
    weighting: str = "impressions",
    positive: object = None,
) -> float:
    """The mean of the groups' AUCs, weighted by their rows ("impressions") or "uniform".

    >>> grouped_auc([0, 1, 1, 1, 0], [1, 2, 3, 4, 5], ["a", "a", "a", "b", "b"])
    0.6
    """
    checks.one_of(weighting, "weighting", "impressions", "uniform")
    _, aucs, rows = auc_by_group(labels, scores, groups, positive=positive)
    return float(np.average(aucs, weights=rows if weighting == "impressions" else None))

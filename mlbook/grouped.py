"""AUC within each group, such as a user, and its mean over the groups (GAUC)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Array, Floats
from mlbook.ranks import midranks


class GroupAucs(NamedTuple):
    """The groups that have both classes, with the AUC and the number of rows of each."""

    groups: Array
    auc: Floats
    rows: Array


def auc_by_group(
    labels: ArrayLike, scores: ArrayLike, groups: ArrayLike, *, positive: object = None
) -> GroupAucs:
    """The rank formula in every group at once. A group with one class has no AUC and is left out.

    >>> auc_by_group([0, 1, 1, 0, 1], [1, 2, 3, 4, 5], ["a", "a", "b", "b", "c"]).auc
    array([1., 0.])
    """
    is_positive, scores = checks.labelled(labels, scores, positive)
    names, group = checks.categories(groups, "groups", len(scores))
    rows = np.bincount(group)
    # Rank by group and then by score, and take off the rows of the earlier groups.
    level = np.unique(scores, return_inverse=True)[1]
    ranks = midranks(group.astype(np.int64) * len(scores) + level) - (np.cumsum(rows) - rows)[group]
    e = np.bincount(group, weights=is_positive)
    u = np.bincount(group, weights=ranks * is_positive) - e * (e + 1) / 2
    pairs = e * (rows - e)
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

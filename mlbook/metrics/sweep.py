"""Lower a threshold through the scores, and count what it lets in."""

import numpy as np

from mlbook.arrays import Array, Flags, Floats
from mlbook.checks.common import fits_float


def sweep(
    is_positive: Flags, scores: Array, weights: Floats | None = None
) -> tuple[Array, Array, Array]:
    """Each distinct score from the top, with the true and false positives at or above it.

    >>> sweep(np.array([True, False, True]), np.array([9, 5, 5]))
    (array([9, 5]), array([1., 2.]), array([0., 1.]))
    """
    order = np.argsort(scores)[::-1]
    is_positive, scores = is_positive[order], scores[order]
    weight = 1.0 if weights is None else weights[order]
    last_of_tie = np.append(scores[:-1] != scores[1:], True)
    tp = np.cumsum(weight * is_positive)[last_of_tie]
    fp = np.cumsum(weight * ~is_positive)[last_of_tie]
    return scores[last_of_tie], tp, fp


def with_unreachable(thresholds: Array) -> Array:
    """Put first a threshold that no score reaches: inf, or NaN where inf is itself a score.

    >>> with_unreachable(np.array([9, 5]))
    array([inf,  9.,  5.])
    """
    top = np.nan if thresholds[0] == np.inf else np.inf
    return np.concatenate([[top], thresholds], dtype=None if fits_float(thresholds) else object)

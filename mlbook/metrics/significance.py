"""The Mann–Whitney test: could shuffled labels have given this U?"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Array
from mlbook.metrics.ranks import u_statistic
from mlbook.metrics.shuffles import pooled_ranks, shuffled_us, u_distribution
from mlbook.stats.normal import normal_cdf


class MannWhitney(NamedTuple):
    """U of the first sample, its p-value, and the method: "exact", "normal" or "shuffled"."""

    u: float
    p_value: float
    method: str


def exact_p_value(x: ArrayLike, y: ArrayLike, *, alternative: str = "two-sided") -> float:
    """The share of all shuffles of the labels whose U is at least as extreme as ours.

    >>> round(exact_p_value([1, 2, 2], [0, 1, 1], alternative="greater"), 4)
    0.15
    """
    values, probability = u_distribution(x, y)
    u = u_statistic(*checks.two_samples(x, y))
    return _tail(probability[values <= u].sum(), probability[values >= u].sum(), alternative)


def normal_p_value(
    x: ArrayLike, y: ArrayLike, *, alternative: str = "two-sided", continuity: bool = True
) -> float:
    """The p-value from a normal curve with U's mean and variance. Ties shrink the variance.

    >>> round(normal_p_value([1, 2, 2], [0, 1, 1], alternative="greater"), 4)
    0.0786
    """
    x, y = checks.two_samples(x, y)
    m, n, total = len(x), len(y), len(x) + len(y)
    t = np.unique(np.concatenate([x, y]), return_counts=True)[1].astype(float)
    if len(t) == 1:  # All tied: every shuffle gives the same U.
        return _tail(1, 1, alternative)
    # This is mn/12 · (N + 1 − Σ(t³ − t)/(N(N − 1))), in a form that cannot cancel.
    variance = m * n / 12 * np.sum(t * (total - t) * (total + t)) / (total * (total - 1))
    excess = u_statistic(x, y) - m * n / 2
    half_step = 0.5 if continuity else 0
    less = normal_cdf((half_step + excess) / math.sqrt(variance))
    greater = normal_cdf((half_step - excess) / math.sqrt(variance))
    return _tail(less, greater, alternative)


def mann_whitney(
    x: ArrayLike, y: ArrayLike, *, alternative: str = "two-sided", method: str = "auto"
) -> MannWhitney:
    """Test whether x tends to be "greater" than y, "less", or either ("two-sided").

    Exact up to 2,500 pairs, and normal beyond. But U is far from normal when a sample is tiny, or
    nearly all values tie. Then it is exact too, or from random shuffles if that would be slow.

    >>> mann_whitney([4, 4, 4], [4, 4])
    MannWhitney(u=3.0, p_value=1.0, method='exact')
    """
    x, y = checks.two_samples(x, y)
    checks.one_of(method, "method", "auto", "exact", "normal")
    if method == "auto":
        method = _method_for(x, y)
    test = {"exact": exact_p_value, "normal": normal_p_value, "shuffled": _shuffled_p_value}[method]
    return MannWhitney(u_statistic(x, y), test(x, y, alternative=alternative), method)


def _method_for(x: Array, y: Array) -> str:
    m, n = sorted([len(x), len(y)])
    if m * n <= 2_500:
        return "exact"
    ranks = pooled_ranks(x, y)
    untied = len(ranks.others) / (m + n)
    # U varies only through the values outside the largest tie. A bell needs many in each sample.
    if untied == 0 or m * untied > (30 if untied <= 0.5 else 8):
        return "normal"
    return "exact" if ranks.countable(m, n) else "shuffled"


def _shuffled_p_value(x: Array, y: Array, *, alternative: str) -> float:
    u = u_statistic(x, y)
    us = np.append(shuffled_us(x, y), u)  # Ours is one more shuffle, so p is never 0.
    return _tail(float(np.mean(us <= u)), float(np.mean(us >= u)), alternative)


def _tail(less: float, greater: float, alternative: str) -> float:
    tails = {"two-sided": 2 * min(less, greater), "less": less, "greater": greater}
    checks.one_of(alternative, "alternative", *tails)
    return min(1.0, float(tails[alternative]))

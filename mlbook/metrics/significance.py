"""The Mann–Whitney test: could shuffled labels have given this U?"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Floats
from mlbook.metrics.ranks import midranks, u_statistic
from mlbook.stats.normal import normal_cdf

MAX_EXACT_PAIRS = 20_000


class MannWhitney(NamedTuple):
    """U of the first sample, its p-value, and the method that gave it: "exact" or "normal"."""

    u: float
    p_value: float
    method: str


def u_distribution(x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    """Each value that U takes when the labels are shuffled, and its probability. Ties stay.

    >>> u_distribution([1, 2], [2, 3])
    (array([0.5, 2. , 3.5]), array([0.33333333, 0.33333333, 0.33333333]))
    """
    x, y = checks.two_samples(x, y)
    m, n = len(x), len(y)
    checks.at_most(m * n, MAX_EXACT_PAIRS, "pairs", instead='method="normal"')
    if m > n:  # The table below is smaller from the other side.
        u, probability = u_distribution(y, x)
        return m * n - u[::-1], probability[::-1]

    ranks = np.sort(2 * midranks(np.concatenate([x, y]))).astype(int)  # Doubled, so whole.
    # ways[k, s] counts the ways to pick k of the ranks seen so far with sum s.
    ways = np.zeros((m + 1, ranks[-m:].sum() + 1))
    ways[0, 0] = 1
    for rank in ranks:
        ways[1:, rank:] += ways[:-1, :-rank].copy()
    sums = np.flatnonzero(ways[m])
    return sums / 2 - m * (m + 1) / 2, ways[m, sums] / math.comb(m + n, m)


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

    Exact up to 2,500 pairs, or 20,000 when a sample has at most 8 values; normal beyond.

    >>> mann_whitney([4, 4, 4], [4, 4])
    MannWhitney(u=3.0, p_value=1.0, method='exact')
    """
    x, y = checks.two_samples(x, y)
    checks.one_of(method, "method", "auto", "exact", "normal")
    if method == "auto":
        limit = MAX_EXACT_PAIRS if min(len(x), len(y)) <= 8 else 2_500
        method = "exact" if len(x) * len(y) <= limit else "normal"
    test = exact_p_value if method == "exact" else normal_p_value
    p_value = test(x, y, alternative=alternative)
    return MannWhitney(u_statistic(x, y), p_value, method)


def _tail(less: float, greater: float, alternative: str) -> float:
    tails = {"two-sided": 2 * min(less, greater), "less": less, "greater": greater}
    checks.one_of(alternative, "alternative", *tails)
    return min(1.0, float(tails[alternative]))

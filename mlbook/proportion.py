"""95 % confidence intervals for a success rate, from k successes in n independent trials."""

from math import sqrt

from mlbook import checks
from mlbook.stats.normal import Z_95 as Z


def wald_interval(k: int, n: int) -> tuple[float, float]:
    """The observed rate ± Z standard errors. It can be a single point, or leave 0..1.

    >>> [round(end, 3) for end in wald_interval(8, 10)]
    [0.552, 1.048]
    """
    rate = _observed_rate(k, n)
    half = Z * sqrt(rate * (1 - rate) / n)
    return rate - half, rate + half


def wilson_interval(k: int, n: int) -> tuple[float, float]:
    """Every p that is within Z of its own standard errors of the observed rate.

    >>> [round(end, 3) for end in wilson_interval(8, 10)]
    [0.49, 0.943]
    """
    rate, c = _observed_rate(k, n), Z**2 / n
    middle = (rate + c / 2) / (1 + c)
    half = sqrt(c * rate * (1 - rate) + c**2 / 4) / (1 + c)
    return 0.0 if k == 0 else middle - half, 1.0 if k == n else middle + half


def _observed_rate(k: int, n: int) -> float:
    n = checks.whole(n, "n", 1, 2**53, "a float holds no larger count exactly")
    return checks.whole(k, "k", 0, n, "there are only n trials") / n

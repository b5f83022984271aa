"""The binomial distribution, to nine digits however large n is and however far out k lies."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.stats.saddle_point import Outcome, log_probability, lower_tail


def binomial_pmf(k: ArrayLike, n: ArrayLike, p: ArrayLike) -> Any:
    """P(X = k) = C(n, k) pᵏ (1 − p)ⁿ⁻ᵏ. A float, or an array if an argument is one.

    >>> round(binomial_pmf(3, 10, 0.5), 7)
    0.1171875
    """
    is_whole, k, n, p = checks.trials(k, n, p)
    result = np.zeros(k.shape)
    possible = is_whole & (k >= 0) & (k <= n)
    result[possible] = np.exp(log_probability(Outcome.of(k[possible], n[possible], p[possible])))
    return result if result.ndim else float(result)


def binomial_cdf(k: ArrayLike, n: ArrayLike, p: ArrayLike) -> Any:
    """P(X <= k). A float, or an array if an argument is one.

    >>> round(binomial_cdf(3, 10, 0.5), 6)
    0.171875
    """
    _, k, n, p = checks.trials(k, n, p)
    result = np.where((k >= n) | ((k >= 0) & (p == 0)), 1.0, 0.0)
    uncertain = (k >= 0) & (k < n) & (p > 0) & (p < 1)
    outcome = Outcome.of(k[uncertain], n[uncertain], p[uncertain])
    # Compute the tail that holds no mean: a small tail can't be had as 1 minus a large one.
    below_mean = outcome.excess < 0
    tail = lower_tail(Outcome(*np.where(below_mean, outcome, outcome.complement())))
    result[uncertain] = np.where(below_mean, tail, 1 - tail)
    return result if result.ndim else float(result)

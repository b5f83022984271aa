"""Binomial probabilities in a form where no two large numbers are subtracted.

log C(n, k) + k log p + (n − k) log q adds huge terms to get a small one, and so loses a digit for
each digit of n. Writing log m! = m log m − m + remainder(m) cancels the huge parts on paper.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np

from mlbook.arrays import Array, Floats

SMALL_REMAINDERS = np.array([math.lgamma(m + 1) - math.log(m**m) + m for m in range(32)])


class Outcome(NamedTuple):
    """k successes and n − k failures, their means np and nq, and the excess k − np."""

    successes: Floats
    failures: Floats
    mean_successes: Floats
    mean_failures: Floats
    excess: Floats

    @staticmethod
    def of(k: Array, n: Array, p: Floats) -> "Outcome":
        """From Python integers k and n, in which the excess is exact."""
        top, bottom = np.vectorize(float.as_integer_ratio, otypes="OO")(p.astype(object))
        excess = (k * bottom - n * top) / bottom
        return Outcome(*np.array([k, n - k, n * p, n * (1 - p), excess], dtype=float))

    def complement(self) -> "Outcome":
        """X > k says the same as: at most n − k − 1 failures."""
        k, rest, mean, mean_rest, excess = self
        return Outcome(rest - 1, k + 1, mean_rest, mean, -excess - 1)


def remainder(m: Floats) -> Floats:
    """log m! − (m log m − m): from a table, then from Stirling's series."""
    x = 1 / np.maximum(m, 32)
    series = np.log(2 * np.pi / x) / 2 + x / 12 - x**3 / 360 + x**5 / 1260
    return np.where(m < 32, SMALL_REMAINDERS[np.minimum(m, 31).astype(int)], series)


def deviance(count: Floats, mean: Floats, excess: Floats) -> Floats:
    """count · log(count / mean) − excess. Near the mean these cancel, so use their series."""
    with np.errstate(all="ignore"):
        direct = np.where(count > 0, count * np.log(count / mean), 0) - excess
        v = excess / (count + mean)
        square = v * v
        series = excess * v + 2 * count * v * square * np.polyval(1 / np.arange(13, 1, -2), square)
    return np.where(np.abs(v) < 0.05, series, direct)


def log_probability(outcome: Outcome) -> Floats:
    """log P(X = k)."""
    k, rest, mean, mean_rest, excess = outcome
    factorials = remainder(k + rest) - remainder(k) - remainder(rest)
    return factorials - deviance(k, mean, excess) - deviance(rest, mean_rest, -excess)


def lower_tail(outcome: Outcome) -> Floats:
    """P(X <= k), for k below the mean, in a time that does not depend on n.

    Raise p towards 1 and the tail drains away at the rate (n − k) P(X = k) / (1 − p). So it is
    the integral of that rate, which dies out within a few dozen standard deviations.
    """
    nodes, weights = _quadrature()
    tails = []
    for batch in np.array_split(np.array(outcome), len(outcome.excess) // 256 + 1, axis=1):
        k, rest, mean, mean_rest, excess = batch[:, :, None]
        variance = 1 + mean * (mean_rest / (k + rest))
        reach = np.minimum(mean_rest, 50 * variance / (np.sqrt(variance) - excess))
        shift = reach * nodes
        shifted = Outcome(k, rest, mean + shift, mean_rest - shift, excess - shift)
        with np.errstate(all="ignore"):
            log_rate = log_probability(shifted) + np.log(rest * (reach / shifted.mean_failures))
        tails.append(np.nan_to_num(np.exp(log_rate)) @ weights)
    return np.concatenate(tails)


@cache
def _quadrature() -> tuple[Floats, Floats]:
    """Gauss–Legendre nodes and weights on [0, 1]."""
    nodes, weights = np.polynomial.legendre.leggauss(64)
    return (nodes + 1) / 2, weights / 2

"""Exercises on the Bernoulli and binomial distributions."""

import math

import numpy as np
from numpy.random import Generator

import mlbook
from mlbook.arrays import Array
from mlbook.exercises.compare import close_in_ratio, close_in_tails
from mlbook.exercises.exercise import Arguments, Exercise, Mistake, Trap, Variation
from mlbook.exercises.variations import UNROUNDED, changing, large
from mlbook.exercises.verdict import Say


def _successes(rng: Generator, trials: int) -> tuple[int, int]:
    return int(rng.integers(0, trials + 1)), trials


def binomial_pmf(k: int, n: int, p: float) -> float:
    if p in (0, 1):
        return float(k == n * p)
    log_ways = math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
    return math.exp(log_ways + k * math.log(p) + (n - k) * math.log1p(-p))


MANY_TRIALS = (
    "It fails for a large n. The coefficient overflows there, the powers underflow, and an "
    "approximation loses digits. Add exact logarithms."
)
TINY_PROBABILITY = (
    "This probability is tiny, and still needs five digits. Look for clipping, an epsilon, an "
    "underflow or a difference of two sums."
)


def _near_the_mean(rng: Generator, _k: int, n: int, p: float) -> Arguments:
    return rng.binomial(n, p), n, p


def _few_successes(rng: Generator, _k: int, n: int, _p: float) -> Arguments:
    return rng.integers(0, 4), n, 2 / n


BINOMIAL_PMF = Exercise(
    solve=binomial_pmf,
    reference=mlbook.binomial_pmf,
    title="A binomial probability that doesn't overflow",
    statement=(
        "Return the probability of exactly `k` successes in `n` independent trials that each "
        r"succeed with probability `p`, to five significant digits. Here $0 \le k \le n \le 5000$ "
        r"and $0 \le p \le 1$."
    ),
    difficulty="medium",
    asked="sometimes",
    minutes=8,
    hints=(
        r"The formula is $\binom{n}{k} p^k (1-p)^{n-k}$, but its factors don't fit in a float.",
        r"Add logarithms: `math.lgamma(n + 1)` is $\log n!$. Treat $p = 0$ and $p = 1$ apart.",
    ),
    mistakes=[
        Mistake(
            "That is the probability of one order of the successes. "
            "Multiply by the number of orders.",
            lambda k, n, p: p**k * (1 - p) ** (n - k),
        ),
        Mistake(
            "The exponents are swapped: p goes with the k successes.",
            lambda k, n, p: binomial_pmf(n - k, n, p),
        ),
        Mistake(
            "The failures are missing: each of the n − k has probability 1 − p.",
            lambda k, n, p: math.comb(n, k) * p**k,
        ),
    ],
    draw=lambda rng, size: (*_successes(rng, size), rng.integers(1, 10) / 10),
    traps=[
        Trap(
            MANY_TRIALS,
            (1450, 5000, 0.3),
        ),
        Trap("With p = 0 every trial fails, and log(0) is undefined. Treat it apart.", (0, 3, 0.0)),
        Trap(
            "With p = 1 every trial succeeds, and log(0) is undefined. Treat it apart.", (3, 3, 1.0)
        ),
        Trap("With p = 1 a failure is impossible, so this probability is 0.", (2, 3, 1.0)),
        Trap(Say.EDGE, (1, 3, 0.0)),
        Trap(Say.EDGE, (0, 0, 0.5)),
        Trap(Say.EDGE, (0, 0, 0.0)),
        Trap(Say.EDGE, (0, 900, 0.5)),
        Trap(Say.EDGE, (900, 900, 0.5)),
        *(
            Trap(
                TINY_PROBABILITY,
                arguments,
            )
            for arguments in [
                (1, 10, 1e-20),
                (3, 10, 1e-12),
                (8, 10, 1 - 1e-9),
                (90, 100, 0.1),
                (60, 1000, 1e-6),
                (3200, 5000, 0.5),
            ]
        ),
    ],
    variations=[
        Variation(MANY_TRIALS, _near_the_mean, (60, 150, 400, 1000, 1100, 2500)),
        Variation(MANY_TRIALS, _few_successes, (60, 400, 2500, 5000)),
    ],
    same=close_in_tails,
)


def log_loss(labels: Array, logits: Array) -> float:
    # −log p = log(1 + e^z) − z, and −log(1 − p) = log(1 + e^z).
    return float(np.mean(np.logaddexp(0, logits) - labels * logits))


def _confidently_right(rng: Generator, labels: Array, _logits: Array) -> Arguments:
    """Each sample costs a little, between 10⁻⁶ and 10⁻³."""
    return labels, (2 * labels - 1) * rng.integers(7, 14, len(labels)) * 1.0


LOG_LOSS = Exercise(
    solve=log_loss,
    title="Log loss from logits",
    statement=(
        "`labels` holds 0s and 1s. For a logit $z$ the model's probability of a 1 is "
        "$p = 1/(1+e^{-z})$. Return the mean negative log-likelihood of the labels, in natural "
        r"logarithms. Logits may be as large as $\pm 1000$; don't clip."
    ),
    difficulty="medium",
    asked="often",
    minutes=8,
    hints=(
        r"One sample costs $-y \log p - (1-y)\log(1-p)$. Put in $p$ and simplify.",
        r"The cost is $\log(1+e^z) - yz$, and `np.logaddexp(0, z)` never overflows.",
    ),
    mistakes=[
        Mistake(
            "That is the sum over the samples. Return the mean.",
            lambda y, z: len(y) * log_loss(y, z),
        ),
        Mistake(
            "That is the log-likelihood. The loss is its negative.", lambda y, z: -log_loss(y, z)
        ),
        Mistake(
            "Samples labelled 0 cost nothing in your loss. Each should add −log(1 − p).",
            lambda y, z: np.mean(y * np.logaddexp(0, -z)),
        ),
        Mistake(
            "You use logarithms to base 2. Use natural ones.",
            lambda y, z: log_loss(y, z) / math.log(2),
        ),
    ],
    draw=lambda rng, size: (rng.integers(0, 2, size), rng.integers(-6, 7, size) / 2),
    traps=[
        Trap(
            "For a large logit p rounds to 0 or 1. Compute the loss from the logit, without p.",
            ([0, 1, 1], [1000.0, -1000.0, 1000.0]),
        ),
        Trap(Say.EDGE, ([1], [7.0])),
        Trap(Say.EDGE, ([0], [-7.0])),
        Trap(Say.EDGE, ([0], [1000.0])),
        Trap(Say.EDGE, ([0], [-1000.0])),
        Trap(Say.EDGE, ([1, 0], [0.004, -0.004])),
    ],
    variations=[
        Variation(
            "It fails on confident predictions. Look for clipping, an epsilon or a shortcut for "
            "large logits.",
            changing(lambda rng, z: (z * 3 ** rng.uniform(0, 5, len(z))).round(2), 1),
            (1, 1, 2, 2, 3, 4) * 5,
        ),
        UNROUNDED._replace(change=_confidently_right),
        large(1),
    ],
    samples=(0, 1),
)


def fair_coin_p_value(heads: int, flips: int) -> float:
    distance = abs(2 * heads - flips)
    extreme = [k for k in range(flips + 1) if abs(2 * k - flips) >= distance]
    return sum(math.comb(flips, k) for k in extreme) * 0.5**flips


def _tail(heads: int, flips: int, skip: int = 0) -> float:
    return float(mlbook.binomial_cdf(min(heads, flips - heads) - skip, flips, 0.5))


FAIR_COIN_P_VALUE = Exercise(
    solve=fair_coin_p_value,
    title="Is this coin fair?",
    statement=(
        "A coin shows `heads` heads in `flips` flips, from 1 to 40. Return the exact two-sided "
        "p-value, to five significant digits: the probability that a fair coin's count of heads "
        "is at least as far from `flips / 2` as this one."
    ),
    difficulty="easy",
    asked="sometimes",
    minutes=7,
    hints=("A fair coin gives $k$ heads with probability `math.comb(flips, k) / 2**flips`.",),
    mistakes=[
        Mistake(
            "That is one tail. Counts as far out on the other side are just as extreme.", _tail
        ),
        Mistake(
            "That is the upper tail alone. Too few heads are evidence as well.",
            lambda heads, flips: mlbook.binomial_cdf(flips - heads, flips, 0.5),
        ),
        Mistake(
            "The observed count is left out. A p-value counts outcomes at least as extreme.",
            lambda heads, flips: 2 * _tail(heads, flips, skip=1),
        ),
        Mistake(
            "That is the probability of this count alone. Add every count at least as extreme.",
            lambda heads, flips: binomial_pmf(heads, flips, 0.5),
        ),
        Mistake(
            "Doubling a tail counts the middle twice when exactly half are heads. Cap it at 1.",
            lambda heads, flips: 2 * _tail(heads, flips),
        ),
    ],
    draw=_successes,
    examples=[(2, 4), (9, 10), (1, 10), (0, 1), (1, 1)],
    traps=[
        Trap(Say.EDGE, (heads, flips))
        for flips in (21, 32, 39, 40)
        for heads in (0, 1, 9, flips // 2, flips // 2 + 1, flips - 2, flips)
    ],
    same=close_in_ratio,
)

"""Drills on the binomial distribution."""

import math

import numpy as np

import mlbook
from mlbook.drills.drill import Drill, Variant
from mlbook.drills.tex import number


def _binomial(rng: np.random.Generator) -> Variant:
    n = int(rng.integers(2, 6))
    k, p = int(rng.integers(1, n)), float(rng.choice([1 / 2, 1 / 3, 2 / 3, 1 / 4, 3 / 4]))
    chance, variance = mlbook.binomial_pmf(k, n, p), n * p * (1 - p)
    powers = rf"({number(p)})^{k} ({number(1 - p)})^{n - k}"
    values = {
        "n": f"${n}$",
        "k": f"${k}$",
        "p": f"${number(p)}$",
        "orders": rf"$\binom{{{n}}}{{{k}}} = {math.comb(n, k)}$",
        "chance": rf"${math.comb(n, k)} \cdot {powers} = {number(chance)}$",
        "variance": f"$np(1-p) = {number(variance)}$",
    }
    return values, [chance, variance]


BINOMIAL = Drill(
    name="binomial",
    title="A binomial probability",
    asked="often",
    question=(
        "A coin shows heads with probability {p} and is flipped {n} times. Find the probability "
        "that the count of heads is {k}, and the variance of that count."
    ),
    solution=(
        "1. The number of orders is {orders}.\n"
        "2. Each order is equally likely, so the probability is {chance}.\n"
        "3. The variances of independent flips add up: {variance}."
    ),
    labels=("Probability", "Variance"),
    draw=_binomial,
)

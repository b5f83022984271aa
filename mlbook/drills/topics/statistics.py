"""Drills on variance, the binomial distribution, and bias against variance."""

import math

import numpy as np

import mlbook
from mlbook.bias_variance import bias_and_variance
from mlbook.drills.drill import Drill, Variant
from mlbook.drills.tex import added, listed, number


def _variance(rng: np.random.Generator) -> Variant:
    x = rng.integers(1, 10, int(rng.integers(4, 7)))
    x[-1] += -x.sum() % len(x)
    squares, variance = (x - x.mean()) ** 2, mlbook.sample_variance(x)
    values = {
        "x": listed(x),
        "mean": rf"$\bar x = {x.sum()}/{len(x)} = {number(x.mean())}$",
        "squares": f"${added(squares)} = {number(squares.sum())}$",
        "variance": f"$s^2 = {number(squares.sum())}/{len(x) - 1} = {number(variance)}$",
    }
    return values, [x.mean(), variance]


VARIANCE = Drill(
    name="sample-variance",
    chapter="variance",
    title="Sample variance",
    question="Find the mean and the sample variance (divide by $n-1$) of {x}.",
    solution=(
        "1. The mean is {mean}.\n"
        "2. The squared deviations from it add up to {squares}.\n"
        "3. Divide by $n-1$: {variance}."
    ),
    labels=("Mean", "Sample variance"),
    draw=_variance,
)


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
    chapter="bernoulli-binomial",
    title="A binomial probability",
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


def _bias_variance(rng: np.random.Generator) -> Variant:
    predictions, truth = rng.integers(1, 10, 4), int(rng.integers(2, 9))
    predictions[-1] += -predictions.sum() % 4
    mean, noise = predictions.mean(), int(rng.integers(1, 4))
    bias, variance = bias_and_variance(predictions[:, None], [truth])
    terms = [bias, variance, noise]
    values = {
        "predictions": listed(predictions),
        "truth": f"${truth}$",
        "noise": f"${noise}$",
        "bias": f"$({number(mean)} - {truth})^2 = {number(bias)}$",
        "variance": f"$({added((predictions - mean) ** 2)})/4 = {number(variance)}$",
        "error": f"${added(terms)} = {number(sum(terms))}$",
    }
    return values, [bias, variance, sum(terms)]


BIAS_VARIANCE = Drill(
    name="bias-variance-noise",
    chapter="bias-variance",
    title="Bias, variance and noise",
    question=(
        "There are four equally likely training sets. At one test point the models fitted to them "
        "predict {predictions}. The true value there is {truth}, and labels carry noise of "
        "variance {noise}. Split the expected squared error."
    ),
    solution=(
        "1. The squared bias compares the mean prediction with the truth: {bias}.\n"
        "2. The variance is the mean squared distance from the mean prediction: {variance}.\n"
        "3. Add the two and the noise: {error}."
    ),
    labels=("Squared bias", "Variance", "Expected squared error"),
    draw=_bias_variance,
)

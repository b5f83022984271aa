"""Drills on sample variance."""

import numpy as np

import mlbook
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
    title="Sample variance",
    asked="sometimes",
    question="Find the mean and the sample variance (divide by $n-1$) of {x}.",
    solution=(
        "1. The mean is {mean}.\n"
        "2. The squared deviations from it add up to {squares}.\n"
        "3. Divide by $n-1$: {variance}."
    ),
    labels=("Mean", "Sample variance"),
    draw=_variance,
)

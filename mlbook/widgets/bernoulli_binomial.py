"""Widgets for coin flips."""

from mlbook.figures.bernoulli_binomial import (
    coverage_scene,
    likelihood_scene,
    limits_scene,
    pmf_scene,
)
from mlbook.widgets.controls import Widget, explore, ladder, slider


def bend_the_coin() -> Widget:
    largest_n = 20
    return explore(
        pmf_scene(largest_n),
        n=slider("flips n", 10, 1, largest_n),
        p=slider("chance of heads p", 0.8, 0, 1, 0.05),
    )


def gather_evidence() -> Widget:
    return explore(
        likelihood_scene(),
        n=ladder("flips n", 10, [10, 20, 50, 100, 200, 500]),
        rate=slider("share of heads k/n", 0.8, 0, 1, 0.1),
    )


def take_the_limits() -> Widget:
    return explore(
        limits_scene(),
        n=ladder("flips n", 20, [20, 50, 100, 1000]),
        mean=ladder("mean np", 10, [0.5, 1, 2, 5, 10]),
    )


def compare_the_intervals() -> Widget:
    sizes = [10, 20, 50, 100, 200]
    return explore(
        coverage_scene(sizes),
        n=ladder("flips n", 20, sizes),
        p=slider("true p", 0.05, 0.01, 0.99, 0.01),
    )

"""Figures of the binomial distribution, its limits, its likelihood and its intervals."""

import math
from collections.abc import Sequence
from statistics import NormalDist

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

import mlbook
from mlbook.figures.scene import Scene
from mlbook.figures.style import (
    ACCENT,
    EXTRA,
    INK,
    MUTED,
    POSITIVE,
    area,
    dots,
    label,
    line,
    panel,
)
from mlbook.proportion import wald_interval, wilson_interval


def _bars(axes: Axes, k: ArrayLike, heights: ArrayLike) -> None:
    """A bar at each whole number k, all as one artist."""
    x = np.add.outer(k, [-0.42, -0.42, 0.42, 0.42])
    area(axes, x, np.multiply.outer(heights, [0, 1, 1, 0]), POSITIVE, alpha=0.5)


def pmf_scene(largest_n: int) -> Scene:
    """The distribution of the number of heads, beside its variance for every p."""
    counts = panel(xlabel="number of heads k", ylabel="P(X = k)", xlim=(-1, largest_n + 1))
    counts.set(ylim=(0, 1.12), yticks=[0, 0.25, 0.5, 0.75, 1])
    label(counts, largest_n / 2, 1.11, "mean ± one standard deviation", ACCENT, size=9)
    spread = panel(xlabel="chance of heads p", ylabel="variance np(1 − p)", xlim=(-0.03, 1.03))
    spread.set_ylim(0, 0.27 * largest_n)
    grid = np.linspace(0, 1, 41)

    def draw(n: int, p: float) -> str:
        p = round(p, 6)  # a slider's last step can land just past 1
        k, mean, variance = np.arange(n + 1), n * p, n * p * (1 - p)
        _bars(counts, k, mlbook.binomial_pmf(k, n, p))
        line(counts, mean + np.sqrt(variance) * np.array([-1, 1]), [1.03, 1.03], ACCENT)
        line(counts, [mean, mean], [0, 1.03], ACCENT, lw=0.8, ls=":")
        dots(counts, mean, 1.03, ACCENT)
        line(spread, grid, n * grid * (1 - grid), INK)
        dots(spread, p, variance, ACCENT, ms=9, clip_on=False)
        return f"The mean is {mean:g} and the variance is {variance:g}."

    return Scene([counts, spread], draw)


def draw_counts(counts: ArrayLike, n: int, p: float) -> None:
    """How often each count was seen, against the binomial's probabilities."""
    k, seen = np.arange(n + 1), np.equal.outer(np.arange(n + 1), counts).mean(axis=1)
    expected = mlbook.binomial_pmf(k, n, p)
    top = 1.15 * max(seen.max(), expected.max())
    axes = panel(wide=True, xlabel="count k", ylabel="share of the batches", ylim=(0, top))
    axes.set_xlim(-1, n + 1)
    axes.locator_params(axis="x", integer=True, steps=[1, 2, 5, 10])
    _bars(axes, k, seen)
    dots(axes, k, expected, INK, clip_on=False)
    label(axes, n, 0.95 * top, "bars: observed", POSITIVE, ha="right")
    label(axes, n, 0.87 * top, "dots: binomial", INK, ha="right")


def likelihood_scene() -> Scene:
    """The likelihood of each p, when a share `rate` of n flips were heads."""
    axes = panel(wide=True, xlabel="chance of heads p", ylabel="likelihood, relative to its peak")
    axes.set(xlim=(-0.02, 1.02), ylim=(0, 1.18), yticks=[0, 0.5, 1])
    line(axes, [0.5, 0.5], [0, 1.05], MUTED, lw=1, ls="--")
    label(axes, 0.5, 1.12, "a fair coin", MUTED)
    grid = np.linspace(0, 1, 201)

    def draw(n: int, rate: float) -> str:
        k = round(rate * n)
        relative = mlbook.binomial_pmf(k, n, grid) / mlbook.binomial_pmf(k, n, k / n)
        area(axes, [0, *grid, 1], [0, *relative, 0], ACCENT, alpha=0.12)
        line(axes, grid, relative, ACCENT)
        dots(axes, k / n, 1, ACCENT, ms=8)
        fair = relative[len(grid) // 2]
        if fair < 0.001:
            return f"{k} heads in {n} flips. A fair coin has under 0.001 of the peak likelihood."
        return f"{k} heads in {n} flips. A fair coin has {fair:.3f} of the peak likelihood."

    return Scene([axes], draw)


def limits_scene() -> Scene:
    """A binomial with a mean of at most 10, under the normal and the Poisson with that mean."""
    k, grid = np.arange(41), np.linspace(-3, 21, 121)
    factorials = np.array([float(math.factorial(value)) for value in k])
    axes = panel(wide=True, xlabel="number of heads k", ylabel="P(X = k)", ylim=(0, 0.66))
    axes.set(xlim=(-3, 21), xticks=k[:21:5])
    label(axes, 21, 0.63, "bars: binomial", POSITIVE, ha="right")
    label(axes, 21, 0.58, "line: normal", ACCENT, ha="right")
    label(axes, 21, 0.53, "dots: Poisson", INK, ha="right")

    def draw(n: int, mean: float) -> str:
        exact = mlbook.binomial_pmf(k, n, mean / n)
        bell = NormalDist(mean, math.sqrt(mean * (1 - mean / n)))
        normal = np.array([bell.cdf(value + 0.5) - bell.cdf(value - 0.5) for value in k])
        poisson = np.exp(-mean) * float(mean) ** k / factorials
        _bars(axes, k[:21], exact[:21])
        line(axes, grid, [bell.pdf(value) for value in grid], ACCENT)
        dots(axes, k[:21], poisson[:21], INK, ms=4)
        return (
            f"p = {mean / n:g}. Largest error in a probability: "
            f"normal {np.abs(normal - exact).max():.4f}, "
            f"Poisson {np.abs(poisson - exact).max():.4f}."
        )

    return Scene([axes], draw)


def coverage_scene(sizes: Sequence[int]) -> Scene:
    """How often each interval holds the true p, summed exactly over every possible count."""
    grid = np.arange(1, 100) / 100
    coverage = {}
    for size in sizes:
        chances = mlbook.binomial_pmf(np.arange(size + 1)[:, None], size, grid)
        intervals = wald_interval, wilson_interval
        ends = np.array([[interval(k, size) for k in range(size + 1)] for interval in intervals])
        holds = (ends[..., :1] <= grid) & (grid <= ends[..., 1:])
        coverage[size] = np.sum(chances * holds, axis=1)
    axes = panel(wide=True, xlabel="true p", ylabel="chance that the interval holds p")
    axes.set(xlim=(-0.02, 1.02), ylim=(0, 1.03))
    line(axes, [0, 1], [0.95, 0.95], MUTED, lw=1, ls="--")
    label(axes, 0.5, 0.36, "dashed: the promised 95%", MUTED)
    label(axes, 0.5, 0.27, "Wilson", ACCENT)
    label(axes, 0.5, 0.18, "Wald", EXTRA)

    def draw(n: int, p: float) -> str:
        at = np.argmin(np.abs(grid - p))
        for curve, colour in zip(coverage[n], (EXTRA, ACCENT), strict=True):
            line(axes, grid, curve, colour, lw=1.3)
            dots(axes, grid[at], curve[at], colour, ms=8)
        wald, wilson = coverage[n][:, at]
        return f"Wald holds p in {wald:.1%} of experiments, and Wilson in {wilson:.1%}."

    return Scene([axes], draw)

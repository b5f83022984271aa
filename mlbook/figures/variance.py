"""Figures of squared deviations, of estimates of a variance, and of covariance."""

import numpy as np
from numpy.typing import ArrayLike

import mlbook
from mlbook.arrays import Floats
from mlbook.figures.limits import limits, round_steps
from mlbook.figures.parts.plane import window
from mlbook.figures.scene import Scene
from mlbook.figures.style import (
    ACCENT,
    EXTRA,
    GRID,
    INK,
    MUTED,
    NEGATIVE,
    POSITIVE,
    area,
    dots,
    label,
    line,
    note,
    panel,
    segments,
)


def centres_for(values: ArrayLike) -> Floats:
    """Centres to try, as far to one side of the mean as to the other."""
    a = np.asarray(values, dtype=float)
    return round_steps(limits(a, 2 * a.mean() - a, margin=1 / 3), about=20)


def centre_scene(values: ArrayLike) -> Scene:
    """The deviations of the values from a centre c, beside the sum of their squares."""
    a = np.asarray(values, dtype=float)
    n, mean, rows = len(a), a.mean(), np.arange(len(a))
    least = (n - 1) * mlbook.sample_variance(a)
    centres = centres_for(a)
    xlim = limits(centres, margin=0.1)
    gaps = panel(xlabel="value", xlim=xlim, ylim=(-0.7, n + 0.4), yticks=[])
    gaps.spines["left"].set_visible(False)
    line(gaps, [mean, mean], [-0.7, n - 0.5], GRID, lw=1, ls="--")

    grid = np.linspace(centres[0], centres[-1], 61)
    sums = np.sum((a[:, None] - grid) ** 2, axis=0)
    bowl = panel(xlabel="centre c", ylabel="Σ(a − c)²", xlim=xlim)
    bowl.set_ylim(0, 1.1 * sums.max())
    line(bowl, grid, sums, INK)
    note(bowl, 0.5, 0.91, "n(ā − c)²", EXTRA)
    note(bowl, 0.5, 0.82, "Σ(a − ā)²", ACCENT)
    for axes in (gaps, bowl):
        axes.set_xticks(centres[[0, len(centres) // 2, -1]])

    def draw(c: float) -> str:
        total = np.sum((a - c) ** 2)
        segments(gaps, np.c_[np.full(n, c), rows], np.c_[a, rows], MUTED, lw=1.6)
        line(gaps, [c, c], [-0.7, n - 0.5], EXTRA)
        dots(gaps, a, rows, INK, ms=7)
        label(gaps, c, n, f"c = {c:g}", EXTRA)
        segments(bowl, [c, 0], [c, least], ACCENT, lw=7)
        segments(bowl, [c, least], [c, total], EXTRA, lw=7)
        dots(bowl, c, total, INK, ms=8)
        return (
            f"Sum of squares: {total:g} = {least:g} + {n * (mean - c) ** 2:g}. "
            f"Divided by {n - 1}, that is {total / (n - 1):.2f}."
        )

    return Scene([gaps, bowl], draw)


def estimates_scene(largest_n: int) -> Scene:
    """Estimates of a variance of 1 from many normal samples, each of n values."""
    draws = np.random.default_rng(0).normal(size=(10_000, largest_n))
    sizes = np.arange(1, largest_n + 1)
    about_truth = np.cumsum(draws**2, axis=1)  # column n − 1 uses the first n values
    about_mean = about_truth - np.cumsum(draws, axis=1) ** 2 / sizes
    edges = np.linspace(0, 3, 31)
    axes = panel(wide=True, xlabel="estimate of σ²", ylabel="how often", yticks=[])
    axes.set(xlim=(0, 3), ylim=(0, 1.3), xticks=[0, 1, 2, 3])
    line(axes, [1, 1], [0, 1.18], INK, lw=1, ls="--")
    label(axes, 1, 1.25, "true variance")

    def draw(n: int, ddof: int, known_mean: bool) -> str:
        estimates = (about_truth if known_mean else about_mean)[:, n - 1] / (n - ddof)
        counts, average = np.histogram(estimates, edges)[0], estimates.mean()
        heights = np.r_[0, np.repeat(counts / counts.max(), 2), 0]
        area(axes, np.repeat(edges, 2), heights, NEGATIVE, alpha=0.3)
        line(axes, [average, average], [0, 1.12], EXTRA)
        if average < 1.03:
            label(axes, average - 0.04, 1.08, "average", EXTRA, ha="right")
        else:
            label(axes, average + 0.06, 1.08, "average", EXTRA, ha="left")
        expected = (n if known_mean else n - 1) / (n - ddof)
        return f"These estimates average {average:.2f}. Theory says {expected:.2f}."

    return Scene([axes], draw)


def draw_products(x: ArrayLike, y: ArrayLike) -> None:
    """Each point's product of deviations, as the rectangle between it and the mean."""
    xs, ys = np.asarray(x, dtype=float), np.asarray(y, dtype=float)
    x0, y0 = xs.mean(), ys.mean()
    (left, right), (bottom, top) = limits(xs, margin=0.25), limits(ys, margin=0.25)
    axes = panel(xlabel="x", ylabel="y", xlim=(left, right), ylim=(bottom, top), box_aspect=1)
    segments(axes, [[left, y0], [x0, bottom]], [[right, y0], [x0, top]], GRID)
    aside, above = 0.05 * (right - left), 0.06 * (top - bottom)
    for u, v in zip(xs, ys, strict=True):
        product = (u - x0) * (v - y0)
        colour = POSITIVE if product > 0 else NEGATIVE if product < 0 else MUTED
        area(axes, [x0, u, u, x0], [y0, y0, v, v], colour)
        label(axes, u + aside, v + (above if v >= y0 else -above), f"{product:z.3g}", colour)
    dots(axes, xs, ys, INK, ms=6)


def units_scene() -> Scene:
    """A cloud with correlation exactly r, whose y is multiplied by b."""
    noise = mlbook.centre(np.random.default_rng(3).uniform(size=(60, 2)))
    x, other = mlbook.PCA(whiten=True).fit_transform(noise).T
    cloud = window((-3, 3), (-11, 11), xlabel="x", ylabel="y", aspect="auto")
    bars = panel(xlim=(-0.7, 1.7), ylim=(-4.3, 4.3), yticks=[-4, -1, 0, 1, 4])
    bars.set_xticks([0, 1], ["covariance", "correlation"])
    area(bars, [-0.7, 1.7, 1.7, -0.7], [-1, -1, 1, 1], MUTED, alpha=0.12)
    line(bars, [-0.7, 1.7], [0, 0], MUTED, lw=0.8)

    def draw(r: float, b: float) -> str:
        y = b * (r * x + np.sqrt(max(1 - r**2, 0)) * other)
        covariance, correlation = mlbook.covariance(x, y), mlbook.correlation(x, y)
        dots(cloud, x, y, INK, ms=4, alpha=0.7)
        segments(bars, [0, 0], [0, covariance], EXTRA, lw=36)
        segments(bars, [1, 0], [1, correlation], ACCENT, lw=36)
        return f"The covariance is {covariance:z.2f} and the correlation is {correlation:z.2f}."

    return Scene([cloud, bars], draw)

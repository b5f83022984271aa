"""Figures of many fits to many training sets, and of error curves."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes

from mlbook.arrays import Floats
from mlbook.bias_variance import bias_and_variance
from mlbook.figures.limits import Limits, limits
from mlbook.figures.scene import Scene
from mlbook.figures.style import (
    ACCENT,
    EXTRA,
    INK,
    MUTED,
    RUNS_OFF,
    THIRD,
    area,
    dots,
    label,
    line,
    note,
    panel,
)

SHOWN_FITS = 12


def _truth_panel(grid: Floats, truth: Floats, xlim: Limits, ylim: Limits) -> Axes:
    """The true curve. The wildest fits may leave the panel."""
    axes = panel(xlabel="x", ylabel="y", xlim=xlim, ylim=ylim)
    axes.locator_params(axis="x", nbins=3)
    line(axes, grid, truth, INK, lw=1.3, ls="--")
    note(axes, 0.21, 0.957, "truth", INK, ha="left")
    return axes


def draw_one_set(
    x: Floats, y: Floats, grid: Floats, truth: Floats, fits: Mapping[int, Floats]
) -> None:
    """One training set, under each of the polynomials fitted to it, by degree."""
    for degree, fit in fits.items():
        axes = _truth_panel(
            grid, truth, limits(grid, x, margin=0.015), limits(truth, y, margin=0.25)
        )
        dots(axes, x, y, MUTED, ms=4.5)
        line(axes, grid, fit, ACCENT, gid=RUNS_OFF)
        note(axes, 0.21, 0.88, f"degree {degree}", ACCENT, ha="left")


def fits_scene(
    grid: Floats, truth: Floats, noise: float, fits: Mapping[float, Floats], xlabel: str
) -> Scene:
    """Some of the fits for one setting, beside the stacked error of every setting."""
    averages = [fit.mean(axis=0) for fit in fits.values()]
    ylim = limits(truth - 2 * noise**0.5, truth + 2 * noise**0.5, averages, margin=0.14)
    curves = _truth_panel(grid, truth, limits(grid, margin=0.015), ylim)
    note(curves, 0.21, 0.88, "average fit", EXTRA, ha="left")
    note(curves, 0.21, 0.804, "single fits", ACCENT, ha="left")

    settings, places = list(fits), np.arange(len(fits))
    bias2, variance = np.transpose([bias_and_variance(fit, truth) for fit in fits.values()])
    levels = np.cumsum([np.zeros(len(fits)), np.full(len(fits), noise), bias2, variance], axis=0)
    top = 1.15 * levels.max()
    stack = panel(xlabel=xlabel, ylabel="test error", xlim=(-0.7, len(fits) - 0.3), ylim=(0, top))
    stack.set_xticks(places[::3], [f"{setting:g}" for setting in settings[::3]])
    parts = {"noise": MUTED, "bias²": EXTRA, "variance": ACCENT}
    for row, (name, colour) in enumerate(parts.items()):
        low, high = levels[row], levels[row + 1]
        corners = np.add.outer(places, [-0.4, -0.4, 0.4, 0.4])
        stack.fill(corners.T, [low, high, high, low], color=colour, alpha=0.4, lw=0)
        label(stack, places.mean(), top * (0.8 + 0.08 * row), name, colour)

    def draw(setting: float) -> str:
        at = settings.index(setting)
        # A gap after each fit lets one artist draw them all.
        shown = np.insert(fits[setting][:SHOWN_FITS], len(grid), np.nan, axis=1)
        across = np.tile([*grid, np.nan], len(shown))
        line(curves, across, shown, ACCENT, lw=0.8, alpha=0.45, gid=RUNS_OFF)
        line(curves, grid, averages[at], EXTRA, lw=2.4)
        line(curves, grid, truth, INK, lw=1.3, ls="--")  # again, or the fits would hide it
        for row, colour in enumerate(parts.values()):
            heights = levels[[row, row + 1, row + 1, row], at]
            area(stack, at + np.array([-0.4, -0.4, 0.4, 0.4]), heights, colour, alpha=1)
        return (
            f"Error {levels[-1, at]:.3f}: bias² {bias2[at]:.3f}, "
            f"variance {variance[at]:.3f}, noise {noise:.3f}."
        )

    return Scene([curves, stack], draw)


def draw_learning_curve(
    sizes: Sequence[int], train: Sequence[float], test: Sequence[float], noise: float, degree: int
) -> None:
    """Training and test error against the size of the training set."""
    axes = panel(
        title=f"degree {degree}", xlabel="training samples n", ylabel="error", xscale="log"
    )
    top = limits(0, 2.7 * noise, train, test, margin=0.15)[1]  # one scale for most degrees
    axes.set(xlim=(sizes[0] / 1.1, sizes[-1] * 1.1), ylim=(0, top), xticks=sizes)
    line(axes, [sizes[0], sizes[-1]], [noise, noise], MUTED, lw=1, ls="--")
    label(axes, sizes[0], noise + 0.04 * top, "noise", MUTED, ha="left")
    line(axes, sizes, test, INK)
    line(axes, sizes, train, THIRD)
    label(axes, sizes[-1], test[-1] + 0.08 * top, "test", INK, ha="right")
    label(axes, sizes[-1], max(train[-1] - 0.08 * top, 0.04 * top), "training", THIRD, ha="right")


def draw_double_descent(
    widths: Sequence[int], plain: Sequence[float], ridge: Sequence[float], n: int
) -> None:
    """Test error against the number of features, on both sides of the number of samples."""
    axes = panel(
        wide=True, xlabel="features p", ylabel="median test error", xscale="log", yscale="log"
    )
    bottom, top = np.exp(limits(np.log([plain, ridge]), margin=0.22))
    axes.set(xticks=[widths[0], n // 3, n, widths[-1]], ylim=(bottom, top))
    axes.set_xlim(limits(widths, n, margin=0))
    line(axes, [n, n], [bottom, max(plain) ** 0.6 * top**0.4], MUTED, lw=1, ls="--")
    label(axes, n, max(plain) ** 0.3 * top**0.7, "p = n", MUTED)
    line(axes, widths, plain, INK)
    line(axes, widths, ridge, THIRD)
    label(axes, 1.4 * n, max(plain) / 4, "no penalty", INK, ha="left")
    label(axes, 1.4 * n, 0.7 * min(ridge), "ridge", THIRD, ha="left")

"""Figures of many fits to many training sets, and of error curves."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes

from mlbook.arrays import Floats
from mlbook.bias_variance import bias_and_variance
from mlbook.figures.scene import Scene
from mlbook.figures.style import (
    ACCENT,
    EXTRA,
    INK,
    MUTED,
    THIRD,
    area,
    dots,
    label,
    line,
    panel,
)

SHOWN_FITS = 12


def _truth_panel(grid: Floats, truth: Floats) -> Axes:
    """The true curve, on a scale that leaves room for wild fits."""
    axes = panel(xlabel="x", ylabel="y", xlim=(-1.03, 1.03), ylim=(-2.3, 2.3), xticks=[-1, 0, 1])
    line(axes, grid, truth, INK, lw=1.3, ls="--")
    label(axes, -0.6, 2.1, "truth", INK, ha="left")
    return axes


def draw_one_set(
    x: Floats, y: Floats, grid: Floats, truth: Floats, fits: Mapping[int, Floats]
) -> None:
    """One training set, under each of the polynomials fitted to it, by degree."""
    for degree, fit in fits.items():
        axes = _truth_panel(grid, truth)
        dots(axes, x, y, MUTED, ms=4.5)
        line(axes, grid, fit, ACCENT)
        label(axes, -0.6, 1.75, f"degree {degree}", ACCENT, ha="left")


def fits_scene(
    grid: Floats, truth: Floats, noise: float, fits: Mapping[float, Floats], xlabel: str
) -> Scene:
    """Some of the fits for one setting, beside the stacked error of every setting."""
    curves = _truth_panel(grid, truth)
    label(curves, -0.6, 1.75, "average fit", EXTRA, ha="left")
    label(curves, -0.6, 1.4, "single fits", ACCENT, ha="left")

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
        shown = np.c_[fits[setting][:SHOWN_FITS], np.full(SHOWN_FITS, np.nan)]
        line(curves, np.tile([*grid, np.nan], SHOWN_FITS), shown, ACCENT, lw=0.8, alpha=0.45)
        line(curves, grid, fits[setting].mean(axis=0), EXTRA, lw=2.4)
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
    axes.set(xlim=(sizes[0] / 1.1, sizes[-1] * 1.1), ylim=(0, 0.5), xticks=sizes)
    line(axes, [sizes[0], sizes[-1]], [noise, noise], MUTED, lw=1, ls="--")
    label(axes, sizes[0], noise + 0.02, "noise", MUTED, ha="left")
    line(axes, sizes, test, INK)
    line(axes, sizes, train, THIRD)
    label(axes, sizes[-1], test[-1] + 0.04, "test", INK, ha="right")
    label(axes, sizes[-1], train[-1] - 0.04, "training", THIRD, ha="right")


def draw_double_descent(
    widths: Sequence[int], plain: Sequence[float], ridge: Sequence[float], n: int
) -> None:
    """Test error against the number of features, on both sides of the number of samples."""
    axes = panel(
        wide=True, xlabel="features p", ylabel="median test error", xscale="log", yscale="log"
    )
    axes.set(
        xlim=(widths[0], widths[-1]), ylim=(0.1, 3 * max(plain)), xticks=[widths[0], 10, n, 100]
    )
    line(axes, [n, n], [0.1, 1.5 * max(plain)], MUTED, lw=1, ls="--")
    label(axes, n, 2.1 * max(plain), "p = n", MUTED)
    line(axes, widths, plain, INK)
    line(axes, widths, ridge, THIRD)
    label(axes, 1.4 * n, max(plain) / 4, "no penalty", INK, ha="left")
    label(axes, 1.4 * n, 0.7 * min(ridge), "ridge", THIRD, ha="left")

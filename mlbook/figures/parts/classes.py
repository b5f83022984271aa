"""Labelled points, in a plane or projected onto a line."""

import numpy as np
from matplotlib.axes import Axes

from mlbook.arrays import Array, Floats
from mlbook.figures.style import ACCENT, EXTRA, NEGATIVE, POSITIVE, THIRD, dots, label, panel

CLASS_STYLES = ((NEGATIVE, "s"), (POSITIVE, "o"), (ACCENT, "^"), (EXTRA, "D"), (THIRD, "v"))


def class_dots(axes: Axes, X: Floats, y: Array, size: float = 4, alpha: float = 0.75) -> None:
    """Rows (x, y), with a colour and a shape for each of up to five classes."""
    for name, (colour, marker) in zip(np.unique(y), CLASS_STYLES, strict=False):
        rows = X[y == name]
        dots(axes, rows[:, 0], rows[:, 1], colour, marker=marker, ms=size, alpha=alpha)


def strips_panel(upper: str, lower: str) -> Axes:
    """Two named rows, for `strip` to fill."""
    axes = panel(xlabel="projection z, rescaled", xlim=(-1.1, 1.1), ylim=(-0.5, 1.7))
    axes.set(xticks=[], yticks=[])
    axes.spines["left"].set_visible(False)
    label(axes, 0, 1.45, upper)
    label(axes, 0, 0.45, lower)
    return axes


def strip(axes: Axes, z: Floats, y: Array, row: int) -> None:
    """Two classes' projections, stretched to fill row 1 (the upper) or row 0."""
    across = 2 * (z - z.min()) / np.ptp(z) - 1
    height = row + np.where(y == y.max(), 0.12, -0.12)
    class_dots(axes, np.column_stack([across, height]), y, size=7, alpha=0.5)


def scores_panel(title: str, reach: float) -> Axes:
    """For the first two coordinates of a projection."""
    limits = (-reach, reach)
    return panel(title=title, xlabel="z₁", ylabel="z₂", xlim=limits, ylim=limits)

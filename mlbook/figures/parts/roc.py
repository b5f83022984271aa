"""The unit square, and the curves and boxes that are drawn in it."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

import mlbook
from mlbook.figures.style import ACCENT, GRID, INK, area, line, panel


def unit_square(xlabel: str, ylabel: str, **settings: Any) -> Axes:
    """For one rate against another."""
    limits = (-0.03, 1.03)
    return panel(xlabel=xlabel, ylabel=ylabel, xlim=limits, ylim=limits, aspect="equal", **settings)


def roc_panel(**settings: Any) -> Axes:
    """The unit square, with the diagonal that a random score follows."""
    axes = unit_square("false positive rate", "true positive rate", **settings)
    line(axes, [0, 1], [0, 1], GRID, lw=1, ls="--")
    return axes


def shaded_curve(axes: Axes, labels: ArrayLike, scores: ArrayLike) -> None:
    """The ROC curve, with the area under it shaded."""
    fpr, tpr, _ = mlbook.roc_curve(labels, scores)
    area(axes, [*fpr, 1], [*tpr, 0], ACCENT, alpha=0.12)
    line(axes, fpr, tpr, INK)


def shade_boxes(axes: Axes, x: ArrayLike, y: ArrayLike, alpha: float) -> None:
    """The box of tied pairs that each sloping piece of a curve crosses, as one polygon."""
    xs, ys = np.repeat(x, 2), np.repeat(y, 2)
    area(axes, np.r_[xs[:-1], xs[:0:-1]], np.r_[ys[1:], ys[-2::-1]], ACCENT, alpha=alpha)

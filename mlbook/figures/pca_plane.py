"""Points in a plane, lines through it and shadows on them: the strokes of the PCA figures."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

import mlbook
from mlbook.arrays import Floats
from mlbook.figures.style import ACCENT, GRID, INK, MUTED, dots, line, panel, segments


def plane(reach: float, **settings: Any) -> Axes:
    """Equal scales about the origin, `reach` up and down and a little more to each side."""
    settings = {"xlabel": "feature 1", "ylabel": "feature 2", **settings}
    width = 1.17 * reach
    axes = panel(xlim=(-width, width), ylim=(-reach, reach), aspect="equal", **settings)
    segments(axes, [[-width, 0], [0, -reach]], [[width, 0], [0, reach]], GRID)
    return axes


def angle_panel(ylabel: str, top: float) -> Axes:
    """For a quantity that changes as w makes half a turn."""
    ticks = [0, 45, 90, 135, 180]
    return panel(
        xlabel="angle of w, in degrees", ylabel=ylabel, xlim=(-5, 185), ylim=(0, top), xticks=ticks
    )


def unit(degrees: ArrayLike) -> Floats:
    """The unit vector at this angle, or one a row for several angles."""
    radians = np.radians(degrees)
    return np.stack([np.cos(radians), np.sin(radians)], axis=-1)


def degrees_of(w: Floats) -> int:
    """The angle of the line along w, in 0..179."""
    return round(float(np.degrees(np.arctan2(w[1], w[0])))) % 180


def first_direction(X: Floats) -> Floats:
    direction: Floats = mlbook.axes_by_covariance(X).directions[0]
    return direction


def variance_along(X: Floats, directions: Floats) -> Floats:
    """The variance of the projections on each row of `directions`."""
    variances: Floats = np.var(X @ directions.T, axis=0, ddof=1)
    return variances


def whole_line(
    axes: Axes, w: Floats, color: str = ACCENT, through: ArrayLike = (0, 0), **style: Any
) -> None:
    """The line along the unit vector w, from edge to edge."""
    ends = np.asarray(through) + np.outer([-2, 2], w) * np.ptp(axes.get_xlim())
    line(axes, ends[:, 0], ends[:, 1], color, **{"lw": 1.4, **style})


def shadows(axes: Axes, centred: Floats, w: Floats, drop_color: str = MUTED) -> None:
    """The line along w, each point's projection on it, and the drop between the two."""
    feet = np.outer(centred @ w, w)
    whole_line(axes, w, lw=1)
    segments(axes, centred, feet, drop_color, lw=1.3)
    dots(axes, feet[:, 0], feet[:, 1], ACCENT, ms=6, marker="D")


def points(axes: Axes, X: Floats, color: str = INK, size: float = 6) -> None:
    dots(axes, X[:, 0], X[:, 1], color, ms=size)


def round_cloud(count: int) -> Floats:
    """Points spread like a sunflower's seeds, with mean 0 and covariance exactly I."""
    k = np.arange(count)
    seeds = mlbook.centre(np.sqrt(k + 0.5)[:, None] * unit(137.508 * k))
    return seeds @ np.linalg.inv(np.linalg.cholesky(mlbook.covariance_matrix(seeds))).T

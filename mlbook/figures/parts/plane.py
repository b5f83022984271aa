"""Points in a plane, lines through it and shadows on them."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from mlbook.arrays import Floats
from mlbook.figures.limits import Limits, limits
from mlbook.figures.style import ACCENT, GRID, INK, MUTED, RUNS_OFF, dots, line, panel, segments

_WIDER = 1.17  # a plane's width over its height


def reach_of(X: Floats, room: float = 1.25) -> float:
    """A `plane` that holds the rows of X, and their shadows on any line through the origin."""
    if X.shape[1] != 2:
        raise ValueError(f"This figure draws points with two features, not {X.shape[1]}.")
    # A point's shadows lie on the circle whose diameter joins it to the origin.
    furthest = (np.abs(X) + np.linalg.norm(X, axis=1, keepdims=True)) / 2
    return limits(0, furthest / [_WIDER, 1], margin=room - 1)[1]


def window(xlim: Limits, ylim: Limits, **settings: Any) -> Axes:
    """A part of the plane, with the two axes drawn faintly. Scales are equal unless set."""
    axes = panel(xlim=xlim, ylim=ylim, **{"aspect": "equal", **settings})
    segments(axes, [[xlim[0], 0], [0, ylim[0]]], [[xlim[1], 0], [0, ylim[1]]], GRID)
    return axes


def plane(reach: float, *, bare: bool = False, **settings: Any) -> Axes:
    """`reach` about the origin: a square if bare, else a little wider, to fill its frame."""
    width = reach if bare else _WIDER * reach
    settings = {"xlabel": "feature 1", "ylabel": "feature 2", **settings}
    return window((-width, width), (-reach, reach), bare=bare, **settings)


def angle_panel(ylabel: str, ylim: Limits, xlabel: str = "angle of w, in degrees") -> Axes:
    """For a quantity that changes as a direction makes half a turn."""
    ticks = [0, 45, 90, 135, 180]
    return panel(xlabel=xlabel, ylabel=ylabel, xlim=(-5, 185), ylim=ylim, xticks=ticks)


def whole_line(
    axes: Axes, w: Floats, color: str = ACCENT, through: ArrayLike = (0, 0), **style: Any
) -> None:
    """The line along the unit vector w, from edge to edge."""
    ends = np.asarray(through) + np.outer([-2, 2], w) * np.ptp(axes.get_xlim())
    line(axes, ends[:, 0], ends[:, 1], color, **{"lw": 1.4, "gid": RUNS_OFF, **style})


def shadows(axes: Axes, centred: Floats, w: Floats, drop_color: str = MUTED) -> None:
    """The line along w, each point's projection on it, and the drop between the two."""
    feet = np.outer(centred @ w, w)
    whole_line(axes, w, lw=1)
    segments(axes, centred, feet, drop_color, lw=1.3)
    dots(axes, feet[:, 0], feet[:, 1], ACCENT, ms=6, marker="D")


def points(axes: Axes, X: Floats, color: str = INK, size: float = 6) -> None:
    dots(axes, X[:, 0], X[:, 1], color, ms=size)

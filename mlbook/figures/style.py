"""The book's palette, and the few strokes that its figures are drawn with."""

from typing import Any

import matplotlib as mpl
import matplotlib.pyplot as plt
import numpy as np
from cycler import cycler
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from matplotlib.text import Text
from numpy.typing import ArrayLike

INK = "#22262e"
MUTED = "#6b7280"
GRID = "#d9dce1"
PAPER = "#fffefd"  # not pure white, so that a reader's own white is left alone in the dark theme
# Hues that stay apart under the common kinds of colour blindness.
POSITIVE = "#c8500a"
NEGATIVE = "#0b6fb0"
ACCENT = "#00805e"
EXTRA = "#a8478c"
THIRD = "#9a7400"

PALETTE = {
    "ink": INK,
    "muted": MUTED,
    "grid": GRID,
    "paper": PAPER,
    "positive": POSITIVE,
    "negative": NEGATIVE,
    "accent": ACCENT,
    "extra": EXTRA,
    "third": THIRD,
}

RUNS_OFF = "runs-off"  # the `gid` of a line that is meant to leave the axes

PANEL_WIDTH, WIDE_WIDTH = 3.7, 5.0  # inches: two panels fill the page's column, one fills a phone

mpl.rc("figure", figsize=(WIDE_WIDTH, 3.2), dpi=120, facecolor=PAPER, edgecolor=PAPER)
mpl.rc("figure.subplot", left=0.14, right=0.96, bottom=0.16, top=0.9)
mpl.rc("axes", facecolor="none", edgecolor=MUTED, labelcolor=INK, linewidth=0.8, titlesize=10)
mpl.rc("axes", prop_cycle=cycler(color=[NEGATIVE, POSITIVE, ACCENT, EXTRA, THIRD]))
mpl.rc("axes.spines", top=False, right=False)
mpl.rc("xtick", color=MUTED, labelsize=9)
mpl.rc("ytick", color=MUTED, labelsize=9)
mpl.rc("text", color=INK)
mpl.rc("grid", color=GRID)
mpl.rc("legend", frameon=False)
mpl.rc("lines", linewidth=1.8)
mpl.rc("svg", fonttype="none", hashsalt="mlbook")


def panel(*, wide: bool = False, height: float = 3.1, bare: bool = False, **settings: Any) -> Axes:
    """Axes on a small figure of their own. `settings` go to `Axes.set`; `bare` hides the frame."""
    width = WIDE_WIDTH if wide else PANEL_WIDTH
    # Fixed margins, because measuring the labels would cost more than drawing the figure.
    left, bottom = (0.1, 0.1) if bare else (0.66, 0.5)
    right, top = 0.14, 0.32 if "title" in settings else 0.14
    figure = plt.figure(figsize=(width, height))
    size = (width - left - right) / width, (height - bottom - top) / height
    axes = figure.add_axes((left / width, bottom / height, *size))
    axes.locator_params(nbins=5)
    axes.set(**settings)
    for axis in (axes.xaxis, axes.yaxis):
        if axis.get_scale() == "log":
            axis.set_major_formatter("{x:g}")  # the default is TeX, which is slow to lay out
            axis.set_minor_locator(mpl.ticker.NullLocator())
    if bare:
        axes.set_axis_off()
    return axes


def label(axes: Axes, x: float, y: float, text: str, color: str = INK, **style: Any) -> None:
    """One line of text, centred on (x, y) unless `ha` or `va` says otherwise."""
    style = {"ha": "center", "va": "center", "size": 9.5, **style}
    axes.add_artist(Text(x, y, text, color=color, clip_on=False, **style))


def note(axes: Axes, x: float, y: float, text: str, color: str = INK, **style: Any) -> None:
    """A label that stays put whatever the data: x and y run from 0 to 1 across the axes."""
    label(axes, x, y, text, color, transform=axes.transAxes, **style)


def line(axes: Axes, x: ArrayLike, y: ArrayLike, color: str = INK, **style: Any) -> None:
    """`Axes.plot` for one line, at a fraction of the cost. It leaves the limits as they are."""
    axes.add_artist(Line2D(np.ravel(x), np.ravel(y), color=color, **style))


def dots(axes: Axes, x: ArrayLike, y: ArrayLike, color: str = INK, **style: Any) -> None:
    """Points of one colour. `ms` sets their size and `marker` their shape."""
    line(axes, x, y, color, **{"marker": "o", "ms": 5, "mew": 0, "ls": "none", **style})


def segments(
    axes: Axes, starts: ArrayLike, ends: ArrayLike, color: str = MUTED, **style: Any
) -> None:
    """A segment from each row (x, y) of `starts` to the same row of `ends`, as one artist."""
    tails, heads = np.broadcast_arrays(np.atleast_2d(np.asarray(starts)), np.asarray(ends))
    path = np.stack([tails, heads, np.full(tails.shape, np.nan)], axis=1).reshape(-1, 2)
    line(axes, path[:, 0], path[:, 1], color, **{"lw": 1, "solid_capstyle": "butt", **style})


def area(axes: Axes, x: ArrayLike, y: ArrayLike, color: str, alpha: float = 0.2) -> None:
    """The filled polygon with these corners."""
    corners = np.column_stack([np.ravel(x), np.ravel(y)])
    axes.add_artist(Polygon(corners, facecolor=color, alpha=alpha, linewidth=0))


def arrow(axes: Axes, start: ArrayLike, end: ArrayLike, color: str = INK, lw: float = 1.8) -> None:
    """An arrow from `start` to `end`, for axes with equal scales."""
    tail, tip = (complex(*np.asarray(point, dtype=float)) for point in (start, end))
    head = min(0.035 * np.ptp(axes.get_xlim()), abs(tip - tail) / 2)
    barbs = tip - head * np.exp(1j * (np.angle(tip - tail) + np.array([0.45, -0.45])))
    path = np.array([tail, tip, barbs[0], tip, barbs[1]])
    line(axes, path.real, path.imag, color, lw=lw, solid_capstyle="round")

"""Figures of the distance from points to a line."""

import numpy as np
from matplotlib.axes import Axes

import mlbook
from mlbook.arrays import Floats
from mlbook.figures.parts.geometry import (
    angle_of,
    degrees_of,
    first_direction,
    round_cloud,
    unit,
    variance_along,
)
from mlbook.figures.parts.plane import (
    angle_panel,
    plane,
    points,
    reach_of,
    shadows,
    whole_line,
    window,
)
from mlbook.figures.scene import Scene
from mlbook.figures.style import (
    ACCENT,
    EXTRA,
    INK,
    MUTED,
    NEGATIVE,
    POSITIVE,
    area,
    arrow,
    dots,
    label,
    line,
    panel,
    segments,
)

# Each way to measure a miss, with the name, colour and dashes of the line that minimises it.
FITS = {
    "perpendicular": ("PCA", ACCENT, "-"),
    "vertical": ("y on x", NEGATIVE, "--"),
    "horizontal": ("x on y", POSITIVE, "-."),
}


def draw_triangle() -> None:
    """A point, its projection and the origin make a right triangle."""
    axes = panel(bare=True, height=2.4, xlim=(-0.6, 4.4), ylim=(-0.5, 2.7), aspect="equal")
    w, across = unit(15), unit(105)
    foot = 3.2 * w
    x = foot + 1.5 * across
    whole_line(axes, w, MUTED, lw=1)
    corner = foot + 0.2 * np.array([-w, across - w, across])
    line(axes, corner[:, 0], corner[:, 1], MUTED, lw=1)
    segments(axes, (0, 0), x, INK, lw=1.8)
    segments(axes, (0, 0), foot, ACCENT, lw=3)
    segments(axes, foot, x, EXTRA, lw=3)
    points(axes, np.array([[0, 0], x, foot]))
    label(axes, 0, -0.28, "mean", MUTED)
    label(axes, x[0], x[1] + 0.25, "sample")
    label(axes, foot[0] + 0.2, foot[1] - 0.3, "projection")
    label(axes, 1.15, 1.3, "fixed", ha="right")
    label(axes, 1.7, 0.15, "kept", ACCENT)
    label(axes, 3.05, 1.65, "lost", EXTRA, ha="left")


def budget_scene(X: Floats) -> Scene:
    """The variance along w and the squared distance to its line, stacked to a constant."""
    centred = mlbook.centre(X)
    total = np.trace(mlbook.covariance_matrix(X))
    reach = reach_of(centred)
    cloud, stack = plane(reach), angle_panel("sum of squares / (n − 1)", (0, 1.15 * total))
    points(cloud, centred)
    angles = np.linspace(0, 180, 61)
    kept = variance_along(X, unit(angles))
    area(stack, [*angles, 180, 0], [*kept, 0, 0], ACCENT, alpha=0.15)
    area(stack, [*angles, 180, 0], [*kept, total, total], EXTRA, alpha=0.15)
    line(stack, angles, kept, INK, lw=1)
    label(stack, 0, 1.07 * total, "variance", ACCENT, ha="left")
    label(stack, 180, 1.07 * total, "squared distance", EXTRA, ha="right")

    def draw(angle: int) -> str:
        w = unit(angle)
        variance = float(variance_along(X, w))
        distance = np.sum((centred - np.outer(centred @ w, w)) ** 2) / (len(X) - 1)
        shadows(cloud, centred, w, EXTRA)
        arrow(cloud, (0, 0), w * reach / 3, ACCENT, lw=2.6)
        segments(stack, (angle, 0), (angle, variance), ACCENT, lw=7)
        segments(stack, (angle, variance), (angle, variance + distance), EXTRA, lw=7)
        return (
            f"Variance {variance:.2f} + squared distance {distance:.2f} = {variance + distance:.2f}"
        )

    return Scene([cloud, stack], draw)


def _three_line_plane(reach: float) -> Axes:
    axes = plane(reach, xlabel="x", ylabel="y")
    # Steepest first, in the corner that no rising line reaches.
    for height, (name, colour, _) in zip((0.77, 0.62, 0.92), FITS.values(), strict=True):
        label(axes, -1.1 * reach, height * reach, name, colour, ha="left")
    return axes


def _three_lines(axes: Axes, centred: Floats, distance: str) -> dict[str, Floats]:
    """Draw the three fits and the misses of one of them, and return their directions."""
    C, w = mlbook.covariance_matrix(centred), first_direction(centred)
    along = {"perpendicular": w, "vertical": C[0], "horizontal": C[1]}
    for kind, (_, colour, dashes) in FITS.items():
        weight = 2.2 if kind == distance else 1.2
        whole_line(axes, unit(angle_of(along[kind])), colour, ls=dashes, lw=weight)
    # On its way to the line, a point keeps its coordinate along this vector.
    kept = {"perpendicular": w, "vertical": unit(0), "horizontal": unit(90)}[distance]
    feet = np.outer(centred @ kept, along[distance] / (along[distance] @ kept))
    segments(axes, centred, feet, FITS[distance][1], alpha=0.7)
    points(axes, centred, size=4.5)
    return along


def draw_three_lines(X: Floats) -> None:
    """PCA's line with its perpendicular misses, between the two regression lines."""
    centred = mlbook.centre(X)
    _three_lines(_three_line_plane(reach_of(centred)), centred, "perpendicular")


def three_lines_scene() -> Scene:
    """A cloud with unit variances and any correlation, and its three lines."""
    axes, cloud = _three_line_plane(2.4), round_cloud(24)

    def draw(r: float, distance: str) -> str:
        y = r * cloud[:, 0] + np.sqrt(max(0, 1 - r**2)) * cloud[:, 1]
        along = _three_lines(axes, np.column_stack([cloud[:, 0], y]), distance)
        slopes = {kind: rise / run for kind, (run, rise) in along.items()}
        return (
            f"Slopes: y on x {slopes['vertical']:.2f}, PCA {slopes['perpendicular']:.2f}, "
            f"x on y {slopes['horizontal']:.2f}."
        )

    return Scene([axes], draw)


def outlier_scene() -> Scene:
    """Forty points along a line, and one more that walks away from them."""
    cloud = round_cloud(40) @ np.array([1.2 * unit(30), 0.3 * unit(120)])
    axes = window((-6.7, 6.7), (-2.5, 9), xlabel="feature 1", ylabel="feature 2", title="")
    label(axes, -6.7, 9.55, "with the outlier", ACCENT, ha="left")
    label(axes, 6.7, 9.55, "without it", MUTED, ha="right")
    clean = first_direction(cloud)
    whole_line(axes, clean, MUTED, ls="--", lw=1)
    points(axes, cloud, size=3)

    def draw(distance: float) -> str:
        outlier = distance * unit(110)
        X = np.vstack([cloud, outlier])
        w = first_direction(X)
        whole_line(axes, w, through=X.mean(axis=0))
        dots(axes, outlier[0], outlier[1], EXTRA, ms=8)
        return f"One point in {len(X)} turns the line by {degrees_of(w) - degrees_of(clean)}°."

    return Scene([axes], draw)

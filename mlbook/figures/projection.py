"""Figures of inner products, changes of basis and quadratic forms."""

import numpy as np
from numpy.typing import ArrayLike

from mlbook.arrays import Floats
from mlbook.figures.limits import limits
from mlbook.figures.parts.geometry import CIRCLE, ORIGIN, angle_of, rotation, unit
from mlbook.figures.parts.plane import angle_panel, plane, window
from mlbook.figures.scene import Scene
from mlbook.figures.style import (
    ACCENT,
    EXTRA,
    GRID,
    INK,
    MUTED,
    NEGATIVE,
    POSITIVE,
    RUNS_OFF,
    area,
    arrow,
    dots,
    label,
    line,
    note,
    panel,
    segments,
)

# Where a unit step along each of the three axes lands on the page.
_ON_PAGE = np.array([[0.94, -0.14], [0.34, 0.38], [0.0, 0.91]])


def axis_and_angle(Q: Floats) -> tuple[Floats, float]:
    """The turn, in degrees, that carries the first two axes onto the first two columns of Q."""
    if Q.shape != (3, 3) or not np.allclose(Q.T @ Q, np.eye(3), atol=0.01):
        raise ValueError("The columns of Q must be three perpendicular unit vectors.")
    turn = np.column_stack([Q[:, :2], np.cross(Q[:, 0], Q[:, 1])])  # never a reflection
    axis = np.linalg.svd(turn - np.eye(3))[2][-1]  # the direction that it leaves alone
    sine = np.sum(np.cross(np.eye(3), axis) * turn) / 2
    angle = np.degrees(np.arctan2(sine, (np.trace(turn) - 1) / 2))
    return np.copysign(1, angle) * axis, abs(angle)


def _turn_about(axis: Floats, degrees: float) -> Floats:
    """Rodrigues' formula."""
    cross, angle = np.cross(np.eye(3), axis), np.radians(degrees)
    turn: Floats = np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross
    return turn


def flattening_scene(Q: Floats) -> Scene:
    """Points near the plane of Q's first two columns, on their way from x to Qᵀx."""
    axis, whole_turn = axis_and_angle(Q)
    space = panel(bare=True, xlim=(-7.2, 7.2), ylim=(-6, 6), aspect="equal")
    square = np.array([[-4, -4, 0], [4, -4, 0], [4, 4, 0], [-4, 4, 0], [-4, -4, 0]])
    floor = square @ _ON_PAGE
    line(space, floor[:, 0], floor[:, 1], MUTED, lw=0.8, ls="--")
    for tip, name in zip(np.diag([6.5, 8, 5.8]) @ _ON_PAGE, ("x₁", "x₂", "x₃"), strict=True):
        segments(space, ORIGIN, tip, MUTED)
        label(space, tip[0] + 0.5, tip[1] + 0.2, name, MUTED)
    side = panel(xlabel="first coordinate", ylabel="third coordinate", xlim=(-6, 6))
    side.set(ylim=(-5.5, 5.5), xticks=[-4, -2, 0, 2, 4], yticks=[-4, -2, 0, 2, 4])
    line(side, [-6, 6], [0, 0], GRID, lw=1)
    rng = np.random.default_rng(4)
    half, heights = rng.uniform(-3.7, 3.7, size=(14, 2)), rng.uniform(-1, 1, size=14)
    # Opposite points share their noise, so that no other plane fits better by chance.
    within, across = np.vstack([half, -half]), np.tile(heights, 2)

    def draw(theta: float, noise: float) -> str:
        turned = _turn_about(axis, whole_turn - theta)
        points = np.column_stack([within, noise * across]) @ turned.T
        sheet = square @ turned.T @ _ON_PAGE
        area(space, sheet[:, 0], sheet[:, 1], ACCENT, alpha=0.15)
        segments(space, points @ _ON_PAGE, (points * [1, 1, 0]) @ _ON_PAGE, POSITIVE, alpha=0.6)
        seen = points @ _ON_PAGE
        dots(space, seen[:, 0], seen[:, 1], NEGATIVE)
        segments(side, points[:, ::2], points[:, ::2] * [1, 0], POSITIVE, alpha=0.6)
        dots(side, points[:, 0], points[:, 2], NEGATIVE)
        lost = np.sum(points[:, 2] ** 2) / np.sum(points**2)
        return f"Dropping the third coordinate loses {lost:.1%} of the total squared length."

    return Scene([space, side], draw)


def basis_scene(point: ArrayLike) -> Scene:
    """One point and its two coordinates, in an orthonormal basis turned by `theta` degrees."""
    x = np.asarray(point, dtype=float)
    length = np.linalg.norm(x)
    reach = limits(0, length, 1.3, margin=0.165)[1]  # the unit vectors must fit too
    axes = plane(reach, bare=True)
    dots(axes, x[0], x[1], INK, ms=8)
    label(axes, x[0] + 0.095 * reach, x[1] + 0.07 * reach, "x")
    curves = angle_panel(
        "coordinate", limits(-length, length, margin=0.1), xlabel="angle θ, degrees"
    )
    line(curves, [-5, 185], [0, 0], GRID, lw=1)
    angles = range(0, 181, 3)
    coordinates = np.array([rotation(angle).T @ x for angle in angles])
    colours = (POSITIVE, NEGATIVE)
    for values, colour in zip(coordinates.T, colours, strict=True):
        line(curves, angles, values, colour)
    note(curves, 0.71, 0.91, "z₁ = w₁ᵀx", POSITIVE, ha="left")
    note(curves, 0.71, 0.82, "z₂ = w₂ᵀx", NEGATIVE, ha="left")

    def draw(theta: float) -> str:
        Q = rotation(theta)
        z = Q.T @ x
        segments(axes, -reach * Q.T, reach * Q.T, MUTED, lw=0.6)
        segments(axes, x, (Q * z).T, MUTED, ls="--")
        for j, (name, colour) in enumerate(zip(("w₁", "w₂"), colours, strict=True)):
            segments(axes, ORIGIN, z[j] * Q[:, j], colour, lw=6, alpha=0.3)
            arrow(axes, ORIGIN, Q[:, j], colour)
            left, up = max(1, 0.2 * reach) * Q[:, j] - 0.11 * reach * Q[:, 1 - j]
            label(axes, left, up, name, colour)
            dots(curves, theta, z[j], colour, ms=9)
        return f"z₁ = {z[0]:z.2f}, z₂ = {z[1]:z.2f}, and z₁² + z₂² = {z @ z:.2f}"

    return Scene([axes, curves], draw)


def quadratic_scene(C: Floats) -> Scene:
    """A unit vector w, its image Cw, and the value of wᵀCw as w turns."""
    half = CIRCLE[:37]
    forms = np.sum(half @ C * half, axis=1)
    x, y = np.vstack([1.3 * CIRCLE, half @ C.T, forms[:, None] * half]).T
    axes = window(limits(x, margin=0.18), limits(y, margin=0.16), bare=True)
    gap = 0.06 * np.ptp(axes.get_xlim())
    line(axes, CIRCLE[:, 0], CIRCLE[:, 1], MUTED, lw=1)
    values = angle_panel("wᵀCw", limits(0, forms, margin=0.08), xlabel="angle θ, degrees")
    line(values, np.linspace(0, 180, 37), forms, INK)

    def draw(theta: float) -> str:
        w, tangent = rotation(theta).T
        along, across = w @ C @ w, tangent @ C @ w
        segments(axes, ORIGIN, along * w, MUTED, ls="--")
        segments(axes, along * w, C @ w, POSITIVE, lw=2.4)
        arrow(axes, ORIGIN, w, ACCENT, lw=2.4)
        arrow(axes, ORIGIN, C @ w, EXTRA)
        away = gap * tangent * (1 if across > -1e-9 else -1)
        outside = max(np.hypot(along, across), 1.35) * unit(angle_of(C @ w))  # of the circle
        (wx, wy), (cx, cy) = 1.25 * w - away, outside + away
        label(axes, wx, wy, "w", ACCENT)
        label(axes, cx, cy, "Cw", EXTRA)
        steps = np.array([-14, 14])
        line(values, theta + steps, along + 2 * across * np.radians(steps), POSITIVE, gid=RUNS_OFF)
        dots(values, theta, along, ACCENT, ms=9)
        if abs(across) < 1e-9:
            return f"Cw = {along:.2f} w. This is an eigenvector, and the curve is flat."
        return f"wᵀCw = {along:.2f}. The part of Cw at right angles to w is {across:z.2f}."

    return Scene([axes, values], draw)

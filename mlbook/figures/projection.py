"""Figures of inner products, changes of basis and quadratic forms."""

import numpy as np
from numpy.typing import ArrayLike

from mlbook.arrays import Floats
from mlbook.figures.parts.geometry import CIRCLE, ORIGIN, rotation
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
    area,
    arrow,
    dots,
    label,
    line,
    panel,
    segments,
)

# Where a unit step along each of the three axes lands on the page.
_ON_PAGE = np.array([[0.94, -0.14], [0.34, 0.38], [0.0, 0.91]])


def _part_of_rotation(whole: Floats, degrees: float) -> Floats:
    """A turn by `degrees` about the axis of the 3-D rotation `whole` (Rodrigues' formula)."""
    cross = (whole - whole.T) * np.sqrt(2) / np.linalg.norm(whole - whole.T)
    angle = np.radians(degrees)
    turn: Floats = np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross
    return turn


def flattening_scene(Q: Floats) -> Scene:
    """Points near the plane of Q's first two columns, on their way from x to Qᵀx."""
    space = panel(bare=True, xlim=(-7.2, 7.2), ylim=(-6, 6), aspect="equal")
    square = np.array([[-4, -4, 0], [4, -4, 0], [4, 4, 0], [-4, 4, 0], [-4, -4, 0]])
    floor = square @ _ON_PAGE
    line(space, floor[:, 0], floor[:, 1], MUTED, lw=0.8, ls="--")
    for tip, name in zip(np.diag([6.5, 8, 5.8]) @ _ON_PAGE, ("x₁", "x₂", "x₃"), strict=True):
        segments(space, ORIGIN, tip, MUTED)
        label(space, tip[0] + 0.5, tip[1] + 0.2, name, MUTED)
    side = panel(xlabel="first coordinate", ylabel="third coordinate", xlim=(-6, 6), ylim=(-5, 5))
    side.set_xticks([-4, -2, 0, 2, 4])
    line(side, [-6, 6], [0, 0], GRID, lw=1)
    rng = np.random.default_rng(4)
    half, heights = rng.uniform(-3.7, 3.7, size=(14, 2)), rng.uniform(-1, 1, size=14)
    # Opposite points share their noise, so that no other plane fits better by chance.
    within, across = np.vstack([half, -half]), np.tile(heights, 2)

    def draw(theta: float, noise: float) -> str:
        turned = _part_of_rotation(Q.T, theta) @ Q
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
    axes = plane(4.2, bare=True)
    dots(axes, x[0], x[1], INK, ms=8)
    label(axes, x[0] + 0.4, x[1] + 0.3, "x")
    curves = angle_panel("coordinate", (-4, 4.4), xlabel="angle θ, degrees")
    line(curves, [-5, 185], [0, 0], GRID, lw=1)
    angles = range(0, 181, 3)
    coordinates = np.array([rotation(angle).T @ x for angle in angles])
    colours = (POSITIVE, NEGATIVE)
    for values, colour in zip(coordinates.T, colours, strict=True):
        line(curves, angles, values, colour)
    label(curves, 130, 3.6, "z₁ = w₁ᵀx", POSITIVE, ha="left")
    label(curves, 130, 2.8, "z₂ = w₂ᵀx", NEGATIVE, ha="left")

    def draw(theta: float) -> str:
        Q = rotation(theta)
        z = Q.T @ x
        segments(axes, -4.2 * Q.T, 4.2 * Q.T, MUTED, lw=0.6)
        segments(axes, x, (Q * z).T, MUTED, ls="--")
        for j, (name, colour) in enumerate(zip(("w₁", "w₂"), colours, strict=True)):
            segments(axes, ORIGIN, z[j] * Q[:, j], colour, lw=6, alpha=0.3)
            arrow(axes, ORIGIN, Q[:, j], colour)
            left, up = Q[:, j] - 0.45 * Q[:, 1 - j]
            label(axes, left, up, name, colour)
            dots(curves, theta, z[j], colour, ms=9)
        return f"z₁ = {z[0]:z.2f}, z₂ = {z[1]:z.2f}, and z₁² + z₂² = {z @ z:.2f}"

    return Scene([axes, curves], draw)


def quadratic_scene(C: Floats) -> Scene:
    """A unit vector w, its image Cw, and the value of wᵀCw as w turns."""
    top = np.linalg.eigvalsh(C)[-1]
    axes = window((-3.4, 4.4), (-2.6, 4.2), bare=True)
    line(axes, CIRCLE[:, 0], CIRCLE[:, 1], MUTED, lw=1)
    values = angle_panel("wᵀCw", (0, top + 0.5), xlabel="angle θ, degrees")
    half = CIRCLE[:37]
    line(values, np.linspace(0, 180, 37), np.sum(half @ C * half, axis=1), INK)

    def draw(theta: float) -> str:
        w, tangent = rotation(theta).T
        along, across = w @ C @ w, tangent @ C @ w
        segments(axes, ORIGIN, along * w, MUTED, ls="--")
        segments(axes, along * w, C @ w, POSITIVE, lw=2.4)
        arrow(axes, ORIGIN, w, ACCENT, lw=2.4)
        arrow(axes, ORIGIN, C @ w, EXTRA)
        away = 0.45 * tangent * (1 if across > -1e-9 else -1)
        (wx, wy), (cx, cy) = 1.25 * w - away, C @ w * max(1, 1.35 / np.linalg.norm(C @ w)) + away
        label(axes, wx, wy, "w", ACCENT)
        label(axes, cx, cy, "Cw", EXTRA)
        steps = np.array([-14, 14])
        line(values, theta + steps, along + 2 * across * np.radians(steps), POSITIVE)
        dots(values, theta, along, ACCENT, ms=9)
        if abs(across) < 1e-9:
            return f"Cw = {along:.2f} w. This is an eigenvector, and the curve is flat."
        return f"wᵀCw = {along:.2f}. The part of Cw at right angles to w is {across:z.2f}."

    return Scene([axes, values], draw)

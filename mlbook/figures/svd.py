"""Figures of the singular value decomposition, and of matrices at low rank."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

import mlbook
from mlbook.arrays import Floats
from mlbook.figures.limits import limits
from mlbook.figures.parts.geometry import CIRCLE, ORIGIN, angle_of, rotation
from mlbook.figures.parts.images import digit_row, photograph
from mlbook.figures.parts.plane import plane
from mlbook.figures.scene import Scene
from mlbook.figures.style import (
    ACCENT,
    INK,
    MUTED,
    NEGATIVE,
    PAPER,
    POSITIVE,
    area,
    arrow,
    dots,
    label,
    line,
    note,
    panel,
    segments,
)

_ARROW_COLOURS = (POSITIVE, NEGATIVE)


def _name_arrows(axes: Axes, places: Floats, names: tuple[str, str]) -> None:
    for (x, y), name, colour in zip(places, names, _ARROW_COLOURS, strict=True):
        label(axes, x, y, name, colour)


def circle_scene(matrix: ArrayLike) -> Scene:
    """The unit circle under Vᵀ, Σ and U in turn, for a 2 × 2 matrix."""
    A = np.asarray(matrix, dtype=float)
    if A.shape != (2, 2):
        raise ValueError(f"This figure draws a matrix of shape (2, 2), not {A.shape}.")
    _, sigma, Vt = np.linalg.svd(A)
    mirror = -1 if np.linalg.det(A) < 0 else 1  # U then turns the ellipse over as well
    v = mlbook.fix_signs(Vt)[0]
    first_turn, last_turn = -angle_of(v), angle_of(A @ v)
    V = rotation(-first_turn)
    reach = limits(0, 1, sigma, margin=0.3)[1]
    whole = plane(reach, bare=True)
    ellipse = CIRCLE @ A.T
    line(whole, ellipse[:, 0], ellipse[:, 1], MUTED, lw=1, ls="--")
    close = plane(1.5, bare=True)
    line(close, CIRCLE[:, 0], CIRCLE[:, 1], MUTED, lw=1)
    for axes, title in ((close, "the first turn, enlarged"), (whole, "all three factors")):
        label(axes, 0, axes.get_ylim()[0], title, MUTED, va="bottom", backgroundcolor=PAPER)
    area(close, CIRCLE[:, 0], CIRCLE[:, 1], ACCENT, alpha=0.15)
    segments(close, ORIGIN, V.T, MUTED, ls="--")
    _name_arrows(close, 1.18 * V.T, ("v₁", "v₂"))

    def draw(stage: float) -> str:
        first, stretch, last = np.clip(stage - np.arange(3), 0, 1)
        lengths = 1 + stretch * (sigma - 1)
        turn = rotation(first * first_turn)
        U = rotation(last * last_turn) * [1, 1 + last * (mirror - 1)]
        so_far = U @ np.diag(lengths) @ turn
        shape = CIRCLE @ so_far.T
        area(whole, shape[:, 0], shape[:, 1], ACCENT, alpha=0.15)
        for column, colour in zip(V.T, _ARROW_COLOURS, strict=True):
            arrow(close, ORIGIN, turn @ column, colour)
            arrow(whole, ORIGIN, so_far @ column, colour)
        if np.isclose(stage, 3):
            _name_arrows(whole, (U * (sigma + 0.15 * reach)).T, ("σ₁u₁", "σ₂u₂"))
            return (
                f"The circle is now an ellipse, with half-axes {sigma[0]:.2f} and {sigma[1]:.2f}."
            )
        if stage <= 1:
            return f"Vᵀ turns the two arrows onto the axes: {first * first_turn:z.0f}° so far."
        if stage <= 2:
            return f"Σ stretches the axes: by {lengths[0]:.2f} and {lengths[1]:.2f} so far."
        return f"U turns the ellipse into place: {last * last_turn:z.0f}° so far."

    return Scene([close, whole], draw)


def rank_scene(image: Floats) -> Scene:
    """An image rebuilt from its first k layers, beside its singular values."""
    U, sigma, Vt = np.linalg.svd(image, full_matrices=False)
    picture = panel(bare=True, xlim=(0, image.shape[1]), ylim=(0, image.shape[0]), aspect="equal")
    ranks = np.arange(1, len(sigma) + 1)
    shares = np.maximum(sigma / sigma[0], 1e-9)  # a log scale has no zero
    black, white = limits(image, margin=0)
    spectrum = panel(xlabel="layer j", ylabel="σⱼ / σ₁", yscale="log", xlim=(-3, len(sigma) + 3))
    spectrum.set_yticks([1e-6, 1e-3, 1], ["10⁻⁶", "10⁻³", "1"])
    spectrum.set_ylim(shares[-1] / 2, 2)
    line(spectrum, ranks, shares, MUTED)
    note(spectrum, 0.98, 0.95, "kept", ACCENT, ha="right")
    note(spectrum, 0.98, 0.86, "dropped", MUTED, ha="right")

    def draw(k: int) -> str:
        rebuilt = (U[:, :k] * sigma[:k]) @ Vt[:k]  # `low_rank` would redo the SVD
        photograph(picture, 255 * (rebuilt - black) / (white - black))
        line(spectrum, ranks[:k], shares[:k], ACCENT, lw=3)
        dots(spectrum, k, shares[k - 1], ACCENT, ms=8)
        stored = k * (sum(image.shape) + 1) / image.size
        error = np.linalg.norm(sigma[k:]) / np.linalg.norm(sigma)
        return f"Rank {k} stores {stored:.0%} as many numbers. Relative error: {error:.1%}."

    return Scene([picture, spectrum], draw)


def draw_digits(rows: Mapping[str, Floats]) -> None:
    """Rows of 8 × 8 digits with ink from 0 to 16, each row beside its name."""
    sheet = np.vstack([digit_row(X, margin=1) for X in rows.values()])
    height, width = sheet.shape
    axes = panel(bare=True, wide=True, height=1.9, xlim=(0, width), ylim=(0, height))
    axes.set_aspect("equal", anchor="E")
    photograph(axes, sheet.repeat(4, axis=0).repeat(4, axis=1))
    for row, name in enumerate(rows):
        label(axes, -2, height - 10 * row - 5, name, INK, ha="right")

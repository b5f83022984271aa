"""Figures of the variance along a direction."""

import numpy as np

import mlbook
from mlbook.arrays import Array, Floats
from mlbook.figures.limits import limits, round_steps
from mlbook.figures.parts.geometry import (
    degrees_of,
    first_direction,
    round_cloud,
    unit,
    variance_along,
)
from mlbook.figures.parts.plane import angle_panel, plane, points, reach_of, shadows, whole_line
from mlbook.figures.scene import Scene
from mlbook.figures.style import (
    ACCENT,
    EXTRA,
    GRID,
    INK,
    MUTED,
    NEGATIVE,
    POSITIVE,
    arrow,
    dots,
    label,
    line,
    note,
    panel,
    segments,
)


def draw_shadows(X: Floats, angles: list[float]) -> None:
    """The centred points and their projections, one panel for each direction."""
    centred = mlbook.centre(X)
    reach = reach_of(centred)
    for w in unit(angles):
        axes = plane(reach, title=f"variance of the shadows: {variance_along(X, w):.4g}")
        shadows(axes, centred, w)
        points(axes, centred)
        for number, (x, y) in enumerate(centred, start=1):
            outwards = reach / (10 if x > y else -10)  # Off the diagonal, where shadows fall.
            label(axes, x + outwards, y - outwards, str(number), MUTED)


def turning_scene(X: Floats) -> Scene:
    """w and Cw over the points, beside the variance at every angle."""
    centred, C = mlbook.centre(X), mlbook.covariance_matrix(X)
    reach = reach_of(centred, room=1.5)
    high, low = mlbook.eigen_axes(C).variances
    # w and Cw are not in the data's units, so they are sized to the panel.
    w_length, Cw_length = reach / 3.6, 0.9 * reach / np.linalg.norm(C, axis=0).max()
    cloud, curve = plane(reach), angle_panel("variance, wᵀCw", (0, 1.15 * high))
    points(cloud, centred)
    note(cloud, 0.975, 0.125, "w", ACCENT, ha="right", weight="bold")
    note(cloud, 0.975, 0.055, "Cw", EXTRA, ha="right", weight="bold")
    angles = np.linspace(0, 180, 61)
    segments(curve, [[-5, high], [-5, low]], [[185, high], [185, low]], GRID)
    label(curve, 180, 1.045 * high, f"λ₁ = {high:.4g}", MUTED, ha="right")
    label(curve, 0, low + 0.045 * high, f"λ₂ = {round(low, 9):z.4g}", MUTED, ha="left")
    line(curve, angles, variance_along(X, unit(angles)), INK)

    def draw(angle: int) -> str:
        w = unit(angle)
        variance = w @ C @ w
        shadows(cloud, centred, w)
        arrow(cloud, (0, 0), w_length * w, ACCENT, lw=2.6)
        arrow(cloud, (0, 0), Cw_length * C @ w, EXTRA)  # On top, since it can be the shorter.
        dots(curve, angle, variance, ACCENT, ms=10)
        if np.allclose(C @ w, variance * w, atol=1e-9 * high):
            return f"wᵀCw = {variance:.2f}. Cw lies along w: this is an eigenvector."
        return f"wᵀCw = {variance:.2f}. Turn w towards Cw and the variance grows."

    return Scene([cloud, curve], draw)


def means_for(X: Floats) -> Floats:
    """Places for either feature's mean: past its own, and well clear of the origin."""
    far = max(1.5 * np.abs(X.mean(axis=0)).max(), 3 * np.abs(mlbook.centre(X)).max())
    return round_steps((-far, far), about=24)


def centring_scene(X: Floats) -> Scene:
    """The same cloud with its mean moved, and the first direction with and without centring."""
    centred, best = mlbook.centre(X), first_direction(X)
    axes = plane(limits(0, means_for(X)[-1] + np.abs(centred), margin=0.06)[1], title="")
    note(axes, 0, 1.05, "centred", ACCENT, ha="left")
    note(axes, 1, 1.05, "not centred", EXTRA, ha="right")

    def draw(mean_1: float, mean_2: float) -> str:
        moved = centred + np.array([mean_1, mean_2])
        raw = mlbook.eigen_axes(moved.T @ moved).directions[0]
        whole_line(axes, best, ACCENT, through=(mean_1, mean_2))
        whole_line(axes, raw, EXTRA, ls="--")
        points(axes, moved, size=5)
        return (
            f"Centred: {degrees_of(best)}°, variance {variance_along(X, best):.2f}. "
            f"Not centred: {degrees_of(raw)}°, variance {variance_along(X, raw):.2f}."
        )

    return Scene([axes], draw)


def noise_scene() -> Scene:
    """Two classes that differ only in feature 2, while feature 1 is noise of any size."""
    blob = round_cloud(25)
    upper = np.repeat([True, False], len(blob))
    noise, signal = np.tile(blob[:, 0], 2), 0.2 * np.tile(blob[:, 1], 2) + np.where(upper, 1, -1)
    cloud = plane(3.6, xlabel="feature 1: noise", ylabel="feature 2: the class")
    strip = panel(xlabel="first component, z", xlim=(-4.2, 4.2), ylim=(-1, 2), yticks=[])
    strip.spines["left"].set_visible(False)
    label(strip, 0, 0.85, "positives", POSITIVE)
    label(strip, 0, 0.15, "negatives", NEGATIVE)

    def draw(spread: float) -> str:
        X = np.column_stack([spread * noise, signal])
        w = first_direction(X)
        whole_line(cloud, w)
        # The two rows touch, so that only their scores can set the classes apart.
        for rows, colour, height in ((upper, POSITIVE, 0.53), (~upper, NEGATIVE, 0.47)):
            points(cloud, X[rows], colour, size=4)
            dots(strip, X[rows] @ w, np.full(len(blob), height), colour, ms=7, alpha=0.5)
        if abs(w[1]) > abs(w[0]):
            return "The class has the larger variance, so the first component keeps it."
        return "The noise has the larger variance, so the first component loses the class."

    return Scene([cloud, strip], draw)


def draw_first_two(X: Floats, groups: Array) -> None:
    """The rows along the first two components, in up to three named groups."""
    Z = mlbook.PCA(2).fit_transform(X)
    reach = limits(0, np.abs(Z) * [1, 2.4], margin=0.08)[1]  # the panel is half as high as wide
    axes = panel(
        wide=True,
        xlabel="first component",
        ylabel="second component",
        xlim=(-reach, reach),
        ylim=(-0.5 * reach, 0.5 * reach),
        aspect="equal",
        height=2.8,
    )
    for name, colour, marker in zip(
        np.unique(groups), (NEGATIVE, POSITIVE, ACCENT), "os^", strict=False
    ):
        own = Z[groups == name]
        dots(axes, own[:, 0], own[:, 1], colour, ms=4, marker=marker)
        label(axes, own[:, 0].mean(), 0.44 * reach, str(name), colour)

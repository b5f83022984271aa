"""Figures of Fisher's criterion, of making classes round, and of shrinkage."""

from collections.abc import Mapping, Sequence

import numpy as np

import mlbook
from mlbook.arrays import Array, Floats
from mlbook.figures.limits import limits
from mlbook.figures.parts.classes import CLASS_STYLES, class_dots, scores_panel, strip, strips_panel
from mlbook.figures.parts.geometry import twin_clouds, unit
from mlbook.figures.parts.plane import angle_panel, plane, reach_of, whole_line
from mlbook.figures.scene import Scene
from mlbook.figures.style import (
    ACCENT,
    INK,
    MUTED,
    dots,
    label,
    line,
    panel,
    segments,
)
from mlbook.reduction.fisher import mean_gap


def draw_scores(scores: Mapping[str, tuple[Floats, Array]]) -> None:
    """A panel for each title: two coordinates, with the classes named in a corner."""
    for title, (Z, y) in scores.items():
        reach = limits(0, np.abs(Z), margin=0.2)[1]
        axes = scores_panel(title, reach)
        class_dots(axes, Z, y, size=3.5)
        for row, (name, (colour, _)) in enumerate(zip(np.unique(y), CLASS_STYLES, strict=False)):
            label(axes, reach, reach * (-0.62 - 0.13 * row), str(name), colour, ha="right")


def turning_scene(X: Floats, y: Array) -> Scene:
    """Two classes and their shadows on w, beside J at every angle."""
    centred, angles = mlbook.centre(X), np.arange(181)
    J = mlbook.fisher_criterion(unit(angles), X, y)
    cloud = plane(
        reach_of(centred, room=1.12), xlabel="feature 1, centred", ylabel="feature 2, centred"
    )
    class_dots(cloud, centred, y, size=6, alpha=0.35)
    curve = angle_panel("J(w)", (0, 1.1 * J.max()))
    line(curve, angles, J, INK)
    gap, within = mean_gap(X, y), mlbook.scatter_matrices(X, y).within

    def draw(angle: int) -> str:
        w = unit(angle)
        feet = np.outer(centred @ w, w)
        whole_line(cloud, w, lw=1)
        segments(cloud, centred, feet, MUTED, lw=0.6)
        class_dots(cloud, feet, y, size=7, alpha=0.85)
        dots(curve, angle, J[angle], ACCENT, ms=10)
        between, scatter = (w @ gap) ** 2, w @ within @ w
        return f"Squared gap {between:.2f}, scatter {scatter:.2f}, so J = {J[angle]:.2f}."

    return Scene([cloud, curve], draw)


def rounding_scene() -> Scene:
    """Slanted classes are made round, while the line that joins their means becomes the best."""
    axes_of_class, spreads = unit([45, 135]), np.array([1.7, 0.3])
    X, y = twin_clouds(spreads[:, None] * axes_of_class, [1.8, 0])
    cloud = plane(4.2)
    strips = strips_panel("along the line through the means", "along Fisher's direction")

    def draw(t: float) -> str:
        moved = X @ axes_of_class.T * spreads**-t @ axes_of_class
        gap = mean_gap(moved, y)
        best = mlbook.fisher_direction(moved, y)
        class_dots(cloud, moved, y)
        whole_line(cloud, gap / np.linalg.norm(gap), INK, ls="--")
        whole_line(cloud, best)
        strip(strips, moved @ gap, y, 1)
        strip(strips, moved @ best, y, 0)
        joined, fisher = mlbook.fisher_criterion([gap, best], moved, y)
        return f"Through the means (dashed), J = {joined:.3f}. Fisher's (solid), J = {fisher:.3f}."

    return Scene([cloud, strips], draw)


def shrinkage_scene(sizes: Sequence[int], alphas: Sequence[float]) -> Scene:
    """Two Gaussian classes in 40 correlated features, fitted on n rows and tried on new ones."""
    rng, p = np.random.default_rng(0), 40
    y = np.arange(max(sizes) + 1000) % 2
    noise = rng.normal(size=(len(y), p)) + rng.normal(size=(len(y), 3)) @ rng.normal(size=(3, p))
    X = noise + 0.6 * y[:, None]
    new_X, new_y = X[-1000:], y[-1000:]
    fits = {n: [mlbook.LDA(shrinkage=a).fit(X[:n], y[:n]) for a in alphas] for n in sizes}
    seen = {n: [fit.score(X[:n], y[:n]) for fit in fits[n]] for n in sizes}
    unseen = {n: [fit.score(new_X, new_y) for fit in fits[n]] for n in sizes}

    strips, steps = strips_panel("training rows", "new rows"), np.arange(len(alphas))
    curve = panel(xlabel="shrinkage α", ylabel="accuracy", xlim=(-0.4, steps[-1] + 0.4))
    curve.set_ylim(0.4, 1.03)
    curve.set_xticks(steps, [f"{alpha:g}" for alpha in alphas])
    label(curve, steps[-1], 0.49, "training rows", MUTED, ha="right")
    label(curve, steps[-1], 0.44, "new rows", ACCENT, ha="right")

    def draw(n: int, alpha: float) -> str:
        k = alphas.index(alpha)
        w, shown = fits[n][k].scalings_[:, 0], min(n, 80)
        w = w * np.sign(np.diff(fits[n][k].means_ @ w))
        strip(strips, X[:shown] @ w, y[:shown], 1)
        strip(strips, new_X[:80] @ w, new_y[:80], 0)
        line(curve, steps, seen[n], MUTED, ls="--")
        line(curve, steps, unseen[n], ACCENT)
        dots(curve, [k, k], [seen[n][k], unseen[n][k]], INK, ms=7)
        return f"Accuracy is {seen[n][k]:.2f} on the training rows, {unseen[n][k]:.2f} on new rows."

    return Scene([strips, curve], draw)

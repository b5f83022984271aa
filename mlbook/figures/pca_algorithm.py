"""Figures of PCA as a change of basis, and of its steps."""

import numpy as np

import mlbook
from mlbook.arrays import Floats
from mlbook.figures.limits import limits
from mlbook.figures.parts.geometry import CIRCLE, first_direction, unit
from mlbook.figures.parts.plane import plane, points, reach_of, shadows, whole_line, window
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

STEPS = ["data", "centre", "eigenvectors", "project", "rebuild"]


def diagonal_scene(X: Floats) -> Scene:
    """A basis that turns over the points, beside their covariance matrix in that basis."""
    centred, C = mlbook.centre(X), mlbook.covariance_matrix(X)
    reach = reach_of(centred)
    cloud = plane(reach)
    points(cloud, centred)
    table = panel(bare=True, title="PCPᵀ", xlim=(-0.9, 1.7), ylim=(1.6, -0.75), aspect="equal")
    for edge in (-0.5, 0.5, 1.5):
        segments(table, [[edge, -0.5], [-0.5, edge]], [[edge, 1.5], [1.5, edge]], GRID)
    for k, (name, colour) in enumerate((("w₁", ACCENT), ("w₂", NEGATIVE))):
        label(table, k, -0.62, name, colour)
        label(table, -0.66, k, name, colour)
    corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * 0.48 / np.sqrt(np.trace(C))

    def draw(angle: int) -> str:
        P = unit([angle, angle + 90])
        turned = P @ C @ P.T
        for w, name, colour in zip(P, ("w₁", "w₂"), (ACCENT, NEGATIVE), strict=True):
            whole_line(cloud, w, colour, lw=0.8)
            arrow(cloud, (0, 0), w * reach / 3, colour, lw=2.4)
            x, y = reach * (0.48 * w + 0.12 * np.array([-w[1], w[0]]))
            label(cloud, x, y, name, colour)
        for (row, column), value in np.ndenumerate(turned):
            square = corners * np.sqrt(abs(value)) + (column, row)
            colour = (ACCENT, NEGATIVE)[row] if row == column else EXTRA
            area(table, square[:, 0], square[:, 1], colour, alpha=0.3)
            label(table, column, row, f"{value:z.2f}", size=12)
        if abs(turned[0, 1]) < 1e-9 * np.trace(C):
            return f"Diagonal: these are eigenvectors. The trace is {np.trace(turned):.2f}."
        return f"The covariance is {turned[0, 1]:.2f}. The trace is {np.trace(turned):.2f}."

    return Scene([cloud, table], draw)


def steps_scene(X: Floats) -> Scene:
    """The points after each step of the algorithm."""
    pca = mlbook.PCA().fit(X)
    centred, w = X - pca.mean_, pca.components_[0]
    rebuilt = np.outer(centred @ w, w) + pca.mean_
    tips = pca.components_ * np.sqrt(pca.explained_variance_)[:, None]
    x, y = np.vstack([X, centred, rebuilt, rebuilt - pca.mean_, tips]).T
    axes = window(limits(x, margin=0.3), limits(y, margin=0.125))
    axes.set(xlabel="feature 1", ylabel="feature 2")
    axes.locator_params(nbins=6)

    def draw(step: str) -> str:
        match step:
            case "data":
                points(axes, X)
                dots(axes, pca.mean_[0], pca.mean_[1], ACCENT, ms=8, marker="X")
                return f"The cross marks the mean, ({pca.mean_[0]:.4g}, {pca.mean_[1]:.4g})."
            case "centre":
                segments(axes, X, centred, GRID)
                points(axes, X, GRID)
                points(axes, centred)
                return "Subtract the mean. The cloud moves and keeps its shape."
            case "eigenvectors":
                points(axes, centred)
                for tip, colour in zip(tips, (ACCENT, NEGATIVE), strict=False):
                    arrow(axes, (0, 0), tip, colour)
                return "Each arrow is an eigenvector of C, drawn one standard deviation long."
            case "project":
                shadows(axes, centred, w)
                points(axes, centred)
                return "Keep d = 1. Each point becomes one number: its place along the line."
            case _:
                whole_line(axes, w, through=pca.mean_, lw=1)
                segments(axes, X, rebuilt, EXTRA, lw=1.3)
                points(axes, X)
                points(axes, rebuilt, ACCENT)
                return "Go back along the line and add the mean. The gaps to the data are lost."

    return Scene([axes], draw)


def draw_whitening(X: Floats) -> None:
    """The first two scores, before and after each is scaled to variance 1."""
    for whiten, title in ((False, "scores"), (True, "whitened scores")):
        Z = mlbook.PCA(2, whiten=whiten).fit_transform(X)
        axes = plane(reach_of(Z, room=1.05), title=title)
        axes.set(xlabel="first component", ylabel="second component")
        points(axes, Z, ACCENT, size=3.5)


def power_scene(X: Floats, most: int) -> Scene:
    """Up to `most` steps of power iteration, with X's eigenvectors and any ratio of eigenvalues."""
    best = first_direction(X)
    start, other = unit(120), np.array([-best[1], best[0]])
    circle = plane(1.25, xticks=[-1, 0, 1], yticks=[-1, 0, 1])
    line(circle, CIRCLE[:, 0], CIRCLE[:, 1], GRID, lw=1)
    whole_line(circle, best, ACCENT, ls="--", lw=1)
    label(circle, 1.3 * best[0] + 0.22, 1.3 * best[1] - 0.05, "w₁", ACCENT)
    progress = panel(
        xlabel="steps k", ylabel="angle to w₁, in degrees", xlim=(-0.5, most + 0.5), ylim=(-4, 94)
    )
    progress.set_xticks(range(0, most + 1, 2))

    def draw(k: int, ratio: float) -> str:
        C = np.outer(best, best) + ratio * np.outer(other, other)
        path = np.array([np.linalg.matrix_power(C, j) @ start for j in range(most + 1)])
        path /= np.linalg.norm(path, axis=1, keepdims=True)
        angles = np.degrees(np.arctan2(np.abs(path @ other), np.abs(path @ best)))
        segments(circle, (0, 0), path[: k + 1], MUTED, alpha=0.6)
        arrow(circle, (0, 0), path[k], POSITIVE, lw=2.4)
        line(progress, np.arange(most + 1), angles, INK, lw=1.2)
        points(progress, np.array([[k, angles[k]]]), POSITIVE, size=9)
        return f"At step {k}, the vector is {angles[k]:.1f}° from w₁."

    return Scene([circle, progress], draw)

"""Figures that put PCA and LDA on the same data."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes

import mlbook
from mlbook.arrays import Array, Floats
from mlbook.figures.limits import limits
from mlbook.figures.parts.classes import class_dots, scores_panel, strip, strips_panel
from mlbook.figures.parts.geometry import first_direction, twin_clouds, unit
from mlbook.figures.parts.plane import plane, reach_of, whole_line
from mlbook.figures.scene import Scene
from mlbook.figures.style import ACCENT, EXTRA, label


def _named_plane(reach: float, **settings: Any) -> Axes:
    axes = plane(reach, **settings)
    label(axes, -1.12 * reach, 0.9 * reach, "PCA: dashed", EXTRA, ha="left")
    label(axes, -1.12 * reach, 0.74 * reach, "LDA: solid", ACCENT, ha="left")
    return axes


def _both_directions(axes: Axes, X: Floats, y: Array) -> tuple[Floats, Floats]:
    """Draw two centred classes with PCA's direction and LDA's, and return the directions."""
    pca, lda = first_direction(X), mlbook.fisher_direction(X, y)
    class_dots(axes, X, y, size=3.5)
    whole_line(axes, lda, ACCENT)
    whole_line(axes, pca, EXTRA, ls="--")
    return pca, lda


def draw_directions(data_sets: Mapping[str, Floats], y: Array) -> None:
    """A panel for each title."""
    for title, X in data_sets.items():
        centred = mlbook.centre(X)
        _both_directions(_named_plane(reach_of(centred, room=1.04), title=title), centred, y)


def parting_scene() -> Scene:
    """Two long classes, whose means can be moved apart in any direction."""
    cloud = _named_plane(6.2)
    strips = strips_panel("along PCA's direction", "along LDA's direction")

    def draw(angle: int, gap: float) -> str:
        X, y = twin_clouds(np.diag([2, 0.4]), gap * unit(angle))
        pca, lda = _both_directions(cloud, X, y)
        strip(strips, X @ pca, y, 1)
        strip(strips, X @ lda, y, 0)
        between = np.degrees(np.arccos(np.clip(np.abs(pca @ lda), 0, 1)))
        by_pca, by_lda = (mlbook.auc(y, (X @ w).round(9)) for w in (pca, lda))
        return (
            f"The directions are {between:.0f}° apart. "
            f"AUC is {by_pca:.2f} along PCA's and {by_lda:.2f} along LDA's."
        )

    return Scene([cloud, strips], draw)


def rescaling_scene(X: Floats, y: Array, column: int, factors: Sequence[float]) -> Scene:
    """Both projections, each scaled to unit variance, as one feature is multiplied by c."""
    at_first = [mlbook.PCA(2).fit_transform(X), mlbook.LDA(2).fit_transform(X, y)]

    pictures, readouts = {}, {}
    for c in factors:
        scaled = X.astype(float)
        scaled[:, column] *= c
        pca, lda = mlbook.PCA(2).fit(scaled), mlbook.LDA(2).fit(scaled, y)
        Z = np.array([pca.transform(scaled), lda.transform(scaled)])
        signs = np.sign(np.sum(Z * at_first, axis=1, keepdims=True))  # or it would flip at random
        pictures[c] = Z * signs / Z.std(axis=1, keepdims=True)
        readouts[c] = (
            f"This feature is {pca.components_[0, column] ** 2:.0%} of PCA's first direction. "
            f"LDA's first eigenvalue is {lda.eigenvalues_[0]:.2f}."
        )
    reach = limits(0, *map(np.abs, pictures.values()))[1]
    panels = [scores_panel("PCA", reach), scores_panel("LDA", reach)]

    def draw(c: float) -> str:
        for axes, Z in zip(panels, pictures[c], strict=True):
            class_dots(axes, Z, y, size=3.5)
        return readouts[c]

    return Scene(panels, draw)

"""Widgets that put PCA and LDA on the same data."""

from mlbook.arrays import Array, Floats
from mlbook.figures.pca_vs_lda import parting_scene, rescaling_scene
from mlbook.widgets.controls import Widget, explore, ladder, slider


def move_the_means() -> Widget:
    return explore(
        parting_scene(),
        gap=slider("gap length", 2.5, 0.5, 6.1, 0.2),
        angle=slider("gap angle", 90, 0, 90, 5),
    )


def rescale_a_feature(X: Floats, y: Array, column: int) -> Widget:
    factors = [0.01, 0.1, 0.5, 1, 1.5, 2, 3, 5, 10, 100]
    return explore(rescaling_scene(X, y, column, factors), c=ladder("factor c", 1, factors))

"""Widgets for linear discriminant analysis."""

from mlbook.arrays import Array, Floats
from mlbook.figures.lda import rounding_scene, shrinkage_scene, turning_scene
from mlbook.widgets.controls import Widget, explore, ladder, slider


def turn_the_direction(X: Floats, y: Array) -> Widget:
    return explore(turning_scene(X, y), angle=slider("angle of w", 0, 0, 180))


def round_the_classes() -> Widget:
    return explore(rounding_scene(), t=slider("roundness", 0, 0, 1, 0.05))


def shrink_the_scatter() -> Widget:
    sizes, alphas = [20, 30, 44, 60, 100, 400], [0, 0.01, 0.03, 0.1, 0.3, 0.6, 0.9, 1]
    return explore(
        shrinkage_scene(sizes, alphas),
        alpha=ladder("shrinkage α", 0, alphas),
        n=ladder("rows n", 44, sizes),
    )

"""Widgets for PCA as a change of basis, and for its steps."""

from mlbook.arrays import Floats
from mlbook.figures.pca_algorithm import STEPS, diagonal_scene, power_scene, steps_scene
from mlbook.widgets.controls import Widget, choice, explore, slider


def turn_the_basis(X: Floats) -> Widget:
    return explore(diagonal_scene(X), angle=slider("angle of w₁", 0, 0, 180, 5))


def walk_the_steps(X: Floats) -> Widget:
    return explore(steps_scene(X), step=choice("step", STEPS))


def iterate(X: Floats) -> Widget:
    most = 12
    return explore(
        power_scene(X, most),
        k=slider("steps k", 2, 0, most),
        ratio=slider("ratio λ₂/λ₁", 0.5, 0.1, 1, 0.05),
    )

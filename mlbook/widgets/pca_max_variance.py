"""Widgets for the variance along a direction."""

from mlbook.arrays import Floats
from mlbook.figures.pca_max_variance import centring_scene, noise_scene, turning_scene
from mlbook.widgets.controls import Widget, explore, slider


def turn_the_direction(X: Floats) -> Widget:
    return explore(turning_scene(X), angle=slider("angle of w", 0, 0, 180, 5))


def move_the_cloud(X: Floats) -> Widget:
    return explore(
        centring_scene(X),
        mean_1=slider("mean of feature 1", 3, -6, 6, 0.5),
        mean_2=slider("mean of feature 2", 4, -6, 6, 0.5),
    )


def raise_the_noise() -> Widget:
    return explore(noise_scene(), spread=slider("standard deviation of the noise", 0.5, 0, 2, 0.1))

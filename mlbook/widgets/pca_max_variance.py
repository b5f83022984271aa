"""Widgets for the variance along a direction."""

from mlbook.arrays import Floats
from mlbook.figures.pca_max_variance import centring_scene, means_for, noise_scene, turning_scene
from mlbook.widgets.controls import Widget, explore, slider, slider_over


def turn_the_direction(X: Floats) -> Widget:
    return explore(turning_scene(X), angle=slider("angle of w", 0, 0, 180, 5))


def move_the_cloud(X: Floats) -> Widget:
    (first, second), means = X.mean(axis=0), means_for(X)
    return explore(
        centring_scene(X),
        mean_1=slider_over("mean of feature 1", first, means),
        mean_2=slider_over("mean of feature 2", second, means),
    )


def raise_the_noise() -> Widget:
    return explore(noise_scene(), spread=slider("standard deviation of the noise", 0.5, 0, 2, 0.1))

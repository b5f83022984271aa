"""Widgets for bias and variance."""

from collections.abc import Mapping

from mlbook.arrays import Floats
from mlbook.figures.bias_variance import fits_scene
from mlbook.widgets.controls import Widget, explore, ladder


def compare_the_fits(
    grid: Floats, truth: Floats, noise: float, fits: Mapping[float, Floats], name: str
) -> Widget:
    """`fits` maps each value of the setting `name` to predictions, one training set a row."""
    settings = list(fits)
    scene = fits_scene(grid, truth, noise, fits, name)
    return explore(scene, setting=ladder(name, settings[1], settings))

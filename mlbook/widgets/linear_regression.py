"""Widgets for a line's loss, collinearity and leverage."""

from mlbook.arrays import Floats
from mlbook.figures.linear_regression import (
    collinear_scene,
    leverage_scene,
    lines_to_try,
    loss_scene,
    places_to_try,
)
from mlbook.widgets.controls import Widget, explore, ladder, slider_over


def move_the_line(x: Floats, y: Floats) -> Widget:
    intercepts, slopes = lines_to_try(x, y)
    w0, w1 = slider_over("intercept w₀", y.mean(), intercepts), slider_over("slope w₁", 0, slopes)
    return explore(loss_scene(x, y), w0=w0, w1=w1)


def correlate_the_features() -> Widget:
    rho = ladder("correlation ρ", 0.9, [0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99])
    return explore(collinear_scene(), rho=rho)


def add_an_outlier(x: Floats, y: Floats) -> Widget:
    places, heights = places_to_try(x, y)
    place = slider_over("its x", x.mean(), places)
    height = slider_over("height over the dashes", heights[0], heights)
    return explore(leverage_scene(x, y), place=place, height=height)

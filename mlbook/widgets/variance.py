"""Widgets for variance, its divisor, and covariance."""

from numpy.typing import ArrayLike

from mlbook.figures.variance import centre_scene, centres_for, estimates_scene, units_scene
from mlbook.widgets.controls import Widget, choice, explore, ladder, slider, slider_over, toggle


def move_the_centre(values: ArrayLike) -> Widget:
    return explore(centre_scene(values), c=slider_over("centre c", 1, centres_for(values)))


def choose_the_divisor() -> Widget:
    largest_n = 20
    return explore(
        estimates_scene(largest_n),
        n=slider("sample size n", 4, 2, largest_n),
        ddof=choice("divide by", {"n": 0, "n − 1": 1}),
        known_mean=toggle("measure from μ"),
    )


def change_the_units() -> Widget:
    return explore(
        units_scene(),
        b=ladder("multiply y by b", 1, [0.5, 1, 2, 3, 4]),
        r=slider("correlation r", 0.8, -1, 1, 0.1),
    )

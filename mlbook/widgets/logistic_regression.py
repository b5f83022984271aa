"""Widgets for the loss, the solvers and the penalty of logistic regression."""

from mlbook.arrays import Array, Floats
from mlbook.figures.logistic_regression import (
    REACH,
    STRENGTHS,
    penalty_scene,
    race_scene,
    two_losses_scene,
)
from mlbook.widgets.controls import Widget, explore, ladder, slider


def start_wrong(x: Floats, y: Array) -> Widget:
    return explore(two_losses_scene(x, y), start=slider("starting w", -6, -REACH, REACH))


def race_the_solvers(x: Floats, y: Array) -> Widget:
    return explore(
        race_scene(x, y), t=ladder("steps t", 3, [0, 1, 2, 3, 5, 10, 30, 100, 300, 1000])
    )


def loosen_the_penalty(x: Floats, y: Array) -> Widget:
    return explore(penalty_scene(x, y), C=ladder("inverse penalty C", 100, STRENGTHS))

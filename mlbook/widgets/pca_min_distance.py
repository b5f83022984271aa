"""Widgets for the distance from points to a line."""

from mlbook.arrays import Floats
from mlbook.figures.pca_min_distance import FITS, budget_scene, outlier_scene, three_lines_scene
from mlbook.widgets.controls import Widget, choice, explore, slider


def share_the_total(X: Floats) -> Widget:
    return explore(budget_scene(X), angle=slider("angle of w", 100, 0, 180, 5))


def compare_three_lines() -> Widget:
    return explore(
        three_lines_scene(),
        r=slider("correlation r", 0.6, 0.1, 1, 0.05),
        distance=choice("distances shown", list(FITS)),
    )


def drag_the_outlier() -> Widget:
    return explore(outlier_scene(), distance=slider("distance of the outlier", 3, 0, 9, 0.5))

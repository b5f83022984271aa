"""Widgets for thresholds and the ROC curve."""

from numpy.typing import ArrayLike

from mlbook.figures.roc_curve import cost_scene, overlap_scene, threshold_scene
from mlbook.widgets.controls import Widget, explore, ladder, slider


def move_the_threshold(labels: ArrayLike, scores: ArrayLike) -> Widget:
    return explore(threshold_scene(labels, scores), t=slider("threshold t", 0.7, 0, 1, 0.05))


def move_the_classes() -> Widget:
    return explore(
        overlap_scene(),
        gap=slider("gap between the means", 1.5, 0, 3, 0.1),
        ratio=ladder("negatives per positive, e′/e", 1, [1, 2, 5, 10, 20, 50]),
    )


def price_the_mistakes(labels: ArrayLike, scores: ArrayLike) -> Widget:
    costs = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50]
    return explore(cost_scene(labels, scores), miss_cost=ladder("cost of a miss, a", 1, costs))

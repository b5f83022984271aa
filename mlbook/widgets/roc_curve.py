"""Widgets for thresholds and the ROC curve."""

from numpy.typing import ArrayLike

from mlbook.figures.roc_curve import cost_scene, overlap_scene, threshold_scene, thresholds_for
from mlbook.widgets.controls import Widget, explore, ladder, slider, slider_over


def move_the_threshold(labels: ArrayLike, scores: ArrayLike) -> Widget:
    steps = thresholds_for(scores)
    t = slider_over("threshold t", steps[round(0.7 * (len(steps) - 1))], steps)
    return explore(threshold_scene(labels, scores), t=t)


def move_the_classes() -> Widget:
    return explore(
        overlap_scene(),
        gap=slider("gap between the means", 1.5, 0, 3, 0.1),
        ratio=ladder("negatives per positive, e′/e", 1, [1, 2, 5, 10, 20, 50]),
    )


def price_the_mistakes(labels: ArrayLike, scores: ArrayLike) -> Widget:
    costs = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50]
    return explore(cost_scene(labels, scores), miss_cost=ladder("cost of a miss, a", 1, costs))

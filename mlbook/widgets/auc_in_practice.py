"""Widgets for AUC in practice."""

from mlbook.arrays import Array, Floats
from mlbook.figures.auc_in_practice import (
    Correction,
    bins_scene,
    imbalance_scene,
    sampling_scene,
    shifts_for,
    users_scene,
)
from mlbook.widgets.controls import Widget, choice, explore, ladder, slider_over, toggle


def shift_one_user(labels: Array, scores: Floats, users: Array) -> Widget:
    shift = slider_over(f"shift of user {min(users)}", 0, shifts_for(scores))
    return explore(users_scene(labels, scores, users), shift=shift)


def drop_the_negatives(labels: Array, rates: Floats, correct: Correction) -> Widget:
    return explore(
        sampling_scene(labels, rates, correct),
        w=ladder("share of negatives kept, w", 0.1, [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1]),
        corrected=toggle("apply the correction"),
    )


def multiply_the_negatives(labels: Array, scores: Floats) -> Widget:
    return explore(
        imbalance_scene(labels, scores),
        k=ladder("weight of a negative, k", 1, [0.1, 0.3, 1, 3, 10, 30, 100]),
    )


def bin_the_scores(labels: Array, scores: Floats) -> Widget:
    return explore(
        bins_scene(labels, scores),
        bins=ladder("number of bins B", 5, [1, 2, 3, 5, 10, 20, 50, 100]),
        equal_counts=choice("bins", {"equal widths": False, "equal counts": True}),
    )

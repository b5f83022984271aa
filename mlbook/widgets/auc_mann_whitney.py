"""Widgets for AUC as strips, as pairs and as a test statistic."""

import numpy as np
from numpy.typing import ArrayLike

from mlbook.figures.auc_mann_whitney import null_scene, pair_grid_scene, shifts_for, strip_scene
from mlbook.widgets.controls import Widget, explore, slider, slider_over


def add_the_strips(labels: ArrayLike, scores: ArrayLike) -> Widget:
    e = int(np.sum(np.asarray(labels) == 1))
    return explore(strip_scene(labels, scores), i=slider("positive i", min(3, e), 1, e))


def count_the_pairs(positives: ArrayLike, negatives: ArrayLike) -> Widget:
    shift = slider_over("add δ to each positive", 0, shifts_for(positives, negatives))
    return explore(pair_grid_scene(positives, negatives), shift=shift)


def grow_the_sample(observed_auc: float, e: int = 4, e_neg: int = 5) -> Widget:
    """From e positives and `e_neg` negatives up to five times as many."""
    n = int(e + e_neg)
    return explore(null_scene(observed_auc, e / n), n=slider("sample size n", n, n, 5 * n, n))

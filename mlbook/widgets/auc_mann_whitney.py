"""Widgets for AUC as strips, as pairs and as a test statistic."""

import numpy as np
from numpy.typing import ArrayLike

from mlbook.figures.auc_mann_whitney import null_scene, pair_grid_scene, strip_scene
from mlbook.widgets.controls import Widget, explore, slider


def add_the_strips(labels: ArrayLike, scores: ArrayLike) -> Widget:
    e = int(np.sum(np.asarray(labels) == 1))
    return explore(strip_scene(labels, scores), i=slider("positive i", min(3, e), 1, e))


def count_the_pairs(positives: ArrayLike, negatives: ArrayLike) -> Widget:
    shift = slider("add δ to each positive", 0, -0.85, 0.45, 0.05)
    return explore(pair_grid_scene(positives, negatives), shift=shift)


def grow_the_sample(observed_auc: float) -> Widget:
    return explore(null_scene(observed_auc), n=slider("sample size n", 9, 9, 45, 9))

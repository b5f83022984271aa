"""Widgets for the singular value decomposition."""

from numpy.typing import ArrayLike

from mlbook.arrays import Floats
from mlbook.figures.svd import circle_scene, rank_scene
from mlbook.widgets.controls import Widget, explore, slider


def transform_the_circle(A: ArrayLike) -> Widget:
    stage = slider("factors applied", 3, 0, 3, 0.05)
    return explore(circle_scene(A), stage=stage)


def choose_the_rank(image: Floats) -> Widget:
    return explore(rank_scene(image), k=slider("rank k", 10, 1, min(image.shape), 1))

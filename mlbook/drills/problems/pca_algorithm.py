"""Drills on computing PCA."""

import numpy as np

import mlbook
from mlbook.drills.drill import Drill, Variant
from mlbook.drills.eigenvalues import EIGENVALUES, easy_points, top_pair
from mlbook.drills.tex import points


def _pca_of_points(rng: np.random.Generator) -> Variant:
    X = easy_points(rng)
    values, answers = top_pair(mlbook.covariance_matrix(X))
    return {"points": points(X), "centred": points(mlbook.centre(X)), **values}, answers


PCA_OF_POINTS = Drill(
    name="pca-of-points",
    title="PCA of three points",
    asked="sometimes",
    question=(
        "For the points {points}, find the variance along the first principal direction (divide by "
        "$n-1$). Write that direction as $(1, m)$ and find $m$."
    ),
    solution=(
        "1. Subtract the mean: {centred}.\n"
        "2. The covariance is {covariance}.\n"
        f"3. {EIGENVALUES}\n"
        r"4. With the larger one, the first row of $Cw = \lambda w$ gives {slope}."
    ),
    labels=("Variance", "m"),
    draw=_pca_of_points,
)

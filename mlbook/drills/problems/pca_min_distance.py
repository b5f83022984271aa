"""Drills on the nearest line."""

import numpy as np

import mlbook
from mlbook.drills.drill import Drill, Variant
from mlbook.drills.eigenvalues import EIGENVALUES, easy_points
from mlbook.drills.tex import listed, matrix, number, points


def _least_distance(rng: np.random.Generator) -> Variant:
    X = easy_points(rng)
    sums = mlbook.PCA().fit(X).explained_variance_ * (len(X) - 1)
    values = {
        "points": points(X),
        "scatter": f"${matrix(mlbook.covariance_matrix(X) * (len(X) - 1))}$",
        "values": listed(sums),
        "error": f"${number(sums[1])}$",
    }
    return values, [sums[1]]


LEAST_DISTANCE = Drill(
    name="least-distance",
    title="The nearest line",
    asked="rarely",
    question=(
        "What is the least sum of squared perpendicular distances from the points {points} to a "
        "line?"
    ),
    solution=(
        "1. The best line passes through the mean. The scatter about the mean is {scatter}.\n"
        f"2. {EIGENVALUES}\n"
        "3. The line keeps the larger one, and the error is the one dropped: {error}."
    ),
    labels=("Sum of squared distances",),
    draw=_least_distance,
)

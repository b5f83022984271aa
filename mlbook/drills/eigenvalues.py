"""What the drills on 2 × 2 eigenvalue problems share."""

import numpy as np

import mlbook
from mlbook.arrays import Array
from mlbook.drills.drill import Variant
from mlbook.drills.tex import listed, matrix, number

EIGENVALUES = (
    "Its eigenvalues add up to its trace and multiply to its determinant, so they are {values}."
)


def easy_points(rng: np.random.Generator) -> Array:
    """Three points with a whole-number mean, whose scatter has whole-number eigenvalues."""
    while True:
        offsets = rng.integers(-3, 4, (2, 2))
        offsets = np.vstack([offsets, -offsets.sum(axis=0)])
        (a, b), (_, c) = offsets.T @ offsets
        if b and a * c > b * b and a + c <= 40 and np.hypot(a - c, 2 * b).round(9) % 1 == 0:
            return np.asarray(offsets - offsets.min(axis=0) + rng.integers(0, 3, 2))


def top_pair(C: Array) -> Variant:
    """The largest eigenvalue of a 2 × 2 covariance, and the slope of its eigenvector."""
    variances, (w, _) = mlbook.eigen_axes(C)
    top, slope = variances[0], w[1] / w[0]
    values = {
        "covariance": f"$C = {matrix(C)}$",
        "values": listed(variances),
        "slope": f"$m = ({number(top)} - {number(C[0, 0])})/({number(C[0, 1])}) = {number(slope)}$",
    }
    return values, [top, slope]

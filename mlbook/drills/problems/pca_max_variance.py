"""Drills on the direction of largest variance."""

import numpy as np

from mlbook.drills.drill import Drill, Variant
from mlbook.drills.eigenvalues import top_pair


def _top_eigenvector(rng: np.random.Generator) -> Variant:
    w = rng.permutation([1, rng.choice([-3, -2, -1, 1, 2, 3])])
    return top_pair(rng.integers(1, 3) * np.outer(w, w) + rng.integers(1, 5) * np.eye(2))


TOP_EIGENVECTOR = Drill(
    name="largest-variance",
    title="The direction of largest variance",
    asked="sometimes",
    question=(
        "The covariance is {covariance}. Find the largest variance along any direction. Write that "
        "direction as $(1, m)$ and find $m$."
    ),
    solution=(
        r"1. The best direction solves $Cw = \lambda w$, and its variance is $\lambda$."
        "\n2. The eigenvalues add up to the trace and multiply to the determinant, so they are "
        "{values}.\n"
        "3. With the larger one, the first row of the equation gives {slope}."
    ),
    labels=("Variance", "m"),
    draw=_top_eigenvector,
)

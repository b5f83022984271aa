"""Drills on Fisher's direction."""

import numpy as np

import mlbook
from mlbook.drills.drill import Drill, Variant
from mlbook.drills.eigenvalues import easy_points
from mlbook.drills.tex import matrix, number, vector


def _fisher(rng: np.random.Generator) -> Variant:
    while True:
        first, gap = easy_points(rng), rng.integers(0, 4, 2)
        X, y = np.vstack([first, first + gap]), np.repeat([0, 1], 3)
        S_w = mlbook.scatter_matrices(X, y).within.round()
        adjugate = np.trace(S_w) * np.eye(2) - S_w
        scaled = adjugate @ gap[:, None]
        if scaled[0, 0] and S_w.max() <= 28:
            break
    w = mlbook.fisher_direction(X, y)
    values = {
        "scatter": f"$S_w = {matrix(S_w)}$",
        "gap": f"${vector(gap)}$",
        "product": f"${matrix(adjugate)} {matrix(gap[:, None])} = {matrix(scaled)}$",
        "slope": f"$m = {number(w[1] / w[0])}$",
    }
    return values, [w[1] / w[0]]


FISHER = Drill(
    name="fisher-direction",
    title="Fisher's direction",
    asked="rarely",
    question=(
        "Two classes have the within-class scatter {scatter}, and their means differ by {gap}. "
        "Write Fisher's direction as $(1, m)$ and find $m$."
    ),
    solution=(
        "1. The direction is the inverse of $S_w$ times the difference of the means.\n"
        "2. Scale doesn't matter, so skip the determinant. Swap the diagonal and negate the rest: "
        "{product}.\n"
        "3. Divide by the first entry: {slope}."
    ),
    labels=("m",),
    draw=_fisher,
)

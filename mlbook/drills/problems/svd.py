"""Drills on singular values."""

import numpy as np

from mlbook.drills.drill import Drill, Variant
from mlbook.drills.tex import matrix, number


def _singular_values(rng: np.random.Generator) -> Variant:
    while True:
        A = rng.integers(-3, 6, (2, 2))
        squares = np.linalg.svd(A, compute_uv=False) ** 2
        gram = A.T @ A
        if gram[0, 1] and np.abs(squares - squares.round()).max() < 1e-9:
            break
    large, small = map(number, squares)
    values = {
        "matrix": f"$A = {matrix(A)}$",
        "gram": rf"$A^\top A = {matrix(gram)}$",
        "trace": f"${np.trace(gram)}$",
        "determinant": f"${number(squares.prod())}$",
        "squares": rf"$\sigma_1^2 = {large}$, $\sigma_2^2 = {small}$",
    }
    return values, list(squares)


SINGULAR_VALUES = Drill(
    name="singular-values",
    title="Singular values",
    asked="sometimes",
    question="Find the squares of the singular values of {matrix}, the larger first.",
    solution=(
        "1. They are the eigenvalues of {gram}.\n"
        "2. They add up to its trace, {trace}, and multiply to its determinant, {determinant}.\n"
        "3. So {squares}."
    ),
    labels=("σ₁²", "σ₂²"),
    draw=_singular_values,
)

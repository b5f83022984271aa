"""Drills on coordinates and singular values."""

import numpy as np

from mlbook.drills.drill import Drill, Variant
from mlbook.drills.tex import added, matrix, number, vector


def _coordinates(rng: np.random.Generator) -> Variant:
    a, b = rng.permutation([3, 4]) * [1, rng.choice([-1, 1])]
    basis, x = np.array([[a, b], [-b, a]]) / 5, rng.integers(1, 8, 2) * [rng.choice([-1, 1]), 1]
    first, second = (f"${added(w * x)} = {number(w @ x)}$" for w in basis)
    values = {
        "x": f"${vector(x)}$",
        "u": f"${vector(basis[0])}$",
        "v": f"${vector(basis[1])}$",
        "first": first,
        "second": second,
    }
    return values, list(basis @ x)


COORDINATES = Drill(
    name="coordinates",
    chapter="projection",
    title="Coordinates in a new basis",
    question="Find the coordinates of {x} in the orthonormal basis {u}, {v}.",
    solution=(
        "1. In an orthonormal basis each coordinate is an inner product. The first is {first}.\n"
        "2. The second is {second}."
    ),
    labels=("First coordinate", "Second coordinate"),
    draw=_coordinates,
)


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
    chapter="svd",
    title="Singular values",
    question="Find the squares of the singular values of {matrix}, the larger first.",
    solution=(
        "1. They are the eigenvalues of {gram}.\n"
        "2. They add up to its trace, {trace}, and multiply to its determinant, {determinant}.\n"
        "3. So {squares}."
    ),
    labels=("σ₁²", "σ₂²"),
    draw=_singular_values,
)

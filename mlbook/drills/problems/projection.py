"""Drills on inner products and changes of basis."""

import numpy as np

from mlbook.drills.drill import Drill, Variant
from mlbook.drills.tex import added, number, vector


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
    title="Coordinates in a new basis",
    asked="rarely",
    question="Find the coordinates of {x} in the orthonormal basis {u}, {v}.",
    solution=(
        "1. In an orthonormal basis each coordinate is an inner product. The first is {first}.\n"
        "2. The second is {second}."
    ),
    labels=("First coordinate", "Second coordinate"),
    draw=_coordinates,
)

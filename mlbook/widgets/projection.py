"""Widgets for changes of basis and quadratic forms."""

import math

from numpy.typing import ArrayLike

from mlbook.arrays import Floats
from mlbook.figures.projection import axis_and_angle, basis_scene, flattening_scene, quadratic_scene
from mlbook.widgets.controls import Widget, explore, slider


def flatten_the_plane(Q: Floats) -> Widget:
    whole_turn = round(axis_and_angle(Q)[1])
    return explore(
        flattening_scene(Q),
        theta=slider("turn θ, degrees", 0, 0, whole_turn, math.gcd(whole_turn, 2)),
        noise=slider("noise off the plane", 0.5, 0, 1.5, 0.1),
    )


def turn_the_basis(x: ArrayLike) -> Widget:
    return explore(basis_scene(x), theta=slider("angle θ, degrees", 0, 0, 180, 1))


def turn_the_vector(C: Floats) -> Widget:
    return explore(quadratic_scene(C), theta=slider("angle θ, degrees", 10, 0, 180, 5))

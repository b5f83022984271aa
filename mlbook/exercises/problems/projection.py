"""Exercises on inner products and changes of basis."""

import numpy as np

from mlbook.arrays import Array
from mlbook.exercises.compare import (
    close_up_to_signs,
    unit,
)
from mlbook.exercises.exercise import Exercise, Mistake, Trap, Variation
from mlbook.exercises.inputs import matrix, width
from mlbook.exercises.promises import independent_columns
from mlbook.exercises.variations import (
    NEARLY_PARALLEL,
    mixed_units,
    rescaled,
)
from mlbook.exercises.verdict import Say


def project(A: Array, x: Array) -> Array:
    coordinates = np.linalg.solve(A.T @ A, A.T @ x)
    return A @ coordinates


PROJECT = Exercise(
    solve=project,
    title="Project onto a subspace",
    statement=(
        r"The columns of the $p \times d$ array `A` are independent, but neither perpendicular nor "
        "of unit length. `x` has shape `(p,)`. Return the point of the columns' span that is "
        "nearest to `x`, with shape `(p,)`."
    ),
    difficulty="easy",
    asked="rarely",
    minutes=7,
    hints=(
        "The point is $Ac$ for some coordinates $c$.",
        r"What is left over is perpendicular to every column: $A^\top(x - Ac) = 0$.",
    ),
    mistakes=[
        Mistake(
            "AAᵀx is the projection only when the columns are orthonormal.",
            lambda A, x: A @ A.T @ x,
        ),
        Mistake(
            "Those are the coordinates. Multiply by A to get the point.",
            lambda A, x: np.linalg.pinv(A) @ x,
        ),
        Mistake(
            "Adding the projections onto each column works only for perpendicular columns.",
            lambda A, x: unit(A) @ unit(A).T @ x,
        ),
        Mistake("That is the residual, x minus its projection.", lambda A, x: x - project(A, x)),
    ],
    draw=lambda rng, size: (
        matrix(rng, width(size) + 1, min(size, width(size))),
        matrix(rng, 1, width(size) + 1)[0],
    ),
    examples=[([[1.0], [1.0]], [3.0, 1.0])],
    traps=[
        Trap(Say.UNITS, ([[1.0, 0.0], [0.0, 1e-7], [0.0, 0.0]], [3.0, 1.0, 2.0])),
        Trap(Say.EDGE, ([[1.0, 2.0], [0.0, 1.0]], [3.0, 1.0])),
        Trap(Say.EDGE, ([[1.0], [1.0]], [2.0, -2.0])),
        Trap(Say.EDGE, ([[1.0], [2.0]], [0.0, 0.0])),
        Trap(Say.EDGE, ([[0.0, 0.0], [0.0, 2.0], [1.0, 1.0]], [3.0, 1.0, 2.0])),
    ],
    variations=[
        *rescaled((1, 0), (0,)),
        *rescaled((0, 1), (1,)),
        mixed_units(0),
        NEARLY_PARALLEL,
        Variation(
            Say.LARGE, lambda rng, A, x: (matrix(rng, 120, 24), matrix(rng, 1, 120)[0]), (1,)
        ),
    ],
    allows=independent_columns,
    ordinary=lambda A, x: np.linalg.cond(A) < 20,
)


def gram_schmidt(A: Array) -> Array:
    Q = np.zeros(A.shape)
    for j in range(A.shape[1]):
        rest = A[:, j] - Q[:, :j] @ (Q[:, :j].T @ A[:, j])
        Q[:, j] = rest / np.linalg.norm(rest)
    return Q


def _against_last_only(A: Array) -> Array:
    columns = [unit(A[:, 0])]
    for column in A.T[1:]:
        columns.append(unit(column - (columns[-1] @ column) * columns[-1]))
    return np.transpose(columns)


GRAM_SCHMIDT = Exercise(
    solve=gram_schmidt,
    title="Gram–Schmidt",
    statement=(
        r"The columns of the $p \times d$ array `A` are independent. Return a $p \times d$ array "
        "with orthonormal columns, such that for every $j$ its first $j$ columns span the same "
        "space as those of `A`. Any column may have either sign. Try it without `np.linalg.qr`."
    ),
    difficulty="medium",
    asked="rarely",
    minutes=10,
    hints=("From each column subtract its projections onto all earlier results, then normalise.",),
    mistakes=[
        Mistake(
            "Your columns are perpendicular but not of unit length. Divide each by its norm.",
            lambda A: np.linalg.qr(A)[0] * np.diag(np.linalg.qr(A)[1]),
        ),
        Mistake(
            "Your columns have unit length but are not perpendicular. Subtract the projections.",
            unit,
        ),
        Mistake(
            "You subtract only the previous direction. Subtract all the earlier ones.",
            _against_last_only,
        ),
    ],
    draw=lambda rng, size: (matrix(rng, width(size) + size % 2, width(size)),),
    traps=[
        Trap(Say.UNITS, ([[1.0, 1e-7], [0.0, 1e-7]],)),
        Trap(Say.EDGE, ([[3.0], [4.0]],)),
        Trap(Say.EDGE, ([[0.0, 2.0], [0.0, 0.0], [5.0, 0.0]],)),
        Trap(Say.EDGE, ([[1.0, 0.6], [0.0, 0.8]],)),
        Trap(Say.EDGE, ([[1.0, 0.002], [0.0, 1.0]],)),
    ],
    variations=[
        *rescaled((1,), (0,)),
        mixed_units(0),
        NEARLY_PARALLEL,
        Variation(Say.LARGE, lambda rng, A: (matrix(rng, 120, 24),), (1,)),
    ],
    allows=independent_columns,
    ordinary=lambda A: np.linalg.cond(A) < 20,
    same=close_up_to_signs,
)

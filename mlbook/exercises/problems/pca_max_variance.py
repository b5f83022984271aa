"""Exercises on the direction of largest variance."""

import numpy as np
from numpy.random import Generator

import mlbook
from mlbook.arrays import Array
from mlbook.exercises.compare import (
    close_up_to_signs,
    nearly,
    parallel,
    unit,
)
from mlbook.exercises.exercise import Arguments, Exercise, Mistake, Trap, Variation
from mlbook.exercises.inputs import cloud, matrix, width
from mlbook.exercises.promises import (
    clear_axes,
    distinct_axes,
)
from mlbook.exercises.variations import (
    CONSTANT_COLUMN,
    REPEATED_ROWS,
    any_cloud,
    large,
    mixed_units,
    rescaled,
    shifted,
)
from mlbook.exercises.verdict import Say


def variance_along(X: Array, w: Array) -> float:
    projected = X @ w / np.linalg.norm(w)
    return float(np.var(projected, ddof=1))


VARIANCE_ALONG = Exercise(
    solve=variance_along,
    title="Variance along a direction",
    statement=(
        r"`X` is $n \times p$ with one sample a row, and is not centred. `w` is a non-zero vector "
        "of any length. Project the samples onto the line along `w`, and return the variance of "
        "their positions on it, dividing by $n-1$. There are at least two samples and two features."
    ),
    difficulty="easy",
    asked="rarely",
    minutes=5,
    hints=("An inner product is a position on the line only against a unit vector.",),
    mistakes=[
        Mistake(
            "Your result grows with the length of w. Make w a unit vector first.",
            lambda X, w: variance_along(X, w) * (w @ w),
        ),
        Mistake(
            "You divide by n. The sample variance divides by n − 1.",
            lambda X, w: np.var(X @ unit(w)),
        ),
        Mistake(
            "You measure from the origin. Variance is measured from the mean.",
            lambda X, w: np.sum((X @ unit(w)) ** 2) / (len(X) - 1),
        ),
    ],
    draw=lambda rng, size: (cloud(rng, size), matrix(rng, 1, width(size))[0]),
    traps=[
        Trap(Say.EDGE, ([[1.0, 4.0], [3.0, 0.0]], [1.0, -1.0])),
        Trap(Say.EDGE, ([[1.0, 4.0], [3.0, 4.0]], [0.0, -2.0])),
        Trap(Say.EDGE, ([[1.0, 4.0, 2.0], [3.0, 0.0, 7.0]], [0.6, 0.8, 0.05])),
    ],
    variations=[
        *rescaled((1, 0), (2,)),
        *rescaled((0, 1), (0,)),
        shifted(0),
        mixed_units(0),
        CONSTANT_COLUMN,
        REPEATED_ROWS,
        large(0),
    ],
    allows=lambda X, w: len(X) > 1 and w.any(),
    samples=(0,),
)


def first_component(X: Array) -> Array:
    _, vectors = np.linalg.eigh(np.cov(X.T))  # Eigenvalues come smallest first.
    return vectors[:, -1]


MISSED_START = (
    "A start that is fixed, or read off the matrix, can be perpendicular to the answer, as it may "
    "be here. If you iterate, start from a random vector."
)
# The top eigenvector of each AᵀA is perpendicular to a tempting start: all ones, an axis,
# alternating signs, 1, 2, 3, ..., the first or the longest row of A, or the largest column of AᵀA.
AWKWARD_FACTORS = [
    np.array(rows, dtype=float)
    for rows in (
        [[1, 1], [2, -2]],
        [[2, 2], [1, -1]],
        [[1, 0], [0, 2]],
        [[2, 0], [0, 1]],
        [[3, 0], [0, 2.5], [0, 2.5]],
        [[2, -1]],
        [[1, -2]],
        [[1, -2, 1]],
        [[1, 0, 0], [0, 2, -2]],
        [[1.5, 0, 0, 0, 0, 0], [0, 1, -1, 1, -1, 1]],
    )
]


FIRST_COMPONENT = Exercise(
    solve=first_component,
    title="The direction of largest variance",
    statement=(
        r"`X` is $n \times p$ with one sample a row, and is not centred. Return a direction along "
        "which the samples vary most, with shape `(p,)`. Any length and either sign will do. "
        "There are at least two samples and two features."
    ),
    difficulty="easy",
    asked="sometimes",
    minutes=6,
    hints=(r"Maximising $w^\top C w$ over unit vectors leads to $Cw = \lambda w$.",),
    mistakes=[
        Mistake(
            "That is the direction of least variance. eigh puts the largest eigenvalue last.",
            lambda X: np.linalg.eigh(np.cov(X.T))[1][:, 0],
        ),
        Mistake(
            "The data is not centred, so your direction is pulled towards the mean.",
            lambda X: np.linalg.svd(X)[2][0],
        ),
        Mistake(
            "You take a row of the eigenvector matrix. The eigenvectors are its columns.",
            lambda X: np.linalg.eigh(np.cov(X.T))[1][-1],
        ),
        Mistake(
            "You take a column of Vᵀ. The directions are its rows.",
            lambda X: np.linalg.svd(mlbook.centre(X))[2][:, 0],
        ),
    ],
    draw=lambda rng, size: (cloud(rng, size),),
    examples=[([[1.0, 1.0], [-1.0, 1.0], [1.0, -1.0], [-1.0, -1.0]],)],
    traps=[Trap(MISSED_START, (np.vstack([A, -A]),)) for A in AWKWARD_FACTORS],
    variations=[*rescaled((1,), (0,)), *any_cloud()],
    allows=clear_axes,
    ordinary=distinct_axes,
    samples=(0,),
    same=parallel,
    accepts=lambda w, X: _is_top_eigenvector(unit(w), np.cov(X.T)),
)


def _is_top_eigenvector(w: Array, C: Array) -> bool:
    return nearly(C @ w / np.linalg.eigvalsh(C)[-1], w)


def power_iteration(C: Array) -> tuple[float, Array]:
    w = np.random.default_rng(0).normal(size=len(C))
    for _ in range(100):
        w = C @ w
        w /= np.linalg.norm(w)
    return float(w @ C @ w), w


def _covariance(rng: Generator, size: int) -> tuple[Array]:
    A = matrix(rng, width(size), width(size))
    return (A.T @ A,)


def _slowest(rng: Generator, C: Array) -> Arguments:
    """All the other eigenvalues are nearly half the largest."""
    top = rng.integers(-3, 4, 4 * len(C)) * 1.0
    return (np.outer(top, top) + 0.96 * (top @ top) * np.eye(len(top)),)


def _converges_quickly(C: Array) -> bool:
    values = np.linalg.eigvalsh(C)
    return bool(values[-1] > 2 * values[-2])


def _suits_any_start(C: Array) -> bool:
    top = np.linalg.eigh(C)[1][:, -1]
    return bool(np.abs(np.append(top, top.sum())).min() > 0.05)


def _is_top_pair(got: tuple[Array, Array], C: Array) -> bool:
    (value, w), (values, vectors) = got, np.linalg.eigh(C)
    top = vectors[:, -1]
    return (nearly(w, top) or nearly(w, -top)) and nearly(value, values[-1])


POWER_ITERATION = Exercise(
    solve=power_iteration,
    title="Power iteration",
    statement=(
        "`C` is a covariance matrix whose largest eigenvalue is at least twice the next. Return "
        "`(value, vector)`: that eigenvalue, and a unit eigenvector of either sign, both to four "
        "digits. Use products with `C` instead of an eigenvalue routine."
    ),
    difficulty="medium",
    asked="sometimes",
    minutes=10,
    hints=(
        "Each product with $C$ stretches the top eigenvector's share of a vector most.",
        r"Start at random and normalise after every product. The eigenvalue is $w^\top C w$.",
    ),
    mistakes=[
        Mistake(
            "Your vector has the eigenvalue as its length. Normalise after the last product.",
            lambda C: (power_iteration(C)[0], C @ power_iteration(C)[1]),
        ),
        Mistake(
            "That is the square of the eigenvalue. Use wᵀCw, or the length of Cw.",
            lambda C: (power_iteration(C)[0] ** 2, power_iteration(C)[1]),
        ),
        Mistake(
            "You measure the length after normalising, so it is always 1. Use wᵀCw.",
            lambda C: (1, power_iteration(C)[1]),
        ),
    ],
    draw=_covariance,
    traps=[Trap(MISSED_START, (A.T @ A,)) for A in AWKWARD_FACTORS],
    variations=[*rescaled((1,), (1, 0)), Variation(Say.CLOSE_EIGENVALUES, _slowest)],
    allows=_converges_quickly,
    ordinary=_suits_any_start,
    same=close_up_to_signs,
    accepts=_is_top_pair,
)

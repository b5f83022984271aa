"""Exercises that set PCA against LDA."""

import numpy as np

import mlbook
from mlbook.arrays import Array
from mlbook.exercises.exercise import Exercise, Mistake, Trap, Variation
from mlbook.exercises.inputs import classes, matrix, width
from mlbook.exercises.promises import (
    clear_axes,
    distinct_axes,
    spread_within_classes,
)
from mlbook.exercises.variations import (
    CLOSE_EIGENVALUES,
    CONSTANT_COLUMN,
    NEARLY_PARALLEL,
    REPEATED_ROWS,
    changing,
    large,
    mixed_units,
    rescaled,
    shifted,
)
from mlbook.exercises.verdict import Say
from mlbook.reduction.fisher import mean_gap


def between_share(X: Array, y: Array, w: Array) -> float:
    z = X @ w
    between = sum(np.sum(y == k) * (z[y == k].mean() - z.mean()) ** 2 for k in np.unique(y))
    return float(between / np.sum((z - z.mean()) ** 2))


def _classes_once(X: Array, y: Array, w: Array) -> float:
    z = mlbook.centre(X) @ w
    return float(sum(z[y == k].mean() ** 2 for k in np.unique(y)) / (z @ z))


BETWEEN_SHARE = Exercise(
    solve=between_share,
    title="How much of the variance is about the classes?",
    statement=(
        r"`X` is $n \times p$, `y` holds each row's class, and `w` is a direction. Project the "
        "samples onto `w`. Their sum of squared deviations splits into a part within the classes "
        r"and a part between them, as $S_t = S_w + S_b$. Return the share that lies between them. "
        "Classes may be any integers and may have a single sample. The projected values are not "
        "all equal."
    ),
    difficulty="easy",
    asked="rarely",
    minutes=8,
    hints=(
        "Project first. Then replace each value by its class's mean, and see what spread is left.",
    ),
    mistakes=[
        Mistake(
            "That is between over within, Fisher's criterion. Divide by the total instead.",
            lambda X, y, w: 1 / (1 / between_share(X, y, w) - 1),
        ),
        Mistake(
            "That is the share within the classes. Return the rest.",
            lambda X, y, w: 1 - between_share(X, y, w),
        ),
        Mistake("You count each class once. Weigh each by its number of samples.", _classes_once),
    ],
    draw=lambda rng, size: (*classes(rng, size, 2 + size % 2), matrix(rng, 1, width(size))[0]),
    traps=[
        Trap(Say.EDGE, ([[0.0, 0.0], [2.0, 1.0], [5.0, 4.0]], [0, 0, 1], [1.0, 1.0])),
        Trap(
            Say.EDGE, ([[1.0, 0.0], [1.0, 3.0], [4.0, 1.0], [4.0, 2.0]], [0, 0, 1, 1], [1.0, 0.0])
        ),
        Trap(
            Say.EDGE, ([[1.0, 0.0], [1.0, 3.0], [4.0, 1.0], [4.0, 2.0]], [0, 0, 1, 1], [0.0, 1.0])
        ),
    ],
    variations=[
        *rescaled((1, 0, 0), (0,)),
        *rescaled((0, 0, 1), (0,)),
        shifted(0),
        mixed_units(0),
        CONSTANT_COLUMN,
        REPEATED_ROWS,
        Variation(
            "Classes may be any integers, and there may be many. Take them from np.unique(y).",
            changing(lambda rng, y: 3 * rng.integers(0, len(y) // 2, len(y)) - 1, 1),
        ),
        large(0),
    ],
    allows=lambda X, y, w: np.ptp(X @ w) > 0.01,
    ordinary=spread_within_classes,
    samples=(0, 1),
)


def separations(X: Array, y: Array) -> tuple[float, float]:
    A, B = X[y == 0], X[y == 1]
    gap = B.mean(axis=0) - A.mean(axis=0)
    deviations = np.vstack([A - A.mean(axis=0), B - B.mean(axis=0)])
    S_w = deviations.T @ deviations
    w = np.linalg.eigh(np.cov(X.T))[1][:, -1]
    return (w @ gap) ** 2 / (w @ S_w @ w), gap @ np.linalg.solve(S_w, gap)


def _both(X: Array, y: Array, axis: int = 0) -> tuple[float, float]:
    directions = mlbook.PCA().fit(X).components_[axis], mlbook.fisher_direction(X, y)
    return tuple(mlbook.fisher_criterion(directions, X, y))


SEPARATIONS = Exercise(
    solve=separations,
    title="PCA's direction against LDA's",
    statement=(
        r"`X` is $n \times p$, and `y` holds each row's class, 0 or 1. Fisher's criterion is "
        r"$J(w) = (w^\top(\mu_1-\mu_0))^2 / w^\top S_w w$, where the invertible $S_w$ sums the "
        "outer products of all samples' deviations from their class means. Return two numbers: "
        "$J$ along the first principal direction of `X`, and the largest $J$ of any direction. "
        "There are at least two features, and two samples of each class."
    ),
    difficulty="hard",
    asked="rarely",
    minutes=15,
    hints=(
        "PCA ignores the labels: it uses the covariance of all the rows together.",
        r"The best direction is $S_w^{-1}(\mu_1-\mu_0)$. Put it into $J$ and simplify.",
    ),
    mistakes=[
        Mistake(
            "That is the direction of least variance. eigh puts the largest eigenvalue last.",
            lambda X, y: _both(X, y, axis=-1),
        ),
        Mistake(
            "Your second direction joins the means. The best one also allows for S_w.",
            lambda X, y: (
                separations(X, y)[0],
                mlbook.fisher_criterion(mean_gap(X, y), X, y),
            ),
        ),
        Mistake(
            "The two are swapped. Return PCA's first: it can never be the larger.",
            lambda X, y: separations(X, y)[::-1],
        ),
    ],
    draw=lambda rng, size: classes(rng, size, 2),
    traps=[Trap(Say.EDGE, ([[-5.0, 0.0], [5.0, 0.0], [0.0, 1.0], [0.0, 3.0]], [0, 0, 1, 1]))],
    variations=[
        *rescaled((1, 0), (0, 0)),
        shifted(0),
        mixed_units(0),
        NEARLY_PARALLEL,
        REPEATED_ROWS,
        CLOSE_EIGENVALUES,
        large(0),
    ],
    allows=lambda X, y: spread_within_classes(X, y) and clear_axes(X),
    ordinary=distinct_axes,
    samples=(0, 1),
)

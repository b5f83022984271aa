"""Exercises on the nearest hyperplane."""

import numpy as np

import mlbook
from mlbook.arrays import Array
from mlbook.exercises.exercise import Exercise, Mistake, Trap, Variation
from mlbook.exercises.inputs import cloud_and_count, matrix
from mlbook.exercises.promises import (
    clear_axes,
    distinct_axes,
)
from mlbook.exercises.variations import (
    any_cloud,
    changing,
    large,
    rescaled,
    shifted,
)
from mlbook.exercises.verdict import Say


def reconstruct(X: Array, d: int) -> Array:
    mean = X.mean(axis=0)
    W = np.linalg.svd(X - mean, full_matrices=False)[2][:d].T
    nearest: Array = mean + (X - mean) @ W @ W.T
    return nearest


RECONSTRUCT = Exercise(
    solve=reconstruct,
    title="Project onto the nearest hyperplane",
    statement=(
        r"`X` is $n \times p$ with one sample a row. Among all flat $d$-dimensional surfaces, "
        "which need not pass through the origin, one has the least total squared distance to the "
        r"samples. Return the $n \times p$ array of the samples' projections onto it. "
        r"Here $1 \le d < p$."
    ),
    difficulty="medium",
    asked="sometimes",
    minutes=10,
    hints=(
        "The surface passes through the mean, along the top $d$ principal directions.",
        r"$W^\top x$ are the coordinates, and $WW^\top x$ is the projected point.",
    ),
    mistakes=[
        Mistake(
            "Your points are still centred. Add the mean back.",
            lambda X, d: reconstruct(mlbook.centre(X), d),
        ),
        Mistake(
            "Your surface passes through the origin. Centre first, so that "
            "it passes through the mean.",
            mlbook.low_rank,
        ),
    ],
    draw=cloud_and_count,
    traps=[
        Trap(Say.EDGE, ([[1.0, 1.0], [-1.0, -1.0], [2.0, -2.0], [-2.0, 2.0]], 1)),
        Trap(Say.EDGE, ([[1.0, 0.0], [-1.0, 0.0], [0.0, 2.0], [0.0, -2.0]], 1)),
        Trap(Say.EDGE, ([[1.0, 4.0], [3.0, 0.0]], 1)),
    ],
    variations=[*rescaled((1, 0), (1,)), *any_cloud()],
    allows=clear_axes,
    ordinary=distinct_axes,
    samples=(0,),
)


def least_error(X: Array, d: int) -> float:
    Xc = X - X.mean(axis=0)
    dropped = np.linalg.eigvalsh(Xc.T @ Xc)[::-1][d:]
    return float(dropped.sum())


LEAST_ERROR = Exercise(
    solve=least_error,
    title="The error without the projection",
    statement=(
        r"`X` is $n \times p$ with one sample a row, and $1 \le d < p$. Return the sum, over the "
        "samples, of the squared distance to the nearest flat $d$-dimensional surface, which need "
        "not pass through the origin. Try to get it from eigenvalues alone."
    ),
    difficulty="easy",
    asked="rarely",
    minutes=6,
    hints=("What the projection doesn't keep of the total sum of squares is the error.",),
    mistakes=[
        Mistake(
            "The covariance's eigenvalues are sums of squares divided by n − 1. "
            "Multiply that back.",
            lambda X, d: least_error(X, d) / (len(X) - 1),
        ),
        Mistake(
            "That is the mean over the samples. Return the sum.",
            lambda X, d: least_error(X, d) / len(X),
        ),
        Mistake(
            "You add the eigenvalues that are kept. The error is in those that are dropped.",
            lambda X, d: least_error(X, 0) - least_error(X, d),
        ),
        Mistake(
            "You add singular values. Squared distances need their squares.",
            lambda X, d: np.linalg.svd(mlbook.centre(X))[1][d:].sum(),
        ),
    ],
    draw=cloud_and_count,
    traps=[
        Trap(Say.EDGE, (np.eye(3), 1)),
        Trap(Say.EDGE, ([[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]], 1)),
        Trap(Say.EDGE, ([[1.0, 4.0], [3.0, 0.0]], 1)),
    ],
    variations=[*rescaled((1, 0), (2,)), *any_cloud()],
    allows=lambda X, d: len(X) > d,
    ordinary=distinct_axes,
    samples=(0,),
)


def nearest_line(x: Array, y: Array) -> tuple[float, float]:
    _, vectors = np.linalg.eigh(np.cov(x, y))
    slope = vectors[1, -1] / vectors[0, -1]
    return slope, y.mean() - slope * x.mean()


def _through_mean(x: Array, y: Array, slope: float) -> tuple[float, float]:
    return slope, y.mean() - slope * x.mean()


def _one_slanted_line(x: Array, y: Array) -> bool:
    return clear_axes(np.column_stack([x, y])) and bool(
        abs((x - x.mean()) @ (y - y.mean())) > 0.05 * len(x) * x.std() * y.std() > 0
    )


HORIZONTAL = "The covariance of x and y is 0 here, and the line is horizontal. Don't divide by it."
STEEP_OR_FLAT = (
    "It fails on a line that is very steep or very flat. Look for a cut-off or an epsilon."
)


NEAREST_LINE = Exercise(
    solve=nearest_line,
    title="The line of least perpendicular distance",
    statement=(
        "Return `(slope, intercept)` of the line with the least sum of squared perpendicular "
        "distances to the points $(x_i, y_i)$. `x` and `y` are arrays of the same length. The line "
        "is unique and is not vertical."
    ),
    difficulty="medium",
    asked="rarely",
    minutes=8,
    hints=("The line passes through the mean point, along the first principal direction.",),
    mistakes=[
        Mistake(
            "That is linear regression, which measures distances vertically.",
            lambda x, y: tuple(np.polyfit(x, y, 1)),
        ),
        Mistake(
            "Your line is perpendicular to the right one. Follow the largest eigenvalue.",
            lambda x, y: _through_mean(x, y, -1 / nearest_line(x, y)[0]),
        ),
        Mistake(
            "Your slope is upside down. It is the direction's y entry over its x entry.",
            lambda x, y: _through_mean(x, y, 1 / nearest_line(x, y)[0]),
        ),
    ],
    draw=lambda rng, size: tuple(matrix(rng, 2, size + 2)),
    traps=[
        Trap(HORIZONTAL, ([-2.0, 2.0, 0.0, 0.0], [3.0, 3.0, 4.0, 2.0])),
        Trap(HORIZONTAL, ([1.0, 2.0, 6.0], [3.0, 3.0, 3.0])),
        Trap(Say.EDGE, ([1.0, 3.0], [4.0, 0.0])),
        Trap(Say.EDGE, ([1.0, -1.0, 2.0, -2.0], [1.0, -1.0, -2.0, 2.0])),
        Trap(Say.CLOSE_EIGENVALUES, ([3.0, -3.0, 4.08, -4.08], [4.0, -4.0, -3.06, 3.06])),
    ],
    variations=[
        *rescaled((1, 1), (0, 1)),
        shifted(0, 1),
        Variation(STEEP_OR_FLAT, changing(lambda rng, x: x / 10_000, 0)),
        Variation(STEEP_OR_FLAT, changing(lambda rng, x: x * 1000, 0)),
        large(0, 1),
    ],
    allows=_one_slanted_line,
    ordinary=lambda x, y: distinct_axes(np.column_stack([x, y])),
    samples=(0, 1),
)

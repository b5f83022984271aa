"""Exercises on least squares and on how far to trust its weights."""

import numpy as np

from mlbook.arrays import Array
from mlbook.exercises.exercise import Arguments, Exercise, Mistake, Trap, Variation
from mlbook.exercises.inputs import matrix, width
from mlbook.exercises.promises import independent_columns
from mlbook.exercises.variations import changing, large, mixed_units, rescaled, shifted
from mlbook.exercises.verdict import Say

# Small enough to show an epsilon added to XᵀX, yet not lost beside a column of ones.
_SMALL_FEATURES = Variation(Say.TINY, changing(lambda rng, X: X / 10_000, 0))


def _draw(rng: np.random.Generator, size: int) -> Arguments:
    return matrix(rng, size + 4, width(size) - 1), matrix(rng, 1, size + 4)[0]


def _determined(X: Array, *_others: object) -> bool:
    return len(X) > X.shape[1] + 1 and independent_columns(X - X.mean(axis=0))


def least_squares(X: Array, y: Array) -> tuple[float, Array]:
    w = np.linalg.lstsq(X - X.mean(axis=0), y - y.mean())[0]
    return float(y.mean() - X.mean(axis=0) @ w), w


LEAST_SQUARES = Exercise(
    solve=least_squares,
    title="Least squares with an intercept",
    statement=(
        "`X` has one sample a row, and no column of ones. Its columns are independent, also once "
        "centred. Return `(b, w)`: the number and the vector that minimise "
        r"$\lVert y - Xw - b \rVert^2$. You may use `np.linalg`."
    ),
    difficulty="easy",
    asked="often",
    minutes=6,
    hints=("Centre `X` and `y`, and solve for the slopes. The fit passes through the means.",),
    mistakes=[
        Mistake(
            "The intercept is the mean of y only if X is centred. Subtract mean(X) @ w.",
            lambda X, y: (y.mean(), least_squares(X, y)[1]),
        ),
        Mistake(
            "Your fit passes through the origin. Centre the data, or add a column of ones.",
            lambda X, y: (0.0, np.linalg.lstsq(X, y)[0]),
        ),
    ],
    draw=_draw,
    traps=[Trap(Say.EDGE, ([[1.0], [2.0], [4.0]], [3.0, 3.0, 3.0]))],
    variations=[
        *rescaled((0, 1), (1, 1)),
        _SMALL_FEATURES,
        shifted(1),
        mixed_units(0),
        large(0, 1),
    ],
    allows=_determined,
    samples=(0, 1),
)


def standard_errors(X: Array, y: Array) -> Array:
    design = np.column_stack([np.ones(len(X)), X])
    n, p = design.shape
    Q, R = np.linalg.qr(design)
    residuals = y - Q @ (Q.T @ y)
    noise = residuals @ residuals / (n - p)
    diagonal = np.sum(np.linalg.inv(R) ** 2, axis=1)  # of (RᵀR)⁻¹
    return np.asarray(np.sqrt(noise * diagonal))


STANDARD_ERRORS = Exercise(
    solve=standard_errors,
    title="Standard errors",
    statement=(
        "Add a column of ones to `X`. The result has independent columns, and more rows than "
        "columns. Fit `y` by least squares, and return the weights' standard errors, the "
        "intercept's first. Use the unbiased estimate of a noise variance that all rows share."
    ),
    difficulty="medium",
    asked="sometimes",
    minutes=10,
    hints=(r"Take the roots of the diagonal of $s^2 (X^\top X)^{-1}$, with the ones in $X$.",),
    mistakes=[
        Mistake("Those are variances. Take their roots.", lambda X, y: standard_errors(X, y) ** 2),
        Mistake(
            "You divide RSS by n. Subtract the number of weights, the intercept included.",
            lambda X, y: standard_errors(X, y) * np.sqrt(1 - (X.shape[1] + 1) / len(X)),
        ),
        Mistake(
            "The intercept uses up a degree of freedom too.",
            lambda X, y: standard_errors(X, y) * np.sqrt(1 - 1 / (len(X) - X.shape[1])),
        ),
    ],
    draw=_draw,
    traps=[Trap(Say.EDGE, ([[1.0], [2.0], [4.0]], [3.0, 5.0, 9.0]))],
    variations=[*rescaled((0, 1), (1,)), _SMALL_FEATURES, shifted(1), mixed_units(0), large(0, 1)],
    allows=_determined,
    samples=(0, 1),
)


def vif(X: Array) -> Array:
    centred = X - X.mean(axis=0)
    factors = []
    for j, column in enumerate(centred.T):
        others = np.delete(centred, j, axis=1)
        residuals = column - others @ np.linalg.lstsq(others, column)[0]
        factors.append(column @ column / (residuals @ residuals))
    return np.array(factors)


VIF = Exercise(
    solve=vif,
    title="Variance inflation factors",
    statement=(
        "`X` has two or more columns, which are independent, also once centred. For each column, "
        "return $1/(1 - R_j^2)$, where $R_j^2$ is from regressing it on the others and an "
        "intercept."
    ),
    difficulty="medium",
    asked="sometimes",
    minutes=8,
    hints=("Centre the columns. Each factor is then TSS over RSS, for that column's regression.",),
    mistakes=[
        Mistake(
            "Your regressions have no intercept. Centre the columns first.",
            lambda X: np.diag(np.linalg.inv(X.T @ X)) * np.sum(X**2, axis=0),
        ),
        Mistake("That is 1 − R². The factor is its reciprocal.", lambda X: 1 / vif(X)),
    ],
    draw=lambda rng, size: (matrix(rng, size + 4, width(size)),),
    traps=[Trap(Say.EDGE, ([[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]],))],
    variations=[*rescaled((1,), (0,)), shifted(0), mixed_units(0), large(0)],
    allows=_determined,
    samples=(0,),
)

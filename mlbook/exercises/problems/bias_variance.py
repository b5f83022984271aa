"""Exercises on bias, variance and regularisation."""

import numpy as np

import mlbook
from mlbook.arrays import Array
from mlbook.exercises.exercise import Exercise, Mistake, Trap, Variation
from mlbook.exercises.inputs import cloud, matrix, width
from mlbook.exercises.variations import (
    CONSTANT_COLUMN,
    REPEATED_COLUMN,
    REPEATED_ROWS,
    WIDE,
    changing,
    large,
    mixed_units,
    rescaled,
    shifted,
)
from mlbook.exercises.verdict import Say


def decompose(predictions: Array, truth: Array) -> tuple[float, float]:
    average = predictions.mean(axis=0)
    return np.mean((average - truth) ** 2), np.mean((predictions - average) ** 2)


DECOMPOSE = Exercise(
    solve=decompose,
    title="Measure bias and variance",
    statement=(
        "`predictions[i, j]` is what the model fitted to training set `i` predicts at test point "
        "`j`, and `truth[j]` is the noise-free target there. Return `(squared_bias, variance)`, "
        "each averaged over the test points. The variance divides by the number of training sets, "
        "so that the two add up to the mean squared distance from `truth`."
    ),
    difficulty="easy",
    asked="rarely",
    minutes=7,
    hints=("Both are measured from the average prediction at each test point.",),
    mistakes=[
        Mistake(
            "Your first number is the whole error. Average the predictions before you square.",
            lambda P, f: (np.mean((P - f) ** 2), P.var(axis=0).mean()),
        ),
        Mistake(
            "You take the variance across test points. It is across training sets: axis=0.",
            lambda P, f: (decompose(P, f)[0], P.var(axis=1).mean()),
        ),
        Mistake(
            "You take the variance of all predictions together. Take it at each test point.",
            lambda P, f: (decompose(P, f)[0], P.var()),
        ),
        Mistake(
            "Biases of opposite sign cancel in your mean. Square at each point, then average.",
            lambda P, f: (np.mean(P - f) ** 2, P.var(axis=0).mean()),
        ),
        Mistake(
            "Here the variance divides by the number of training sets, not by one less.",
            lambda P, f: (decompose(P, f)[0], P.var(axis=0, ddof=1).mean()),
        ),
    ],
    draw=lambda rng, size: (matrix(rng, size + 1, width(size)), matrix(rng, 1, width(size))[0]),
    traps=[
        Trap(Say.EDGE, ([[1.0, 4.0]], [2.0, 2.0])),
        Trap(Say.EDGE, ([[1.0], [4.0], [4.0]], [2.0])),
        Trap(Say.EDGE, ([[1.0, 4.0, 0.0], [3.0, 2.0, 6.0]], [2.0, 3.0, 3.0])),
        Trap(Say.EDGE, ([[1.0, 4.0], [1.0, 4.0]], [0.0, 90.0])),
    ],
    variations=[*rescaled((1, 1), (2, 2)), shifted(0, 1), REPEATED_ROWS, large(0)],
    ordinary=lambda P, f: len(P) > 1,
    samples=(0,),
)


def ridge(X: Array, y: Array, penalty: float) -> tuple[Array, float]:
    Xc = X - X.mean(axis=0)
    w = np.linalg.solve(Xc.T @ Xc + penalty * np.eye(X.shape[1]), Xc.T @ y)
    return w, y.mean() - X.mean(axis=0) @ w


def _penalised_intercept(X: Array, y: Array, penalty: float) -> tuple[Array, float]:
    A = np.column_stack([X, np.ones(len(X))])
    *w, b = np.linalg.solve(A.T @ A + penalty * np.eye(A.shape[1]), A.T @ y)
    return np.array(w), b


RIDGE = Exercise(
    solve=ridge,
    title="Ridge regression",
    statement=(
        r"`X` is $n \times p$, `y` has shape `(n,)`, and `penalty` is $\lambda > 0$. Return the "
        r"`(w, b)` that minimise $\sum_i (y_i - x_i^\top w - b)^2 + \lambda \lVert w \rVert^2$. "
        "`w` has shape `(p,)`, and the intercept `b` is a number that is not penalised."
    ),
    difficulty="medium",
    asked="often",
    minutes=10,
    hints=(
        r"Setting the derivative in $b$ to zero gives $b = \bar y - \bar x^\top w$. So centre.",
        r"On centred data, $(X^\top X + \lambda I)\,w = X^\top y$.",
    ),
    mistakes=[
        Mistake(
            "You penalise the intercept too. Centre the data, and find b afterwards.",
            _penalised_intercept,
        ),
        Mistake(
            "The mean of y is the intercept only for centred X. Subtract the mean row times w.",
            lambda X, y, penalty: ridge(mlbook.centre(X), y, penalty),
        ),
        Mistake(
            "Your penalty is n times too strong. The loss is a sum of squares, not their mean.",
            lambda X, y, penalty: ridge(X, y, len(X) * penalty),
        ),
    ],
    draw=lambda rng, size: (
        cloud(rng, size),
        matrix(rng, 1, size + 2)[0],
        rng.choice([0.5, 2.0, 10.0]),
    ),
    examples=[([[1.0, 0.0, 2.0], [0.0, 3.0, 1.0]], [1.0, 4.0], 1.0)],
    traps=[
        Trap(Say.EDGE, ([[1.0], [2.0], [6.0]], [1.0, 0.0, 5.0], 2.0)),
        Trap(Say.EDGE, ([[1.0, 0.0], [2.0, 3.0]], [4.0, 4.0], 2.0)),
    ],
    variations=[
        *rescaled((0, 1, 0), (1, 1)),
        # Milder than elsewhere, as an answer may put a column of ones beside X.
        Variation(Say.TINY, argument_units=(1e-5, 1, 1e-10), result_units=(1e5, 1)),
        shifted(0, 1, by=-100),
        Variation(
            "It fails for a very weak or a very strong penalty. Use the penalty as it is given.",
            changing(lambda rng, penalty: penalty * rng.choice([1e-4, 1e3]), 2),
            (1, 2, 3, 4, 8, 16),
        ),
        mixed_units(0),
        CONSTANT_COLUMN,
        REPEATED_COLUMN,
        REPEATED_ROWS,
        WIDE,
        large(0, 1),
    ],
    allows=lambda X, y, penalty: len(X) > 1,
    samples=(0, 1),
)

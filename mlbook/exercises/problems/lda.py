"""Exercises on linear discriminant analysis."""

import numpy as np
from numpy.random import Generator

import mlbook
from mlbook.arrays import Array
from mlbook.exercises.compare import parallel
from mlbook.exercises.exercise import Arguments, Exercise, Mistake, Trap, Variation
from mlbook.exercises.inputs import classes, matrix, width
from mlbook.exercises.promises import (
    clear_top,
    spread_within_classes,
)
from mlbook.exercises.variations import (
    CONSTANT_COLUMN,
    NEARLY_PARALLEL,
    REPEATED_ROWS,
    WIDE,
    column_units,
    large,
    mixed_units,
    rescaled,
    shifted,
)
from mlbook.exercises.verdict import Say
from mlbook.reduction.fisher import mean_gap, split_classes


def scatter_matrices(X: Array, y: Array) -> tuple[Array, Array]:
    S_w, S_b = np.zeros((2, X.shape[1], X.shape[1]))
    for k in np.unique(y):
        rows = X[y == k]
        deviations, gap = rows - rows.mean(axis=0), rows.mean(axis=0) - X.mean(axis=0)
        S_w += deviations.T @ deviations
        S_b += len(rows) * np.outer(gap, gap)
    return S_w, S_b


def _summed_covariances(X: Array, y: Array) -> Array:
    return np.asarray(sum(np.cov(X[y == k].T) for k in np.unique(y)))


def _unweighted_between(X: Array, y: Array) -> Array:
    gaps = split_classes(mlbook.centre(X), y).means
    return np.asarray(gaps.T @ gaps)


SCATTER_MATRICES = Exercise(
    solve=scatter_matrices,
    title="The scatter matrices",
    statement=(
        r"`X` is $n \times p$, and `y` holds each row's class, from 0 to $K-1$. Return "
        r"`(S_w, S_b)`, both $p \times p$. $S_w$ sums the outer products of the samples' "
        "deviations from their class means. $S_b$ sums, once for each sample, the outer product "
        "of its class mean's deviation from the overall mean. Neither is divided by a count. "
        "Every class has a sample, and may have only one. There are at least two features."
    ),
    difficulty="medium",
    asked="rarely",
    minutes=10,
    hints=("Check yourself: $S_w + S_b$ is the scatter of all samples about the overall mean.",),
    mistakes=[
        Mistake(
            "Your S_w adds covariances. A scatter matrix is not divided by the class size.",
            lambda X, y: (_summed_covariances(X, y), scatter_matrices(X, y)[1]),
        ),
        Mistake(
            "Your S_b counts each class once. Weigh each by its number of samples.",
            lambda X, y: (scatter_matrices(X, y)[0], _unweighted_between(X, y)),
        ),
        Mistake(
            "The two are swapped. Return the within-class scatter first.",
            lambda X, y: scatter_matrices(X, y)[::-1],
        ),
    ],
    draw=lambda rng, size: classes(rng, size, 2 + size // 5 % 2),
    traps=[
        Trap(
            "A class of one sample adds nothing to S_w, though its sample covariance is 0/0.",
            ([[0.0, 0.0], [2.0, 1.0], [5.0, 4.0]], [0, 0, 1]),
        ),
        Trap(Say.EDGE, ([[1.0, 0.0], [-1.0, 0.0], [0.0, 2.0], [0.0, -2.0]], [0, 0, 1, 1])),
    ],
    variations=[
        *rescaled((1, 0), (2, 2)),
        shifted(0),
        mixed_units(0),
        CONSTANT_COLUMN,
        REPEATED_ROWS,
        WIDE,
        Variation(
            "It fails with many classes. Take their number from y.",
            lambda rng, X, y: classes(rng, len(y), len(y)),
            (1, 8),
        ),
        large(0),
    ],
    allows=lambda X, y: np.bincount(y).all(),
    ordinary=spread_within_classes,
    samples=(0, 1),
)


def fisher_direction(X: Array, y: Array) -> Array:
    A, B = X[y == 0], X[y == 1]
    deviations = np.vstack([A - A.mean(axis=0), B - B.mean(axis=0)])
    return np.linalg.solve(deviations.T @ deviations, B.mean(axis=0) - A.mean(axis=0))


def _parallel_when_whitened(got: Array, expected: Array, S_w: Array) -> bool:
    """In raw units an error along a feature with large values would be too small to see."""
    L = np.linalg.cholesky(S_w)
    return parallel(L.T @ got, L.T @ expected)


FISHER_DIRECTION = Exercise(
    solve=fisher_direction,
    title="Fisher's direction",
    statement=(
        r"`X` is $n \times p$, and `y` holds each row's class, 0 or 1. Return the direction $w$, "
        r"with shape `(p,)`, that maximises $(w^\top(\mu_1-\mu_0))^2 / w^\top S_w w$. Here $S_w$ "
        "sums the outer products of all samples' deviations from their class means, and is "
        "invertible. Any length and either sign will do. "
        "There are at least two features, and two samples of each class."
    ),
    difficulty="medium",
    asked="sometimes",
    minutes=8,
    hints=(r"$S_b w$ always points along $\mu_1-\mu_0$, so no eigenvalue routine is needed.",),
    mistakes=[
        Mistake(
            "That is the line between the means. It ignores the spread within the classes.",
            mean_gap,
        ),
        Mistake(
            "You multiply by S_w. Multiply by its inverse.",
            lambda X, y: scatter_matrices(X, y)[0] @ mean_gap(X, y),
        ),
        Mistake(
            "Adding covariances weighs the classes equally, whatever their sizes. Add scatters.",
            lambda X, y: np.linalg.solve(_summed_covariances(X, y), mean_gap(X, y)),
        ),
    ],
    draw=lambda rng, size: classes(rng, size, 2),
    traps=[
        Trap(Say.EDGE, ([[0.0, 0.0], [1.0, 2.0], [0.0, 3.0], [1.0, 4.0]], [0, 0, 1, 1])),
        Trap(Say.EDGE, ([[0.0, 1.0], [0.0, 3.0], [4.0, 2.0], [6.0, 2.0]], [0, 0, 1, 1])),
    ],
    variations=[
        *rescaled((1, 0), (0,)),
        shifted(0),
        mixed_units(0),
        NEARLY_PARALLEL,
        REPEATED_ROWS,
        large(0),
    ],
    allows=spread_within_classes,
    samples=(0, 1),
    same=parallel,
    accepts=lambda w, X, y: _parallel_when_whitened(
        w, fisher_direction(X, y), scatter_matrices(X, y)[0]
    ),
)


def discriminants(S_w: Array, S_b: Array, d: int) -> Array:
    # With S_w = LLᵀ and v = Lᵀw the problem is symmetric, so eigh applies.
    L_inv = np.linalg.inv(np.linalg.cholesky(S_w))
    _, V = np.linalg.eigh(L_inv @ S_b @ L_inv.T)
    W: Array = L_inv.T @ V[:, ::-1][:, :d]
    return W


def _top(symmetric: Array, d: int) -> Array:
    return np.linalg.eigh(symmetric)[1][:, ::-1][:, :d]


def _scatters(rng: Generator, size: int) -> Arguments:
    p = width(size)
    residuals, gaps = matrix(rng, p + 2, p), matrix(rng, int(rng.integers(2, p + 1)), p)
    return residuals.T @ residuals, gaps.T @ gaps, rng.integers(1, len(gaps) + 1)


def _in_mixed_units(_rng: Generator, S_w: Array, S_b: Array, d: int) -> Arguments:
    units = column_units(len(S_w))
    return S_w * np.outer(units, units), S_b * np.outer(units, units), d


def _clear_order(S_w: Array, S_b: Array, d: int) -> bool:
    if np.linalg.eigvalsh(S_w)[0] < 1e-4:
        return False
    return clear_top(np.linalg.eigvals(np.linalg.solve(S_w, S_b)).real, d)


DISCRIMINANTS = Exercise(
    solve=discriminants,
    title="LDA for several classes",
    statement=(
        r"`S_w` and `S_b` are the $p \times p$ scatter matrices, and `S_w` is invertible. Return a "
        r"$p \times d$ array whose columns solve $S_b w = \lambda S_w w$ for the $d$ largest "
        r"$\lambda$, largest first. These $\lambda$ are distinct. Each column may have any length "
        "and either sign."
    ),
    difficulty="hard",
    asked="rarely",
    minutes=12,
    hints=(
        "$S_w^{-1} S_b$ is not symmetric, so `eigh` doesn't apply to it, and `eig` doesn't sort.",
        r"Or write $S_w = LL^\top$ and substitute $v = L^\top w$, which "
        r"makes the problem symmetric.",
    ),
    mistakes=[
        Mistake(
            "eigh reads only one triangle, and S_w⁻¹S_b is not symmetric. Use eig, and sort.",
            lambda S_w, S_b, d: _top(np.linalg.solve(S_w, S_b), d),
        ),
        Mistake(
            "Those are the eigenvectors of S_b alone. They ignore the spread within the classes.",
            lambda S_w, S_b, d: _top(S_b, d),
        ),
        Mistake(
            "You keep the smallest eigenvalues. Each is its direction's "
            "separation: keep the largest.",
            lambda S_w, S_b, d: discriminants(S_w, -S_b, d),
        ),
    ],
    draw=_scatters,
    traps=[
        Trap(Say.EDGE, (np.diag([4.0, 1.0, 2.0]), np.diag([5.0, 2.0, 9.0]), 3)),
        Trap(Say.EDGE, ([[2.0, 1.0], [1.0, 2.0]], [[1.0, -1.0], [-1.0, 1.0]], 1)),
        Trap(Say.CLOSE_EIGENVALUES, ([[2.0, 1.0], [1.0, 2.0]], [[2.0, 1.02], [1.02, 2.0]], 2)),
    ],
    variations=[
        *rescaled((1, 1, 0), (0,)),
        *rescaled((0, 1, 0), (0,)),
        Variation(Say.UNITS, _in_mixed_units),
    ],
    allows=_clear_order,
    same=parallel,
    accepts=lambda W, S_w, S_b, d: _parallel_when_whitened(W, discriminants(S_w, S_b, d), S_w),
)

"""Exercises on computing PCA."""

import numpy as np

import mlbook
from mlbook.arrays import Array
from mlbook.exercises.compare import (
    close_up_to_signs,
    nearly,
    orthonormal,
)
from mlbook.exercises.exercise import Exercise, Mistake, Trap
from mlbook.exercises.inputs import cloud, cloud_and_count
from mlbook.exercises.promises import (
    clear_axes,
    distinct_axes,
    independent_columns,
)
from mlbook.exercises.variations import (
    NEARLY_PARALLEL,
    REPEATED_ROWS,
    any_cloud,
    large,
    mixed_units,
    rescaled,
    shifted,
)
from mlbook.exercises.verdict import Say


def pca(X: Array, d: int) -> tuple[Array, Array]:
    Xc = X - X.mean(axis=0)
    _, vectors = np.linalg.eigh(Xc.T @ Xc / (len(X) - 1))
    W = vectors[:, ::-1][:, :d]
    return W, Xc @ W


def _is_pca(got: tuple[Array, Array], X: Array, d: int) -> bool:
    (W, Z), Xc = got, X - X.mean(axis=0)
    squares = np.linalg.svd(Xc, compute_uv=False)[:d] ** 2
    return (
        orthonormal(W)
        and nearly(Xc.T @ Xc @ W / squares[0], W * squares / squares[0])
        and nearly(Z, Xc @ W)
        and nearly(np.sum(Z**2, axis=0) / squares, 1.0)  # A small component counts as much.
    )


def _onto(X: Array, W: Array) -> tuple[Array, Array]:
    return W, X @ W


def _ascending(X: Array) -> Array:
    return np.linalg.eigh(np.cov(X.T))[1]


PCA = Exercise(
    solve=pca,
    title="PCA from scratch",
    statement=(
        r"`X` is $n \times p$ with one sample a row, and is not centred. Return `(W, Z)`. The "
        r"columns of the $p \times d$ array `W` are the top $d$ principal directions: orthonormal, "
        r"largest variance first, with either sign. The $n \times d$ array `Z` holds the centred "
        "samples' coordinates along them. "
        r"Here $p \ge 2$, and $d$ is at most the rank of the centred data. Stay accurate on "
        "values near $10^9$."
    ),
    difficulty="medium",
    asked="often",
    minutes=12,
    hints=(
        "Centre, form the covariance, decompose, sort, keep $d$, project.",
        "`np.linalg.eigh` returns eigenvectors as columns, with the smallest eigenvalue first.",
    ),
    mistakes=[
        Mistake(
            "You keep the smallest eigenvalues. eigh sorts upwards, so reverse the columns.",
            lambda X, d: _onto(mlbook.centre(X), _ascending(X)[:, :d]),
        ),
        Mistake(
            "You have the right directions in the wrong order. The largest variance comes first.",
            lambda X, d: _onto(mlbook.centre(X), _ascending(X)[:, -d:]),
        ),
        Mistake(
            "Your directions are right, but you project the raw data. Project the centred data.",
            lambda X, d: _onto(X, pca(X, d)[0]),
        ),
        Mistake(
            "The columns are not centred. Subtract each column's mean first.",
            lambda X, d: _onto(X, np.linalg.svd(X)[2][:d].T),
        ),
        Mistake(
            "You take rows of the eigenvector matrix. The eigenvectors are its columns.",
            lambda X, d: _onto(mlbook.centre(X), _ascending(X)[:, ::-1][:d].T),
        ),
    ],
    draw=cloud_and_count,
    traps=[
        Trap(
            "Two eigenvalues are equal here, and their directions must still be perpendicular.",
            (np.eye(3), 2),
        ),
        Trap(Say.EDGE, ([[1.0, 1.0], [-1.0, -1.0], [2.0, -2.0], [-2.0, 2.0]], 2)),
        Trap(Say.EDGE, ([[1.0, 0.0], [-1.0, 0.0], [0.0, 2.0], [0.0, -2.0]], 2)),
        Trap(Say.EDGE, ([[1.0, 4.0], [3.0, 0.0]], 1)),
    ],
    variations=[*rescaled((1, 0), (0, 1)), *any_cloud(offset=1e9)],
    allows=clear_axes,
    ordinary=distinct_axes,
    samples=(0,),
    same=close_up_to_signs,
    accepts=_is_pca,
)


def whiten(X: Array) -> Array:
    Xc = X - X.mean(axis=0)
    variances, W = np.linalg.eigh(Xc.T @ Xc / (len(X) - 1))
    Z: Array = Xc @ W / np.sqrt(variances)
    return Z


def _same_but_for_rotation(got: Array, expected: Array) -> bool:
    U, _, Vt = np.linalg.svd(np.nan_to_num(expected.T @ got))
    return nearly(got, expected @ U @ Vt)  # UVᵀ is the rotation that fits best.


def _scaled(X: Array, power: float, source: Array) -> Array:
    variances, W = np.linalg.eigh(np.cov(X.T))
    return np.asarray(source @ W / variances**power)


WHITEN = Exercise(
    solve=whiten,
    title="Whitening",
    statement=(
        r"`X` is $n \times p$ with one sample a row, and its covariance has full rank. Centre it "
        r"and apply a linear map, so that the $n \times p$ result has the identity as its "
        "covariance, dividing by $n-1$. Many maps do this, and any of them is accepted. "
        "There are at least two features."
    ),
    difficulty="medium",
    asked="rarely",
    minutes=8,
    hints=("Rotate onto the principal directions. Then give each coordinate a variance of 1.",),
    mistakes=[
        Mistake(
            "You divide by the eigenvalues. They are variances: divide by their square roots.",
            lambda X: _scaled(X, 1, mlbook.centre(X)),
        ),
        Mistake(
            "Centring and rotating are not enough. Scale each score to variance 1.", mlbook.centre
        ),
        Mistake(
            "Standardising leaves the columns correlated. Rotate onto the "
            "principal directions first.",
            lambda X: mlbook.centre(X) / X.std(axis=0, ddof=1),
        ),
        Mistake(
            "You divide by n. The sample covariance divides by n − 1.",
            lambda X: whiten(X) * np.sqrt(len(X) / (len(X) - 1)),
        ),
        Mistake(
            "The columns are not centred. Subtract each column's mean first.",
            lambda X: _scaled(X, 0.5, X),
        ),
    ],
    draw=lambda rng, size: (cloud(rng, size),),
    traps=[
        Trap(
            "Two eigenvalues are equal here, and their directions must still be perpendicular.",
            (np.eye(4, 3),),
        ),
        Trap(Say.UNITS, ([[1.0, 0.0], [-1.0, 0.0], [0.0, 1e-7], [0.0, -1e-7]],)),
        Trap(Say.EDGE, ([[1.0, 0.0], [-1.0, 0.0], [0.0, 2.0], [0.0, -2.0]],)),
    ],
    variations=[
        *rescaled((1,), (0,)),
        shifted(0),
        mixed_units(0),
        NEARLY_PARALLEL,
        REPEATED_ROWS,
        large(0),
    ],
    allows=lambda X: independent_columns(X - X.mean(axis=0)),
    ordinary=distinct_axes,
    samples=(0,),
    same=_same_but_for_rotation,
)

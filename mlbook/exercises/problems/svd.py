"""Exercises on the singular value decomposition."""

import numpy as np
from numpy.random import Generator

from mlbook.arrays import Array
from mlbook.exercises.compare import (
    close,
    close_up_to_signs,
    nearly,
    orthonormal,
)
from mlbook.exercises.exercise import Arguments, Exercise, Mistake, Trap, Variation
from mlbook.exercises.inputs import matrix, width, with_spectrum
from mlbook.exercises.promises import clear_top, independent_columns
from mlbook.exercises.variations import (
    CONSTANT_COLUMN,
    NEARLY_PARALLEL,
    REPEATED_COLUMN,
    mixed_units,
    rescaled,
)
from mlbook.exercises.verdict import Say


def _tall(rng: Generator, size: int) -> Array:
    return matrix(rng, width(size) + int(rng.integers(0, 3)), width(size))


def _tall_or_wide(rng: Generator, size: int) -> Array:
    return _tall(rng, size).T if size % 2 else _tall(rng, size)


def _distinct_values(A: Array, *_rank: int) -> bool:
    return clear_top(np.linalg.svd(A, compute_uv=False) ** 2, min(A.shape))


def _lacking_rank(rng: Generator, A: Array) -> Arguments:
    rank = int(rng.integers(1, min(A.shape)))
    return (matrix(rng, len(A), rank) @ matrix(rng, rank, A.shape[1]),)


def _big(rng: Generator) -> Array:
    return with_spectrum(rng, 120, 90 * 0.9 ** np.arange(24))


def low_rank(A: Array, k: int) -> Array:
    U, s, Vt = np.linalg.svd(A, full_matrices=False)
    best: Array = U[:, :k] * s[:k] @ Vt[:k]
    return best


def _transposed_again(A: Array, k: int) -> Array:
    U, s, Vt = np.linalg.svd(A)
    return np.asarray(U[:, :k] * s[:k] @ Vt[:, :k].T)


LOW_RANK = Exercise(
    solve=low_rank,
    title="The best rank-k approximation",
    statement=(
        r"`A` is an $m \times n$ array with distinct singular values, and "
        r"$1 \le k \le \min(m, n)$. "
        r"Return the $m \times n$ matrix of rank $k$ that is nearest to `A` in the Frobenius norm. "
        "You may call `np.linalg.svd`."
    ),
    difficulty="easy",
    asked="sometimes",
    minutes=5,
    hints=(r"Keep the first $k$ terms of $A = \sum_i \sigma_i u_i v_i^\top$.",),
    mistakes=[
        Mistake(
            "np.linalg.svd returns V already transposed. Take its first k rows.", _transposed_again
        ),
        Mistake(
            "The singular values are missing from your product.",
            lambda A, k: np.linalg.svd(A)[0][:, :k] @ np.linalg.svd(A)[2][:k],
        ),
        Mistake(
            "Those are the k coordinates of each row. Multiply by Vᵀ to get back to A's shape.",
            lambda A, k: A @ np.linalg.svd(A)[2][:k].T,
        ),
    ],
    draw=lambda rng, size: (_tall_or_wide(rng, size), rng.integers(1, width(size) + 1)),
    traps=[
        Trap(Say.EDGE, ([[3.0, 4.0, 1.0]], 1)),
        Trap(Say.EDGE, ([[3.0], [4.0]], 1)),
        Trap(Say.EDGE, ([[1.0, 0.0], [0.0, -3.0]], 1)),
        Trap(Say.EDGE, ([[1.0, -3.0], [-3.0, -2.0]], 1)),
        Trap(Say.EDGE, ([[2.0, -1.0], [-1.0, 2.0]], 1)),
        Trap(Say.EDGE, (np.diag([0.001, 100.0, 0.002]), 2)),
    ],
    variations=[
        *rescaled((1, 0), (1,)),
        mixed_units(0),
        CONSTANT_COLUMN,
        REPEATED_COLUMN,
        Variation(
            Say.CLOSE_EIGENVALUES,
            lambda rng, A, k: (with_spectrum(rng, 6, 9 * 0.985 ** np.arange(5)), k),
        ),
        Variation(Say.LARGE, lambda rng, A, k: (_big(rng), 3 * k), (1, 16)),
    ],
    allows=lambda A, k: clear_top(np.linalg.svd(A, compute_uv=False) ** 2, k),
    ordinary=_distinct_values,
)


def pseudo_inverse(A: Array) -> Array:
    U, s, Vt = np.linalg.svd(A, full_matrices=False)
    keep = s > 1e-10 * s[0]
    inverse: Array = Vt[keep].T / s[keep] @ U[:, keep].T
    return inverse


CUT_OFF = (
    "A singular value lies near the cut-off here. Keep exactly those above 1e-10 times the largest."
)


PSEUDO_INVERSE = Exercise(
    solve=pseudo_inverse,
    title="The pseudo-inverse",
    statement=(
        r"Return the $n \times m$ pseudo-inverse of the $m \times n$ array `A`, which is not all "
        "zeros but may have any rank. Count singular values below $10^{-10}$ times the largest as "
        "zero. Use `np.linalg.svd`, and try it without `np.linalg.pinv`."
    ),
    difficulty="medium",
    asked="rarely",
    minutes=8,
    hints=(
        r"Undo the three factors of $U \Sigma V^\top$ in reverse order. A transpose undoes a turn.",
        "Divide by each singular value that counts, and leave out the other layers.",
    ),
    mistakes=[
        Mistake(
            "You multiply by the singular values, which gives Aᵀ. Divide by them.", np.transpose
        ),
        Mistake(
            "That is the transpose of the answer. The order is V, then Σ⁺, then Uᵀ.",
            lambda A: pseudo_inverse(A).T,
        ),
    ],
    draw=lambda rng, size: (_tall_or_wide(rng, size),),
    traps=[
        Trap(
            "This matrix lacks full rank. Leave out singular values that "
            "are zero but for rounding.",
            ([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]],),
        ),
        Trap(
            "The cut-off is relative to the largest singular value, and this whole matrix is tiny.",
            ([[2e-12, 0.0], [0.0, 1e-12]],),
        ),
        Trap(CUT_OFF, (np.diag([5.0, 5.0, 4e-10]),)),
        Trap(CUT_OFF, (np.diag([5.0, 5.0, 5.0, 6e-10]),)),
        Trap(Say.EDGE, ([[3.0, 4.0]],)),
        Trap(Say.EDGE, ([[3.0], [4.0]],)),
        Trap(Say.EDGE, ([[-2.0]],)),
        Trap(Say.EDGE, ([[0.0, 1.0], [0.0, 0.0]],)),
        Trap(Say.EDGE, ([[1.0, 2.0], [2.0, -1.0]],)),
    ],
    variations=[
        Variation(Say.DEPENDENT, _lacking_rank, (1, 2, 5, 8, 13, 16)),
        *rescaled((1,), (-1,)),
        Variation(Say.HUGE, _lacking_rank, argument_units=(1e9,), result_units=(1e-9,)),
        mixed_units(0),
        NEARLY_PARALLEL,
        Variation(Say.LARGE, lambda rng, A: (_big(rng),), (1,)),
    ],
    allows=np.any,
    ordinary=_distinct_values,
)


def svd_by_eigh(A: Array) -> tuple[Array, Array, Array]:
    eigenvalues, V = np.linalg.eigh(A.T @ A)
    s, V = np.sqrt(eigenvalues[::-1]), V[:, ::-1]
    U = A @ V / s  # u = Av/σ pairs the signs.
    return U, s, V


def _is_svd(got: tuple[Array, Array, Array], A: Array) -> bool:
    U, s, V = got
    right_values = close(s, np.linalg.svd(A, compute_uv=False))
    return right_values and orthonormal(U) and orthonormal(V) and nearly(U * s @ V.T, A)


def _separately(A: Array) -> tuple[Array, Array, Array]:
    _, s, V = svd_by_eigh(A)
    return np.linalg.eigh(A @ A.T)[1][:, ::-1][:, : len(s)], s, V


def _altered(A: Array, power: int = 1, step: int = 1) -> tuple[Array, Array, Array]:
    U, s, V = svd_by_eigh(A)
    return U[:, ::step], s[::step] ** power, V[:, ::step]


SVD_BY_EIGH = Exercise(
    solve=svd_by_eigh,
    title="An SVD from an eigendecomposition",
    statement=(
        r"`A` is an $m \times n$ array with independent columns. Using `np.linalg.eigh`, return "
        r"`(U, s, V)` with $A = U \operatorname{diag}(s) V^\top$. `U` is $m \times n$ and `V` is "
        r"$n \times n$, both with orthonormal columns. `s` holds the "
        r"singular values, largest first."
    ),
    difficulty="hard",
    asked="rarely",
    minutes=12,
    hints=(
        r"$A^\top A = V \Sigma^2 V^\top$, and `eigh` returns the smallest eigenvalue first.",
        r"Don't decompose $AA^\top$ as well. Use $Av = \sigma u$.",
    ),
    mistakes=[
        Mistake("The signs in U and V don't pair up. Get each u from its v, as Av/σ.", _separately),
        Mistake(
            "Those are the eigenvalues of AᵀA. The singular values are their square roots.",
            lambda A: _altered(A, power=2),
        ),
        Mistake(
            "eigh puts the smallest eigenvalue first. Reverse the values and the columns.",
            lambda A: _altered(A, step=-1),
        ),
    ],
    draw=lambda rng, size: (_tall(rng, size),),
    traps=[
        Trap(
            "Two singular values are equal here, so U has to be computed from V.",
            ([[3.0, -4.0], [4.0, 3.0]],),
        ),
        Trap(Say.EDGE, ([[3.0], [4.0]],)),
        Trap(Say.UNITS, ([[1.0, 0.0], [0.0, 1e-7]],)),
        Trap(Say.EDGE, ([[1.0, 0.0], [0.0, -3.0], [0.0, 0.0]],)),
        Trap(Say.EDGE, ([[1.0, 3.0], [3.0, -2.0]],)),
        Trap(Say.EDGE, (np.eye(4, 3) + 1,)),
    ],
    variations=[
        *rescaled((1,), (0, 1, 0)),
        mixed_units(0),
        NEARLY_PARALLEL,
        Variation(Say.LARGE, lambda rng, A: (_big(rng),), (1,)),
    ],
    allows=independent_columns,
    ordinary=_distinct_values,
    same=close_up_to_signs,
    accepts=_is_svd,
)

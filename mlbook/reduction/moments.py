"""The mean and spread of a large table's columns, without a centred copy where that is safe.

Rows that still hold some of their mean, the `miss`, can be multiplied first and centred afterwards.
That cancels digits, so the miss has to be small.
"""

from collections.abc import Iterator

import numpy as np

from mlbook.arrays import Floats
from mlbook.stats.variance import centre

LARGE = 2**14  # With fewer values than this, a copy costs less than avoiding one.
REACH = 32  # The largest miss, in standard deviations. It cancels three digits.
# The largest squared miss of all columns together, over the variance along an average axis.
FOR_LEADING_AXES, FOR_ALL_AXES = 2e5, 1e4


def near_zero(X: Floats, limit: float = FOR_LEADING_AXES) -> bool:
    """A guess, from a few rows, that every mean is within reach of zero."""
    if X.size < LARGE or not X.flags.forc:  # BLAS needs one unbroken block.
        return False
    sample = X[:: len(X) // 24 + 1]
    return not out_of_reach(sample.mean(axis=0), sample.var(axis=0), len(X), limit)


def out_of_reach(miss: Floats, variances: Floats, n: int, limit: float = FOR_LEADING_AXES) -> bool:
    """Whether the miss would blur a column's variance, or that along an average axis."""
    average = variances.sum() / min(n, len(miss))
    return bool((miss**2 > REACH**2 * variances).any() or miss @ miss > limit * average)


def column_sums(X: Floats) -> Floats:
    """Sums of 64 rows, then of 64 sums. In one long run, like values all round the same way."""
    if len(X) < 64 or not X.flags.c_contiguous:  # NumPy itself sums a column-major table in pairs.
        return np.asarray(X.sum(axis=0))
    grouped, rest = np.split(X, [len(X) // 64 * 64])
    partial = np.ones(64) @ grouped.reshape(64, -1)
    return np.asarray(column_sums(partial.reshape(-1, X.shape[1])) + rest.sum(axis=0))


def column_moments(X: Floats, *, copy: bool) -> tuple[Floats, Floats, Floats, Floats]:
    """The mean, the variances, the miss, and the rows: X itself, or a centred copy."""
    n, p = X.shape
    if not copy and near_zero(X):
        mean = column_sums(X) / n
        variances = (np.einsum("ij,ij->j", X, X) - n * mean**2) / (n - 1)
        if not out_of_reach(mean, variances, n):
            return mean, variances, mean, X
    rows = centre(X)
    return X[0] - rows[0], np.einsum("ij,ij->j", rows, rows) / (n - 1), np.zeros(p), rows


def streamed_moments(X: Floats, *, all_axes: bool) -> tuple[Floats, Floats, Floats]:
    """The mean, the covariance matrix and the miss. One pass, unless the sampled rows mislead."""
    n, p = X.shape
    guess = np.zeros(p)
    limit = FOR_ALL_AXES if all_axes else FOR_LEADING_AXES
    if (all_axes and n < 4 * p) or not near_zero(X, limit):  # Few rows make the last axes faint.
        guess = X[0] + (X[:: n // 256 + 1] - X[0]).mean(axis=0)
    miss, C = moments_about(guess, X)
    if out_of_reach(miss, C.diagonal(), n):
        guess += miss
        miss, C = moments_about(guess, X)
    return guess + miss, C, miss


def blocks_about(guess: Floats, X: Floats) -> Iterator[Floats]:
    """The rows of X − guess, a block at a time. Each block may overwrite the last."""
    n, p = X.shape
    height = max(2**18 // p, 2**13)  # Each block also costs a few passes over p × p.
    if X.flags.forc and not guess.any():
        return iter(np.array_split(X, round(n / height / 4) or 1))
    blocks = np.array_split(X, round(n / height) or 1)
    buffer = np.empty_like(blocks[0])
    return (np.subtract(rows, guess, out=buffer[: len(rows)]) for rows in blocks)


def moments_about(guess: Floats, X: Floats) -> tuple[Floats, Floats]:
    """The mean and the covariance matrix of X − guess."""
    n, blocks = len(X), blocks_about(guess, X)
    first = next(blocks)
    sums, products = [column_sums(first)], first.T @ first
    for block in blocks:
        sums.append(column_sums(block))
        products += block.T @ block
    miss = column_sums(np.array(sums)) / n
    products -= np.dot(n * miss[:, None], miss[None])
    products /= n - 1
    return miss, products

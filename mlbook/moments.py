"""The mean and spread of a large table's columns, without a centred copy where that is safe.

Rows that still hold some of their mean, the `miss`, can be multiplied first and centred afterwards.
That cancels digits, so the miss has to be small.
"""

import numpy as np

from mlbook.arrays import Floats
from mlbook.variance import centre

LARGE = 2**14  # With fewer values than this, a copy costs less than avoiding one.


def near_zero(X: Floats) -> bool:
    """Whether X can be multiplied as it is: most of each column is within 32 steps of zero."""
    if X.size < LARGE or not X.flags.forc:  # BLAS needs one unbroken block.
        return False
    sample = X[:: len(X) // 24 + 1]
    close = np.abs(sample[1:]) <= 32 * np.abs(sample[1:] - sample[:-1])
    return bool(close.mean(axis=0).min() >= 0.5)


def column_moments(X: Floats, *, copy: bool) -> tuple[Floats, Floats, Floats, Floats]:
    """The mean, the variances, the miss, and the rows: X itself, or a centred copy."""
    n, p = X.shape
    if copy or not near_zero(X):
        rows = centre(X)
        return X[0] - rows[0], np.einsum("ij,ij->j", rows, rows) / (n - 1), np.zeros(p), rows
    mean = np.ones(n) @ X / n
    return mean, (np.einsum("ij,ij->j", X, X) - n * mean**2) / (n - 1), mean, X


def streamed_moments(X: Floats) -> tuple[Floats, Floats, Floats]:
    """The mean, the covariance matrix and the miss, in one pass, a block of rows at a time."""
    n, p = X.shape
    as_given = near_zero(X)
    guess = np.zeros(p) if as_given else X[0] + (X[:: n // 256 + 1] - X[0]).mean(axis=0)
    buffer = np.empty_like(X[: max(2**18 // p, 2**13)])
    sums, products, ones = np.zeros(p), np.zeros((p, p)), np.ones(len(buffer))
    for start in range(0, n, len(buffer)):
        rows = X[start : start + len(buffer)]
        block = rows if as_given else np.subtract(rows, guess, out=buffer[: len(rows)])
        products += block.T @ block
        sums += ones[: len(block)] @ block
    miss = sums / n
    products -= sums[:, None] * miss
    products /= n - 1
    return guess + miss, products, miss

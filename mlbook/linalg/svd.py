"""The best approximation of a matrix at a given rank."""

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Floats


def low_rank(matrix: ArrayLike, rank: int) -> Floats:
    """Keep the largest singular values. No other matrix of that rank is closer.

    >>> low_rank([[3, 0], [4, 5]], 1)
    array([[1.5, 1.5],
           [4.5, 4.5]])
    """
    A = checks.matrix(matrix, "matrix")
    k = checks.whole(rank, "rank", 0, min(A.shape), f"the matrix has shape {A.shape}")
    U, sigma, Vt = np.linalg.svd(A, full_matrices=False)
    A_k: Floats = (U[:, :k] * sigma[:k]) @ Vt[:k]
    return A_k

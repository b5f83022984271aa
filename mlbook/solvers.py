"""The routes of `axes.py`, made to keep every digit that the SVD keeps, at less cost.

XᵀX and XXᵀ blur every variance by about 1e-16 of the largest. So we take the large variances from
them, and go back to the data for the small ones.
"""

from collections.abc import Callable

import numpy as np

from mlbook.arrays import Floats
from mlbook.axes import Axes, axes_by_svd, eigen_axes

TRUSTED = 1e-7  # A variance this share of the largest still has nine digits.

HowMany = Callable[[Floats], int]


def solve_tall(C: Floats, centred: Callable[[], Floats], wanted: HowMany) -> Axes:
    """From the covariance matrix. `centred` makes the centred data, should we need it."""
    values, V = eigen_axes(C)
    d, trusted = wanted(values), np.count_nonzero(values >= TRUSTED * values[0])
    if d <= trusted:
        return Axes(values[:d], V[:d])
    X, values, large, small = centred(), values[:trusted], V[:trusted], V[trusted:]
    # Rounding has tilted the small axes towards the large: regress that out.
    small = small - (small @ X.T @ X @ large.T / ((len(X) - 1) * values)) @ large
    rest, rotation = axes_by_svd(X @ small.T)
    return Axes(np.append(values, rest), np.vstack([large, rotation @ small]))


def solve_wide(X: Floats, wanted: HowMany) -> Axes:
    """From the Gram matrix of the centred data X."""
    divisor = len(X) - 1
    values, U = eigen_axes(X @ X.T / divisor)
    d, trusted = wanted(values), np.count_nonzero(values >= TRUSTED * values[0])
    values = values[: min(d, trusted)]
    large = (U[: len(values)] / np.sqrt(divisor * values)[:, None]) @ X
    if d <= trusted:
        return Axes(values, large)
    rest = U[trusted:] @ X
    _, sigma, small = np.linalg.svd(rest - rest @ large.T @ large, full_matrices=False)
    return Axes(np.append(values, sigma**2 / divisor), np.vstack([large, small]))


def solve_leading(X: Floats, count: int) -> Axes | None:
    """A few axes of a large centred X by block Lanczos, or None where that would not pay.

    Keep multiplying a random block by C, and take the best axes within all the blocks so far.
    """
    (n, p), width = X.shape, count + 4
    steps = min(n, p) // (2 * width)
    if steps < 16 or min(n, p) < 500 or p > 5 * n:
        return None
    block = np.random.default_rng(0).normal(size=(width, n)) @ X
    basis = images = np.empty((0, p))
    error = np.inf
    for step in range(steps):
        for _ in range(2):  # The second pass removes what rounding left of the first.
            block = np.linalg.qr((block - block @ basis.T @ basis).T).Q.T
        basis = np.vstack([basis, block])
        block = block @ X.T @ X / (n - 1)
        images = np.vstack([images, block])
        values, mix = eigen_axes(images @ basis.T, count)
        if values[-1] < TRUSTED * values[0]:
            return None
        V = mix @ basis
        miss = (mix @ images) / values[:, None] - V  # Zero when Cv = λv.
        before, error = error, np.linalg.norm(miss, axis=1).max()
        if error < max(1e-10, 1e-14 * values[0] / values[-1]):
            return Axes(values, V)
        if step > 2 and error * min(1, error / before) ** (steps - step) > 1e-8:
            return None  # At this rate it would not finish.
    return None

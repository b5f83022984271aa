"""The routes of `axes.py`, made to keep eight digits of even the smallest variance, at less cost.

XᵀX and XXᵀ blur every variance by about 1e-15 of the largest, and of any squared mean taken out of
them afterwards. So we take the large variances from them, and go back to the data for the small.
"""

from collections.abc import Callable

import numpy as np

from mlbook.arrays import Floats
from mlbook.reduction.axes import Axes, axes_by_svd
from mlbook.reduction.lanczos import count_trusted, eigenpairs
from mlbook.reduction.products import axes_of_matrix, axes_of_product
from mlbook.stats.variance import centre

HowMany = Callable[[Floats], int]


def solve_covariance(
    C: Floats, miss: Floats, centred: Callable[[], Floats], count: int, wanted: HowMany
) -> Axes:
    """From the covariance matrix. `centred` makes the centred data, should we need it."""
    cancelled = float(miss @ miss)
    axes = axes_of_matrix(C, count, cancelled)
    if count_trusted(axes.variances, cancelled) < count:
        # An axis is blurred only by the part of the miss that lies in the columns it draws on.
        cancelled = float((np.abs(axes.directions) @ np.abs(miss)).max() ** 2)
    return refined(axes, cancelled, centred, wanted)


def solve_tall(X: Floats, miss: Floats, count: int, wanted: HowMany) -> Axes:
    """From the covariance matrix of rows whose mean is `miss`."""
    n, cancelled = len(X), float(miss @ miss)
    axes = axes_of_product(X, n - 1, count, np.array([miss, n / 2 * miss]), cancelled)
    return refined(axes, cancelled, lambda: centre(X) if cancelled else X, wanted)


def refined(axes: Axes, cancelled: float, centred: Callable[[], Floats], wanted: HowMany) -> Axes:
    """The covariance matrix's axes, with the blurred ones found again."""
    values, V = axes
    d, trusted = wanted(values), count_trusted(values, cancelled)
    if d <= trusted:
        return Axes(values[:d], V[:d])
    faint = values[d - 1] < 1e-4 * values[max(trusted - 1, 0)]
    X, values, large, small = centred(), values[:trusted], V[:trusted], V[trusted:]
    if faint:  # Then it shows that rounding has tilted the small axes: regress that out.
        small = small - (small @ X.T @ X @ large.T / ((len(X) - 1) * values)) @ large
    Z = X @ small.T
    rest, rotation = axes_by_svd(Z) if faint else eigenpairs(Z.T @ Z / (len(Z) - 1))
    return Axes(np.append(values, rest), np.vstack([large, rotation @ small]))


def solve_wide(X: Floats, miss: Floats, count: int, wanted: HowMany) -> Axes:
    """From the Gram matrix of rows whose mean is `miss`."""
    divisor, cancelled = len(X) - 1, float(miss @ miss)
    along_miss = X @ miss if cancelled else np.zeros(len(X))
    extra = np.array([np.ones(len(X)), along_miss - cancelled / 2])
    values, U = axes_of_product(X.T, divisor, count, extra, cancelled)
    d, trusted = wanted(values), count_trusted(values, cancelled)
    values = values[: min(d, trusted)]
    weights = U[: len(values)] / np.sqrt(divisor * values)[:, None]
    large = (weights - weights.mean(axis=1, keepdims=True)) @ X  # The miss drops out.
    if d <= trusted:
        return Axes(values, large)
    rest = U[trusted:] @ (centre(X) if cancelled else X)
    _, sigma, small = np.linalg.svd(rest - rest @ large.T @ large, full_matrices=False)
    return Axes(np.append(values, sigma**2 / divisor), np.vstack([large, small]))

"""Dependent columns. Throughout, `sigma` and `Vt` are from the SVD of the standardised table."""

import numpy as np

from mlbook.arrays import Flags, Floats
from mlbook.reduction.axes import Axes
from mlbook.reduction.rounding import without_noise


def above_rounding(sigma: Floats, Vt: Floats, X: Floats, scale: Floats) -> Flags:
    """Which directions vary by more than the rounding of X, judged as PCA judges it."""
    variances = sigma**2 / (len(X) - 1)
    kept, _ = without_noise(Axes(variances, Vt), X, scale, scale)
    return np.isin(variances, kept)


def shortest(w: Floats, Vt: Floats, scale: Floats) -> Floats:
    """The weights of least norm, in the columns' own units, that fit as w does."""
    # A column outside every dependence keeps its weight, which in tiny units would swamp the rest.
    tied = np.sum(Vt**2, axis=0) < 1 - 1e-10
    if not tied.any():
        return w
    _, lengths, rows = np.linalg.svd(Vt[:, tied], full_matrices=False)  # Each length is 1 or 0.
    basis = np.linalg.qr((rows[lengths > 0.5] * scale[tied]).T).Q
    short = w.copy()
    short[tied] = basis @ (basis.T @ w[tied])
    lost = Vt @ ((w - short) * scale)  # What rounding took from the fit.
    restored: Floats = short + Vt.T @ lost / scale
    return restored

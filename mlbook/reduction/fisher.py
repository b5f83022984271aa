"""Scatter within and between classes, and Fisher's criterion for two of them."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Array, Floats


class Classes(NamedTuple):
    """The sorted labels, each class's size and mean, and each row less its class's mean."""

    labels: Array
    sizes: Array
    means: Floats
    residuals: Floats


class Scatter(NamedTuple):
    """S_w and S_b. They are sums, not means, and add up to the total scatter."""

    within: Floats
    between: Floats


def split_classes(X: ArrayLike, y: ArrayLike) -> Classes:
    """Centre each class on its own mean. The residuals come class by class.

    >>> split_classes([[0], [2], [7]], ["a", "a", "b"]).means
    array([[1.],
           [7.]])
    """
    X = checks.matrix(X)
    labels, index = checks.classes(y, len(X))
    sizes = np.bincount(index)
    residuals = X[np.argsort(index, kind="stable")]
    means = np.empty((len(labels), X.shape[1]))
    for mean, rows in zip(means, np.split(residuals, np.cumsum(sizes)[:-1]), strict=True):
        mean[:] = rows[0]
        rows -= mean  # As in `centre`, but in place.
        rest = np.ones(len(rows)) @ rows / len(rows)
        rows -= rest
        mean += rest
    return Classes(labels, sizes, means, residuals)


def scatter_matrices(X: ArrayLike, y: ArrayLike) -> Scatter:
    """S_w = Σ (x − μₖ)(x − μₖ)ᵀ over the rows; S_b = Σ nₖ (μₖ − μ)(μₖ − μ)ᵀ over the classes.

    >>> scatter_matrices([[0], [2], [4], [6]], [0, 0, 1, 1])
    Scatter(within=array([[4.]]), between=array([[16.]]))
    """
    _, sizes, means, residuals = split_classes(X, y)
    offsets = means - np.average(means, axis=0, weights=sizes)
    return Scatter(residuals.T @ residuals, (sizes * offsets.T) @ offsets)


def mean_gap(X: ArrayLike, y: ArrayLike) -> Floats:
    """μ₂ − μ₁, for two classes: from the earlier label's mean to the later one's.

    >>> mean_gap([[0], [2], [7]], ["a", "a", "b"])
    array([6.])
    """
    return _two_classes(X, y)[0]


def fisher_criterion(w: ArrayLike, X: ArrayLike, y: ArrayLike) -> Any:
    """J(w) = (wᵀ(μ₁ − μ₂))² / (wᵀ S_w w), for two classes. Given rows of w, one J for each.

    >>> X = [[0, 0], [2, 1], [2, 3], [4, 4], [3, 0], [5, 1], [5, 3], [7, 4]]
    >>> fisher_criterion([5, -4], X, [1, 1, 1, 1, 2, 2, 2, 2])
    2.8125
    """
    gap, residuals = _two_classes(X, y)
    w = checks.directions(w, len(gap))
    between = (w @ gap) ** 2
    within = np.sum((w @ residuals.T) ** 2, axis=-1)
    checks.require(np.all(between + within > 0), "every row projects to one point, so J is 0/0")
    with np.errstate(divide="ignore"):
        J = between / within
    return J if J.ndim else float(J)


def fisher_direction(X: ArrayLike, y: ArrayLike) -> Floats:
    """The unit vector along S_w⁻¹(μ₂ − μ₁), which maximises J. It points to the later label.

    >>> X = [[0, 0], [2, 1], [2, 3], [4, 4], [3, 0], [5, 1], [5, 3], [7, 4]]
    >>> fisher_direction(X, [1, 1, 1, 1, 2, 2, 2, 2]) * 41**0.5
    array([ 5., -4.])
    """
    gap, residuals = _two_classes(X, y)
    checks.require(gap.any(), "the class means are equal, so no direction separates them")
    within = residuals.T @ residuals
    checks.invertible(within)
    w = np.linalg.solve(within, gap)
    return w / np.linalg.norm(w)


def _two_classes(X: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    _, _, means, residuals = split_classes(X, y)
    checks.require(len(means) == 2, f"y has {len(means)} classes, not two: use LDA")
    return means[1] - means[0], residuals

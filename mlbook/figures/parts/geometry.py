"""Directions in the plane, and clouds of points that lie along them."""

import numpy as np
from numpy.typing import ArrayLike

import mlbook
from mlbook.arrays import Array, Floats


def unit(degrees: ArrayLike) -> Floats:
    """The unit vector at this angle, or one a row for several angles."""
    radians = np.radians(degrees)
    return np.stack([np.cos(radians), np.sin(radians)], axis=-1)


ORIGIN = np.zeros(2)
CIRCLE = unit(np.linspace(0, 360, 73))


def rotation(degrees: float) -> Floats:
    """The anticlockwise turn of the plane. Its columns are the turned axes."""
    cos, sin = unit(degrees)
    return np.array([[cos, -sin], [sin, cos]])


def angle_of(w: Floats) -> float:
    """The angle of the vector w, in degrees from −180 to 180."""
    return float(np.degrees(np.arctan2(w[1], w[0])))


def degrees_of(w: Floats) -> int:
    """The angle of the line along w, in 0..179."""
    return round(angle_of(w)) % 180


def first_direction(X: Floats) -> Floats:
    direction: Floats = mlbook.axes_by_covariance(X).directions[0]
    return direction


def variance_along(X: Floats, directions: Floats) -> Floats:
    """The variance of the projections on each row of `directions`."""
    variances: Floats = np.var(X @ directions.T, axis=0, ddof=1)
    return variances


def round_cloud(count: int) -> Floats:
    """Points spread like a sunflower's seeds, with mean 0 and covariance exactly I."""
    k = np.arange(count)
    seeds = mlbook.centre(np.sqrt(k + 0.5)[:, None] * unit(137.508 * k))
    return seeds @ np.linalg.inv(np.linalg.cholesky(mlbook.covariance_matrix(seeds))).T


def twin_clouds(shape: ArrayLike, gap: ArrayLike) -> tuple[Floats, Array]:
    """Two copies of a round cloud times `shape`, with their means `gap` apart."""
    blob, half = round_cloud(30) @ np.asarray(shape), np.asarray(gap) / 2
    return np.vstack([blob - half, blob + half]), np.repeat([0, 1], len(blob))

"""The two parts of a model's error that depend on the model."""

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.stats.variance import centre


def bias_and_variance(predictions: ArrayLike, truth: ArrayLike) -> tuple[float, float]:
    """Squared bias and variance, each averaged over the test inputs.

    `predictions` has a row for each training set and a column for each test input.
    The variance divides by the number of rows, so that the two add up to the mean
    squared distance from `truth`.

    >>> bias_and_variance([[0], [1], [1], [2]], [2])
    (1.0, 0.5)
    """
    truth = checks.matrix(checks.column(truth, "truth")[None], "truth")
    predictions = checks.matrix(predictions, "predictions", truth.size)
    bias = np.mean(predictions - truth, axis=0)
    return float(np.mean(bias**2)), float(np.mean(centre(predictions) ** 2))

"""Input checks, kept apart so that the mathematics reads like its formula.

Each returns its input as the array that the formula expects, or raises `ValueError` with the cause.
"""

from mlbook.checks.common import at_most, categories, column, one_of, require, whole
from mlbook.checks.counts import trials
from mlbook.checks.ranking import labelled, orderable, threshold, two_samples, weighted
from mlbook.checks.tables import (
    count_or_share,
    directions,
    divisor,
    fitted,
    invertible,
    matrix,
    measurements,
    samples,
    shrinkage,
    squares_hold,
)

__all__ = [
    "at_most",
    "categories",
    "column",
    "count_or_share",
    "directions",
    "divisor",
    "fitted",
    "invertible",
    "labelled",
    "matrix",
    "measurements",
    "one_of",
    "orderable",
    "require",
    "samples",
    "shrinkage",
    "squares_hold",
    "threshold",
    "trials",
    "two_samples",
    "weighted",
    "whole",
]

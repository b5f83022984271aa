"""Input checks, kept apart so that the mathematics reads like its formula.

Each returns its input as the array that the formula expects, or raises `ValueError` with the cause.
"""

from mlbook.checks.common import at_most, categories, column, one_of, require, whole
from mlbook.checks.counts import trials
from mlbook.checks.models import classes, column_names, labels_like, same_names, targets
from mlbook.checks.ranking import labelled, orderable, threshold, two_samples, weighted
from mlbook.checks.tables import (
    count_or_share,
    directions,
    divisor,
    invertible,
    matrix,
    measurements,
    samples,
    shrinkage,
    spreads,
)

__all__ = [
    "at_most",
    "categories",
    "classes",
    "column",
    "column_names",
    "count_or_share",
    "directions",
    "divisor",
    "invertible",
    "labelled",
    "labels_like",
    "matrix",
    "measurements",
    "one_of",
    "orderable",
    "require",
    "same_names",
    "samples",
    "shrinkage",
    "spreads",
    "targets",
    "threshold",
    "trials",
    "two_samples",
    "weighted",
    "whole",
]

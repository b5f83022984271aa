"""Input checks, kept apart so that the mathematics reads like its formula.

Each returns its input as the array that the formula expects, or raises `ValueError` with the cause.
"""

from mlbook.checks.common import at_most, column, one_of
from mlbook.checks.ranking import labelled, orderable, threshold, two_samples, weighted

__all__ = [
    "at_most",
    "column",
    "labelled",
    "one_of",
    "orderable",
    "threshold",
    "two_samples",
    "weighted",
]

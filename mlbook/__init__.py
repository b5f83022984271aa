"""The mathematics of the book, in NumPy. The code that a chapter prints is this code."""

from mlbook import datasets
from mlbook.ranks import auc, auc_by_pairs, auc_by_ranks, midranks, pair_outcomes
from mlbook.roc import auc_by_trapezoids, confusion, roc_curve
from mlbook.significance import exact_p_value, mann_whitney, normal_p_value, u_distribution

__all__ = [
    "auc",
    "auc_by_pairs",
    "auc_by_ranks",
    "auc_by_trapezoids",
    "confusion",
    "datasets",
    "exact_p_value",
    "mann_whitney",
    "midranks",
    "normal_p_value",
    "pair_outcomes",
    "roc_curve",
    "u_distribution",
]

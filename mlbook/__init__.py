"""The mathematics of the book, in NumPy. The code that a chapter prints is this code."""

from mlbook import datasets
from mlbook.linalg.svd import low_rank
from mlbook.metrics.grouped import auc_by_group, grouped_auc
from mlbook.metrics.precision_recall import average_precision, precision_recall_curve
from mlbook.metrics.ranks import auc, auc_by_pairs, auc_by_ranks, midranks, pair_outcomes
from mlbook.metrics.roc import auc_by_trapezoids, confusion, roc_curve
from mlbook.metrics.significance import exact_p_value, mann_whitney, normal_p_value, u_distribution
from mlbook.metrics.uncertainty import delong, delong_test, placements
from mlbook.reduction.axes import (
    axes_by_covariance,
    axes_by_gram,
    axes_by_svd,
    eigen_axes,
    fix_signs,
)
from mlbook.reduction.fisher import fisher_criterion, fisher_direction, scatter_matrices
from mlbook.reduction.lda import LDA
from mlbook.reduction.pca import PCA
from mlbook.stats.binomial import binomial_cdf, binomial_pmf
from mlbook.stats.normal import normal_cdf
from mlbook.stats.variance import (
    centre,
    correlation,
    covariance,
    covariance_matrix,
    sample_variance,
)

__all__ = [
    "LDA",
    "PCA",
    "auc",
    "auc_by_group",
    "auc_by_pairs",
    "auc_by_ranks",
    "auc_by_trapezoids",
    "average_precision",
    "axes_by_covariance",
    "axes_by_gram",
    "axes_by_svd",
    "binomial_cdf",
    "binomial_pmf",
    "centre",
    "confusion",
    "correlation",
    "covariance",
    "covariance_matrix",
    "datasets",
    "delong",
    "delong_test",
    "eigen_axes",
    "exact_p_value",
    "fisher_criterion",
    "fisher_direction",
    "fix_signs",
    "grouped_auc",
    "low_rank",
    "mann_whitney",
    "midranks",
    "normal_cdf",
    "normal_p_value",
    "pair_outcomes",
    "placements",
    "precision_recall_curve",
    "roc_curve",
    "sample_variance",
    "scatter_matrices",
    "u_distribution",
]

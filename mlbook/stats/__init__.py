"""Means, variances and distributions."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # Each becomes `mlbook.<name>`, loaded on first use.
    from mlbook.stats.binomial import binomial_cdf as binomial_cdf
    from mlbook.stats.binomial import binomial_pmf as binomial_pmf
    from mlbook.stats.normal import normal_cdf as normal_cdf
    from mlbook.stats.variance import centre as centre
    from mlbook.stats.variance import correlation as correlation
    from mlbook.stats.variance import covariance as covariance
    from mlbook.stats.variance import covariance_matrix as covariance_matrix
    from mlbook.stats.variance import sample_variance as sample_variance

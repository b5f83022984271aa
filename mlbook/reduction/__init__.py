"""Dimensionality reduction: PCA and LDA."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # Each becomes `mlbook.<name>`, loaded on first use.
    from mlbook.reduction.axes import axes_by_covariance as axes_by_covariance
    from mlbook.reduction.axes import axes_by_gram as axes_by_gram
    from mlbook.reduction.axes import axes_by_svd as axes_by_svd
    from mlbook.reduction.axes import eigen_axes as eigen_axes
    from mlbook.reduction.axes import fix_signs as fix_signs
    from mlbook.reduction.fisher import fisher_criterion as fisher_criterion
    from mlbook.reduction.fisher import fisher_direction as fisher_direction
    from mlbook.reduction.fisher import scatter_matrices as scatter_matrices
    from mlbook.reduction.lda import LDA as LDA
    from mlbook.reduction.pca import PCA as PCA

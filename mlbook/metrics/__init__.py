"""How well a model scores or ranks, and how sure we can be of it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # Each becomes `mlbook.<name>`, loaded on first use.
    from mlbook.metrics.grouped import auc_by_group as auc_by_group
    from mlbook.metrics.grouped import grouped_auc as grouped_auc
    from mlbook.metrics.precision_recall import average_precision as average_precision
    from mlbook.metrics.precision_recall import precision_recall_curve as precision_recall_curve
    from mlbook.metrics.ranks import auc as auc
    from mlbook.metrics.ranks import auc_by_pairs as auc_by_pairs
    from mlbook.metrics.ranks import auc_by_ranks as auc_by_ranks
    from mlbook.metrics.ranks import midranks as midranks
    from mlbook.metrics.ranks import pair_outcomes as pair_outcomes
    from mlbook.metrics.roc import auc_by_trapezoids as auc_by_trapezoids
    from mlbook.metrics.roc import confusion as confusion
    from mlbook.metrics.roc import roc_curve as roc_curve
    from mlbook.metrics.shuffles import u_distribution as u_distribution
    from mlbook.metrics.significance import exact_p_value as exact_p_value
    from mlbook.metrics.significance import mann_whitney as mann_whitney
    from mlbook.metrics.significance import normal_p_value as normal_p_value
    from mlbook.metrics.uncertainty import delong as delong
    from mlbook.metrics.uncertainty import delong_test as delong_test
    from mlbook.metrics.uncertainty import placements as placements

"""Linear algebra."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # Each becomes `mlbook.<name>`, loaded on first use.
    from mlbook.linalg.svd import low_rank as low_rank

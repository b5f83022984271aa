"""Linear models."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # Each becomes `mlbook.<name>`, loaded on first use.
    from mlbook.linear.logistic import LogisticRegression as LogisticRegression
    from mlbook.linear.regression import LinearRegression as LinearRegression

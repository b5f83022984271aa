"""Checks for what a model is fitted on: its classes or targets, and the names of its columns."""

import numbers
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from mlbook.arrays import Array, Floats
from mlbook.checks.common import categories, column, require
from mlbook.checks.tables import matrix


def classes(y: ArrayLike, rows: int) -> tuple[Array, Array]:
    """Two or more sorted labels, and the index of each row's label among them."""
    require(y is not None, "y is missing: this needs each row's class")
    labels, index = categories(y, "y", rows)
    require(len(labels) > 1, "y has only one class: at least two are needed")
    for label in labels.tolist():
        if isinstance(label, float | np.floating) and not label.is_integer():
            raise ValueError(
                f"y is continuous (it holds {label}): classes are whole numbers or text"
            )
    return labels, index


def targets(y: ArrayLike, rows: int) -> Floats:
    """One finite number a row."""
    require(y is not None, "y is missing: this needs each row's target")
    return matrix(column(y, "y", rows)[:, None], "y")[:, 0]


def labels_like(known: Array, y: ArrayLike, rows: int) -> Array:
    """Labels that can be compared with the known ones. Text never equals a number."""
    labels = column(y, "y", rows)
    for label in set(labels.tolist()).difference(known.tolist()):
        if _kind(label) != _kind(known.item(0)):
            raise ValueError(
                f"y holds {label!r}, but the classes are labels of another kind, "
                f"such as {known.item(0)!r}"
            )
    return labels


def _kind(label: object) -> object:
    if isinstance(label, numbers.Real | np.bool_):
        return "whole" if label % 1 == 0 else "continuous"
    return str if isinstance(label, str) else type(label)


def column_names(X: object) -> list[object]:
    """A data frame's. Other tables have none."""
    return list(getattr(X, "columns", ()))


def same_names(given: Iterable[object], fitted: Iterable[object]) -> None:
    """A table without names is taken by position."""
    for position, (name, expected) in enumerate(zip(given, fitted, strict=False)):
        if name != expected:
            raise ValueError(
                f"column {position} of X is {name!r}, but the model was fitted with {expected!r} "
                "there: pass X[model.feature_names_in_]"
            )

"""What every model shares, and all that scikit-learn's tools ask of one.

A model's `__init__` only stores its arguments. Its `fit` ends with `return self._fitted_on(X)`,
and its other methods read their input through `self._table(X)`.
"""

import inspect
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Array, Floats


class Estimator:
    """Parameters by name, and the columns that the model was fitted on."""

    _kind: ClassVar[str | None] = None  # Or scikit-learn's "classifier", "regressor", "clusterer".

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The arguments that the model was made with."""
        return {name: getattr(self, name) for name in inspect.signature(type(self)).parameters}

    def set_params(self, **params: Any) -> Self:
        """Change those arguments, for the next fit."""
        for name in params:
            checks.one_of(name, f"a parameter of {type(self).__name__}", *self.get_params())
        vars(self).update(params)
        return self

    def __repr__(self) -> str:
        arguments = ", ".join(f"{name}={value!r}" for name, value in self.get_params().items())
        return f"{type(self).__name__}({arguments})"

    def __sklearn_tags__(self) -> Any:
        from sklearn import utils  # Only scikit-learn calls this, so it is loaded already.

        return utils.Tags(
            estimator_type=self._kind,
            target_tags=utils.TargetTags(required=hasattr(self, "score")),
            transformer_tags=utils.TransformerTags() if hasattr(self, "transform") else None,
            classifier_tags=utils.ClassifierTags() if self._kind == "classifier" else None,
        )

    def _fitted_on(self, X: ArrayLike) -> Self:
        self.n_features_in_: int = np.shape(X)[1]
        vars(self).pop("feature_names_in_", None)
        if names := checks.column_names(X):
            self.feature_names_in_ = np.array(names, dtype=object)
        return self

    def _require_fitted(self) -> None:
        fitted = hasattr(self, "n_features_in_")
        checks.require(fitted, f"this {type(self).__name__} is not fitted: call fit")

    def _table(self, X: ArrayLike) -> Floats:
        """New rows, which must have the columns that were fitted, in the same order."""
        self._require_fitted()
        table = checks.matrix(X, columns=self.n_features_in_)
        checks.same_names(checks.column_names(X), getattr(self, "feature_names_in_", ()))
        return table


class Transformer(Estimator):
    """A model with `fit` and `transform`."""

    def fit_transform(self: Any, X: ArrayLike, y: ArrayLike | None = None) -> Floats:
        """Fit to X, and return its coordinates."""
        coordinates: Floats = self.fit(X, y).transform(X)
        return coordinates


class Classifier(Estimator):
    """A model with `fit`, `classes_` and `predict_proba`."""

    _kind = "classifier"
    classes_: Array

    def predict(self: Any, X: ArrayLike) -> Array:
        """The most probable class of each row."""
        best = self.predict_proba(X).argmax(axis=1)
        predicted: Array = self.classes_[best]
        return predicted

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """The share of rows that are classified correctly."""
        predicted = self.predict(X)
        return float(np.mean(predicted == checks.labels_like(self.classes_, y, len(predicted))))


class Regressor(Estimator):
    """A model with `fit` and `predict`, whose target is a number."""

    _kind = "regressor"

    def score(self: Any, X: ArrayLike, y: ArrayLike) -> float:
        """R²: the share of y's squared distance from its mean that the predictions remove."""
        predicted = self.predict(X)
        target = checks.targets(y, len(predicted))
        unit = np.ptp(target)  # Squares of tiny values would underflow.
        checks.require(unit > 0, "y does not vary, so R² is undefined")
        return float(1 - np.mean(((target - predicted) / unit) ** 2) / np.var(target / unit))

"""Logistic regression, by Newton's method."""

import numbers
import warnings
from collections.abc import Callable
from functools import partial
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Array, Floats
from mlbook.estimator import Classifier
from mlbook.stats.variance import centre

Derivatives = tuple[float, Floats, Floats]  # A loss, its gradient and its Hessian.
Objective = Callable[[Floats], Derivatives]
MOST_WEIGHTS = 3000


def sigmoid(z: Floats) -> Floats:
    """1 / (1 + exp(−z)), with no overflow."""
    p: Floats = np.exp(-np.logaddexp(0, -z))
    return p


def two_classes(X: Floats, y: Array, w: Floats) -> Derivatives:
    """The summed log loss of labels 0 and 1, with its gradient and Hessian."""
    sign = 2 * y - 1
    margins = sign * (X @ w)
    miss = sigmoid(-margins)  # |p − y|, without subtracting from 1
    curvature = miss * sigmoid(margins)  # p(1 − p)
    return np.logaddexp(0, -margins).sum(), X.T @ (-sign * miss), X.T * curvature @ X


def many_classes(X: Floats, y: Array, w: Floats) -> Derivatives:
    """The same for labels 0 to K − 1. `w` holds each class's weights in turn."""
    Z = X @ w.reshape(-1, X.shape[1]).T
    classes = np.arange(Z.shape[1])
    own = y[:, None] == classes
    Z -= Z.max(axis=1, keepdims=True)
    log_P = Z - np.logaddexp.reduce(Z, axis=1, keepdims=True)
    P, rest = np.exp(log_P), -np.expm1(log_P)  # rest is 1 − P
    H = [
        [X.T * (P[:, k] * (rest[:, k] if j == k else -P[:, j])) @ X for j in classes]
        for k in classes
    ]
    return -log_P[own].sum(), (np.where(own, -rest, P).T @ X).ravel(), np.block(H)


def newton_step(gradient: Floats, H: Floats) -> Floats:
    """H⁻¹g, or one of the solutions if dependent columns make H singular."""
    unit = np.sqrt(H.diagonal())  # So that no weight is lost for its units.
    unit[unit == 0] = 1
    scaled = np.linalg.lstsq(H / unit / unit[:, None], gradient / unit, rcond=1e-14)
    return np.asarray(scaled[0] / unit)


def newton(objective: Objective, w: Floats, steps: int = 100, tolerance: float = 1e-20) -> Floats:
    """Descend from w, halving any step that would raise the loss."""
    loss, gradient, H = objective(w)
    for _ in range(steps):
        step = newton_step(gradient, H)
        if gradient @ step <= tolerance * loss:  # Next to nothing is left to gain.
            return w - step
        while (trial := objective(w - step))[0] > loss * (1 + 1e-12):  # Allow for rounding.
            step /= 2
        w, (loss, gradient, H) = w - step, trial
    return w


class LogisticRegression(Classifier):
    """Minimise the summed log loss plus ‖w‖² / 2C. The intercept is not penalised.

    `C=np.inf` means no penalty, and then separable classes are refused: they have no optimum.
    Three or more classes are fitted together, through the softmax.

    >>> model = LogisticRegression().fit([[0], [0], [0], [1], [1]], [0, 0, 1, 1, 1])
    >>> model.intercept_.round(5), model.coef_.round(5)
    (array([0.16602]), array([[0.62423]]))
    """

    coef_: Floats
    intercept_: Floats

    def __init__(self, C: float = 1.0) -> None:
        self.C = C

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Run Newton's method from zero."""
        table = checks.matrix(X)
        labels, index = checks.classes(y, len(table))
        positive = isinstance(self.C, numbers.Real) and float(self.C) >= 1e-300
        checks.require(positive, f"C must be above 0, or np.inf for no penalty, not {self.C!r}")
        log_loss, K = (two_classes, 1) if len(labels) == 2 else (many_classes, len(labels))
        checks.at_most(K * (table.shape[1] + 1), MOST_WEIGHTS, "weights", "fewer columns")

        # Centring and scaling keep the Hessian's digits. The penalty stays in X's own units.
        middle = np.array([_middle(_contested(column, index)) for column in table.T])
        centred, root = table - middle, float(self.C) ** -0.5
        checks.require(
            root > 0 or not _separable(centred, index, K),
            "no optimum exists: classes are separable (rows on the boundary aside), "
            "so the weights grow without end. Use a finite C",
        )
        scale = np.maximum(np.abs(centred).max(axis=0), root)
        scale[scale == 0] = 1
        A = np.column_stack([np.ones(len(table)), centred / scale])
        penalty = np.tile(np.r_[0, (root / scale) ** 2], K)

        def objective(w: Floats) -> Derivatives:
            loss, gradient, H = log_loss(A, index, w)
            return loss + penalty @ w**2 / 2, gradient + penalty * w, H + np.diag(penalty)

        w = newton(objective, np.zeros(len(penalty)))
        W, step = _by_class(w, K), _by_class(newton_step(*objective(w)[1:]), K)
        if np.any(np.abs(A @ step.T) > 1e-3 * (1 + np.abs(A @ W.T))):
            message = "Newton's method has not converged: look for extreme values in X, or lower C"
            warnings.warn(message, RuntimeWarning, stacklevel=2)
        self.classes_, self.coef_ = labels, W[:, 1:] / scale
        self.intercept_ = W[:, 0] - self.coef_ @ middle
        return self._fitted_on(X)

    def decision_function(self, X: ArrayLike) -> Floats:
        """Each class's logit; for two classes, the log-odds of the later one."""
        Z: Floats = self._table(X) @ self.coef_.T + self.intercept_
        return Z[:, 0] if len(self.classes_) == 2 else Z

    def predict_proba(self, X: ArrayLike) -> Floats:
        """Each class's probability, in the order of `classes_`."""
        Z = self.decision_function(X)
        if Z.ndim == 1:
            return sigmoid(np.column_stack([-Z, Z]))
        odds = np.exp(Z - Z.max(axis=1, keepdims=True))
        P: Floats = odds / odds.sum(axis=1, keepdims=True)
        return P


def _contested(column: Floats, y: Array) -> Floats:
    """The values where classes meet, which decide the fit; all of them, if that is one value."""
    classes = [column[y == k] for k in range(y.max() + 1)]
    low, high = sorted([sorted(map(np.min, classes))[1], sorted(map(np.max, classes))[-2]])
    return column[(low <= column) & (column <= high)] if low < high else column


def _middle(values: Floats) -> float:
    """The median of the distinct values: no outlier drags it away, however often it repeats."""
    return float(np.quantile(np.unique(values), 0.5, method="lower"))


def _separable(centred: Floats, y: Array, K: int) -> bool:
    """Whether Newton's method, with next to no loss left to gain, still moves the logits.

    At an optimum they stay put. On separable data, some log-odds always move by 1 or more.
    Shrinking a row keeps it on its side of every boundary, so outliers are shrunk first.
    """
    spreads = [np.abs(_contested(column, y)) for column in centred.T]
    usual = [_middle(d[d > 0]) if d.any() else 1 for d in spreads]
    A = np.column_stack([np.ones(len(y)), centred / usual])
    A /= np.abs(A).max(axis=1, keepdims=True)
    objective = partial(two_classes if K == 1 else many_classes, A, y)
    # Stop while the curvature along a separating direction is still above rounding.
    w = newton(objective, np.zeros(K * A.shape[1]), tolerance=1e-10)
    return bool(np.abs(A @ _by_class(newton_step(*objective(w)[1:]), K).T).max() > 0.25)


def _by_class(w: Floats, K: int) -> Floats:
    """One row a logit. The softmax ignores what all rows share, so that is taken out."""
    W = w.reshape(K, -1)
    return centre(W) if K > 1 else W

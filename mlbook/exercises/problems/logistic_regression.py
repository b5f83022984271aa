"""Exercises on fitting logistic regression."""

import numpy as np
from numpy.random import Generator

from mlbook.arrays import Array
from mlbook.exercises.exercise import Exercise, Mistake, Trap
from mlbook.exercises.inputs import matrix, width
from mlbook.exercises.variations import REPEATED_COLUMN, large, mixed_units
from mlbook.linear.logistic import newton, sigmoid, two_classes


def _labelled(rng: Generator, size: int) -> tuple[Array, Array]:
    return matrix(rng, size + 2, width(size)), rng.integers(0, 2, size + 2)


def loss_and_gradient(X: Array, y: Array, w: Array) -> tuple[float, Array]:
    z = X @ w
    p = np.exp(-np.logaddexp(0, -z))
    loss = np.mean(np.logaddexp(0, z) - y * z)
    return float(loss), X.T @ (p - y) / len(y)


def _with_gradient_times(factor: float, X: Array, y: Array, w: Array) -> tuple[float, Array]:
    loss, gradient = loss_and_gradient(X, y, w)
    return loss, factor * gradient


LOSS_AND_GRADIENT = Exercise(
    solve=loss_and_gradient,
    title="A stable loss, and its gradient",
    statement=(
        "`X` has one sample a row, `y` holds 0s and 1s, and the logits are `X @ w`. Return the "
        "mean log loss, in natural logarithms, and its gradient with respect to `w`. "
        r"Logits may be as large as $\pm 1000$; don't clip."
    ),
    difficulty="easy",
    asked="often",
    minutes=8,
    hints=(r"A sample costs $\log(1+e^z) - yz$, and its slope in $z$ is $p - y$.",),
    mistakes=[
        Mistake(
            "Your gradient has the wrong sign. The error is p − y.",
            lambda X, y, w: _with_gradient_times(-1, X, y, w),
        ),
        Mistake(
            "Your loss is a mean, but your gradient is a sum. Divide it by n too.",
            lambda X, y, w: _with_gradient_times(len(y), X, y, w),
        ),
    ],
    draw=lambda rng, size: (*_labelled(rng, size), rng.integers(-3, 4, width(size)) / 10),
    traps=[
        Trap(
            "These logits are huge. Take the loss from z with np.logaddexp, and not from p.",
            ([[10.0, 0], [-10, 0], [0, 5]], [0, 1, 0], [100.0, 10]),
        )
    ],
    variations=[large(0)],
    samples=(0, 1),
)


def fit_by_descent(X: Array, y: Array, rate: float, steps: int) -> tuple[Array, float]:
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        error = np.exp(-np.logaddexp(0, -(X @ w + b))) - y
        w = w - rate * X.T @ error / len(y)
        b = b - rate * error.mean()
    return w, b


FIT_BY_DESCENT = Exercise(
    solve=fit_by_descent,
    title="Logistic regression from scratch",
    statement=(
        "`X` has one sample a row, and `y` holds 0s and 1s. Start the weights `w` and the "
        "intercept `b` at zero. Take `steps` steps of gradient descent on the mean log loss, with "
        "learning rate `rate`, all the rows and no penalty. Each step updates both from the same "
        "predictions. Return `(w, b)`."
    ),
    difficulty="medium",
    asked="often",
    minutes=12,
    hints=(r"The gradient is $X^\top(p - y)/n$ for `w`, and the mean of $p - y$ for `b`.",),
    mistakes=[
        Mistake(
            "You descend the summed loss. Divide both gradients by n.",
            lambda X, y, rate, steps: fit_by_descent(X, y, rate * len(y), steps),
        ),
        Mistake(
            "You climb the loss. Subtract the gradient, whose error is p − y.",
            lambda X, y, rate, steps: fit_by_descent(X, y, -rate, steps),
        ),
        Mistake(
            "You take one step too few.",
            lambda X, y, rate, steps: fit_by_descent(X, y, rate, steps - 1),
        ),
    ],
    draw=lambda rng, size: (*_labelled(rng, size), rng.choice([0.05, 0.1]), min(size + 1, 12)),
    variations=[REPEATED_COLUMN, large(0)],
    samples=(0, 1),
)


def fit_by_newton(X: Array, y: Array, lam: float) -> Array:
    w = np.zeros(X.shape[1])
    for _ in range(50):
        p = np.exp(-np.logaddexp(0, -X @ w))
        gradient = X.T @ (p - y) + lam * w
        H = X.T * (p * (1 - p)) @ X + lam * np.eye(len(w))
        w = w - np.linalg.solve(H, gradient)
    return w


def _optimum(X: Array, y: Array, lam: float, steps: int = 100) -> Array:
    def objective(w: Array) -> tuple[float, Array, Array]:
        loss, gradient, H = two_classes(X, y, w)
        return loss + lam * float(w @ w) / 2, gradient + lam * w, H + lam * np.eye(len(w))

    return newton(objective, np.zeros(X.shape[1]), steps)


def _full_steps_converge(X: Array, y: Array, lam: float) -> bool:
    w = fit_by_newton(X, y, lam)
    return bool(np.abs(X.T @ (sigmoid(X @ w) - y) + lam * w).max() < 1e-8)


FIT_BY_NEWTON = Exercise(
    solve=fit_by_newton,
    reference=_optimum,
    title="Fit by Newton's method",
    statement=(
        "`X` has one sample a row, `y` holds 0s and 1s, and there is no intercept. Return the `w` "
        r"that minimises the summed log loss plus $\frac\lambda2 \lVert w \rVert^2$, where `lam` "
        r"is $\lambda > 0$. Columns may be in very different units. On these inputs, 50 full "
        "Newton steps from zero are enough."
    ),
    difficulty="medium",
    asked="sometimes",
    minutes=15,
    hints=(r"The penalty adds $\lambda w$ to the gradient, and $\lambda I$ to the Hessian.",),
    mistakes=[
        Mistake(
            "You penalise the mean loss. Here the loss is a sum.",
            lambda X, y, lam: _optimum(X, y, lam * len(y)),
        ),
        Mistake(
            "Your penalty is twice too strong. Its gradient is λw.",
            lambda X, y, lam: _optimum(X, y, 2 * lam),
        ),
        Mistake(
            "That is one step. The curvature changes with w, so repeat it.",
            lambda X, y, lam: _optimum(X, y, lam, steps=1),
        ),
    ],
    draw=lambda rng, size: (*_labelled(rng, size), rng.choice([0.5, 2, 3])),
    variations=[mixed_units(0), REPEATED_COLUMN, large(0)],
    allows=_full_steps_converge,
    samples=(0, 1),
)

"""Answers to the exercises and the drill on logistic regression."""

import numpy as np
from scipy.special import expit, log_expit
from sklearn.linear_model import LogisticRegression


def loss_and_gradient(X, y, w):
    sign = 2 * y - 1
    margins = sign * (X @ w)
    return -log_expit(margins).mean(), -(sign * expit(-margins)) @ X / len(y)


def fit_by_descent(X, y, rate, steps):
    A = np.column_stack([X, np.ones(len(X))])
    theta = np.zeros(A.shape[1])
    for _ in range(steps):
        theta += rate * np.mean((y - expit(A @ theta))[:, None] * A, axis=0)
    return theta[:-1], theta[-1]


def fit_by_newton(X, y, lam):
    model = LogisticRegression(C=1 / lam, fit_intercept=False, solver="newton-cholesky", tol=1e-10)
    # Rows of zeros change no gradient, and supply both classes.
    return model.fit(np.vstack([X, 0 * X[:1], 0 * X[:1]]), [*y, 0, 1]).coef_[0]


SLIPS = {
    "loss_and_gradient": [
        ("(p - y)", "(y - p)", "wrong sign"),
        (" / len(y)", "", "is a sum"),
        ("z = X @ w", "z = np.clip(X @ w, -30, 30)", "huge"),
    ],
    "fit_by_descent": [
        ("- rate", "+ rate", "climb"),
        ("range(steps)", "range(1, steps)", "too few"),
        ("- rate", "- len(y) * rate", "summed"),
    ],
    "fit_by_newton": [("range(50)", "range(1)", "one step"), ("lam *", "2 * lam *", "twice")],
}


def first_step(x, y):
    def loss(w):
        return -log_expit((2 * y - 1) * w * x).sum()

    h = 1e-4
    # Differences, rounded to the quarters that the answers come in.
    g = round(float((loss(h) - loss(-h)) / (2 * h)) * 4) / 4
    H = round(float((loss(h) - 2 * loss(0) + loss(-h)) / h**2) * 4) / 4
    return g, H, -g / H


SOLVERS = {"logistic-regression-first-step": first_step}

DATA_CHANGES = {
    "a row added": {"5, 6.0])": "5, 6.0, 9])", "[0, 0, 1, 0, 1, 1]": "[0, 0, 1, 0, 1, 1, 0]"},
    "scaled and shifted": {"5, 6.0])": "5, 6.0]) * 60 - 100"},
    "separable": {"[0, 0, 1, 0, 1, 1]": "[0, 0, 0, 1, 1, 1]"},
}

ROUTES = {
    "logreg-derivatives": r"""
\log(1 + e^{z_i}) - y_i z_i = -y_i \log p_i - (1 - y_i) \log(1 - p_i)
✗ \nabla_w L = X^\top (y - p)
✗ \nabla_w L = X^\top S (p - y)
\nabla_w L = X^\top p - X^\top y
✗ \nabla^2_w L = X^\top X
\nabla^2_w L = X^\top S X
""",
}

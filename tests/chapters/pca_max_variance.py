"""Answers to the exercises and drills on the direction of largest variance."""

import numpy as np


def variance_along(X, w):
    return w @ np.cov(X.T) @ w / (w @ w)


def first_component(X):
    return -7 * np.linalg.svd(X - X.mean(axis=0))[2][0]


def power_iteration(C):
    w, value = np.sqrt(np.arange(2, len(C) + 2)), 0
    while abs(np.linalg.norm(C @ w) - value) > 1e-9 * value:
        value = np.linalg.norm(C @ w)
        w = C @ w / value
    return value, -w


SLIPS = {
    "variance_along": [
        (", ddof=1", "", "divide by n."),
        (" / np.linalg.norm(w)", "", "unit vector"),
        ("norm(w)", "norm(w).clip(1e-8)", "tiny"),
    ],
    "first_component": [
        ("[:, -1]", "[:, 0]", "least variance"),
        ("[:, -1]", "[-1]", "a row"),
        (
            "vectors[:, -1]",
            "np.linalg.matrix_power(np.cov(X.T) / _[-1], 999).sum(axis=1)",
            "random vector",
        ),
    ],
    "power_iteration": [
        ("np.random.default_rng(0).normal(size=len(C))", "np.ones(len(C))", "random vector"),
        ("w @ C @ w", "w @ w", "always 1"),
        (
            "np.random.default_rng(0).normal(size=len(C))",
            "np.arange(1.0, len(C) + 1)",
            "random vector",
        ),
        (
            "np.random.default_rng(0).normal(size=len(C))",
            "C[np.argmax(np.diag(C))]",
            "random vector",
        ),
    ],
}


def top_pair(C):
    (a, b), (_, c) = C.reshape(2, 2)
    return (a + c + np.hypot(a - c, 2 * b)) / 2, np.tan(np.arctan2(2 * b, a - c) / 2)


SOLVERS = {"largest-variance": lambda covariance: top_pair(covariance)}


DATA_CHANGES = {
    "a value changed": {"[5, 5]], dtype": "[5, -5]], dtype"},
    "on one line": {"[3, 3], [4, 6], [5, 5]]": "[3, 6], [4, 8], [5, 10]]"},
    "a row added": {
        "[5, 5]], dtype": "[5, 5], [12, 9]], dtype",
        'load("iris")': 'load("wine")',
    },
    "scaled and shifted": {"[5, 5]], dtype=float)": "[5, 5]]) * [20, 50] - 300"},
}

ROUTES = {
    "maxvar-lagrangian": r"""
✗ \nabla_w (w^T C w) = C w
✗ C w + \lambda w = 0
R(w) = \frac{w^T C w}{w^T w}
\nabla_w R(w) = \frac{2 C w - 2 R(w) w}{w^T w}
C w = (w^T C w) w
C w = \lambda_1 w
✗ w^T C w = \lambda^2
w^T C w = \lambda_1
""",
}

"""Answers to the exercises and drills on the direction of largest variance."""

import numpy as np


def variance_along(X, w):
    return w @ np.cov(X.T) @ w / (w @ w)


def first_component(X):
    return -7 * np.linalg.svd(X - X.mean(axis=0))[2][0]


def power_iteration(C):
    w, value = np.sqrt(np.arange(2, len(C) + 2)), 0
    while abs(np.linalg.norm(C @ w) - value) > 1e-6:
        value = np.linalg.norm(C @ w)
        w = C @ w / value
    return value, -w


SLIPS = {
    "variance_along": [
        (", ddof=1", "", "divide by n."),
        (" / np.linalg.norm(w)", "", "unit vector"),
    ],
    "first_component": [("[:, -1]", "[:, 0]", "least variance"), ("[:, -1]", "[-1]", "a row")],
    "power_iteration": [
        ("np.random.default_rng(0).normal(size=len(C))", "np.ones(len(C))", "all ones"),
        ("w @ C @ w", "w @ w", "always 1"),
    ],
}


def top_pair(C):
    (a, b), (_, c) = C.reshape(2, 2)
    return (a + c + np.hypot(a - c, 2 * b)) / 2, np.tan(np.arctan2(2 * b, a - c) / 2)


SOLVERS = {"largest-variance": lambda covariance: top_pair(covariance)}


DATA_CHANGES = {
    "a value changed": {"[5, 5]], dtype": "[5, -5]], dtype"},
    "a row added": {
        "[5, 5]], dtype": "[5, 5], [12, 9]], dtype",
        'load("iris")': 'load("wine")',
    },
    "scaled and shifted": {"[5, 5]], dtype=float)": "[5, 5]]) * [20, 50] - 300"},
}

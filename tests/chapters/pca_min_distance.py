"""Answers to the exercises and drills on the nearest line."""

import math

import numpy as np
from sklearn import decomposition


def reconstruct(X, d):
    model = decomposition.PCA(d)
    return model.inverse_transform(model.fit_transform(X))


def least_error(X, d):
    return np.sum((X - reconstruct(X, d)) ** 2)


def nearest_line(x, y):
    (a, b), (_, c) = np.cov(x, y)
    slope = math.tan(math.atan2(2 * b, a - c) / 2)
    return slope, np.mean(y - slope * x)


SLIPS = {
    "reconstruct": [
        ("return nearest", "X[:] = nearest\n    return X", "integers"),
        ("mean + ", "", "mean back"),
        ("X.mean(axis=0)", "0", "the origin"),
        ("mean + (X - mean) @ W @ W.T", "(mean + (X - mean) @ W @ W.T).round(10)", "tiny"),
    ],
    "least_error": [
        ("[d:]", "[:d]", "are kept"),
        ("Xc.T @ Xc", "np.cov(X.T)", "n − 1"),
        ("dropped.sum()", "dropped[dropped > 1e-10].sum()", "tiny"),
    ],
    "nearest_line": [
        (", -1]", ", 0]", "perpendicular to"),
        ("vectors[1, -1] / vectors[0, -1]", "np.cov(x, y)[0, 1] / x.var(ddof=1)", "regression"),
        (
            "vectors[1, -1] / vectors[0, -1]",
            "(_[-1] - x.var(ddof=1)) / np.cov(x, y)[0, 1]",
            "horizontal",
        ),
        (
            "vectors[1, -1] / vectors[0, -1]",
            "abs(vectors[1, -1] / vectors[0, -1]) * (-1 if np.cov(x, y)[0, 1] < -1e-12 else 1)",
            "tiny",
        ),
    ],
}


SOLVERS = {
    "least-distance": lambda points: 2 * np.linalg.eigvalsh(np.cov(points[::2], points[1::2]))[0]
}


DATA_CHANGES = {
    "a value changed": {"[5, 5]], dtype": "[5, -5]], dtype"},
    "uncorrelated": {"[5, 5]], dtype": "[5, 1]], dtype"},
    "a row added": {"[5, 5]], dtype": "[5, 5], [12, 9]], dtype"},
    "scaled and shifted": {
        "[5, 5]], dtype=float)": "[5, 5]]) * [20, 50] - 300",
        'load("iris").X': 'load("wine").X',
    },
}

ROUTES = {
    "mindist-total": r"""
✗ \|x_i - \tilde x_i\|^2 = \|x_i\|^2 + \|W^T x_i\|^2
P = I - W W^T
P^T P = P
E = \sum_i x_i^T P x_i
✗ E = \mathrm{tr}(C) - \mathrm{tr}(W^T C W)
✗ E = (n-1) (\mathrm{tr}(C) - \mathrm{tr}(W C W^T))
= \mathrm{tr}\left(P \sum_i x_i x_i^T\right)
= (n-1) \mathrm{tr}(PC)
""",
}

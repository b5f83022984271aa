"""Answers to the exercises and drills on computing PCA."""

import numpy as np

from tests.chapters.pca_max_variance import top_pair


def pca(X, d):
    X = np.asarray(X, dtype=float)
    X -= X.mean(axis=0)
    U, s, Vt = np.linalg.svd(X, full_matrices=False)
    return -Vt[:d].T, -U[:, :d] * s[:d]


def whiten(X):
    return np.linalg.solve(np.linalg.cholesky(np.cov(X.T)), (X - X.mean(axis=0)).T).T


SLIPS = {
    "pca": [
        ("Xc = X - X.mean(axis=0)", "Xc = X\n    Xc -= X.mean(axis=0)", "integers"),
        ("[:, ::-1]", "", "smallest"),
        ("Xc @ W", "X @ W", "raw data"),
        ("return W,", "W = W * (_[::-1][:d] > 1e-12)\n    return W,", "tiny"),
        ("):", "):\n    X = X.astype('f')", "far from zero"),
    ],
    "whiten": [
        ("np.sqrt(variances)", "variances", "square roots"),
        ("(len(X) - 1)", "len(X)", "divide by n."),
        ("sqrt(variances)", "sqrt(variances + 1e-20)", "tiny"),
        ("sqrt(variances)", "sqrt(variances + 1e-9 * variances[-1])", "units"),
    ],
}


SOLVERS = {"pca-of-points": lambda points: top_pair(np.cov(points[::2], points[1::2]))}


DATA_CHANGES = {
    "a value changed": {"[5, 5]], dtype": "[5, -5]], dtype"},
    "on one line": {"[3, 3], [4, 6], [5, 5]]": "[3, 6], [4, 8], [5, 10]]"},
    "a row added": {
        "[5, 5]], dtype": "[5, 5], [12, 9]], dtype",
        "size=(5, 100)": "size=(8, 30)",
    },
    "scaled and shifted": {
        "[5, 5]], dtype=float)": "[5, 5]]) * [20, 50] - 300",
        'load("iris").X': 'load("wine").X',
    },
}

ROUTES = {
    "pca-diagonalise": r"""
✗ C P = P D
✗ w_j^T C w_j = \lambda_j^2
C = \sum_j \lambda_j w_j w_j^T
✗ P C P^T = I
P C P^T = \sum_j \lambda_j (P w_j)(P w_j)^T
P w_j = e_j
P C P^T = \sum_j \lambda_j e_j e_j^T
P C P^T = D
""",
}

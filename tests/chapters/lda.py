"""Answers to the exercises and drills on Fisher's direction."""

import numpy as np
from sklearn import linear_model


def scatter_matrices(X, y):
    within = sum(np.cov(X[y == k].T, ddof=0) * np.sum(y == k) for k in set(y))
    return within, np.cov(X.T, ddof=0) * len(X) - within


def fisher_direction(X, y):
    return -linear_model.LinearRegression().fit(X, y).coef_


def discriminants(S_w, S_b, d):
    values, vectors = np.linalg.eig(np.linalg.solve(S_w, S_b))
    return vectors[:, np.argsort(-values)[:d]]


SLIPS = {
    "scatter_matrices": [
        ("rows - rows.mean(axis=0),", "rows - rows.mean(axis=0).astype(X.dtype),", "integers"),
        ("len(rows) * ", "", "each class once"),
        ("deviations.T @ deviations", "np.cov(rows.T)", "covariances"),
        ("np.unique(y)", "np.unique(y)[:3]", "many classes"),
    ],
    "fisher_direction": [
        ("np.linalg.solve", "np.dot", "its inverse"),
        ("deviations.T @ deviations", "np.cov(A.T) + np.cov(B.T)", "equally"),
        (
            "solve(deviations.T @ deviations,",
            "solve(deviations.T @ deviations + 1e-8 * np.sum(deviations**2) * np.eye(X.shape[1]),",
            "units",
        ),
    ],
    "discriminants": [
        ("[:, ::-1]", "", "smallest"),
        ("cholesky(S_w)", "cholesky(np.eye(len(S_w)))", "S_b alone"),
        ("):", "):\n    S_w = S_w + 1e-8 * np.eye(len(S_w))", "tiny"),
    ],
}


def fisher(scatter, gap):
    w = np.linalg.solve(scatter.reshape(2, 2), gap)
    return w[1] / w[0]


SOLVERS = {"fisher-direction": fisher}


DATA_CHANGES = {
    "a value changed": {"[2, 3], [4, 4]]": "[2, 3], [4, 5]]"},
    "a row added, scaled and shifted": {
        "[2, 3], [4, 4]])": "[2, 3], [4, 4], [9, -2]]) * 10 + 100",
        "first + [3, 0]": "first + [-20, 60]",
    },
}

ROUTES = {
    "lda-direction": r"""
✗ w^T S_b w = w^T \delta
J(w) = \frac{(w^T \delta)^2}{w^T S_w w}
✗ w \propto S_w \delta
✗ w \propto \mu_2 - \mu_1
w^T \delta = (S_w^{1/2} w)^T (S_w^{-1/2} \delta)
(w^T \delta)^2 \le (w^T S_w w)(\delta^T S_w^{-1} \delta)
J(S_w^{-1} \delta) = \delta^T S_w^{-1} \delta
w \propto S_w^{-1} (\mu_2 - \mu_1)
""",
}

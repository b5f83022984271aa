"""Answers to the exercises and drills on what PCA and LDA each keep."""

import numpy as np

from tests.chapters.lda import fisher_direction, scatter_matrices
from tests.chapters.pca_max_variance import first_component


def between_share(X, y, w):
    within, between = scatter_matrices(X, y)
    return w @ between @ w / (w @ (within + between) @ w)


def separations(X, y):
    within, between = scatter_matrices(X, y)
    between /= np.prod(np.bincount(y)) / len(y)
    return (
        w @ between @ w / (w @ within @ w) for w in (first_component(X), fisher_direction(X, y))
    )


SLIPS = {
    "between_share": [
        ("np.sum(y == k) * ", "", "each class once"),
        ("float(", "1 - float(", "within"),
        ("np.unique(y)", "range(y.max() + 1)", "any integers"),
    ],
    "separations": [
        ("[:, -1]", "[:, 0]", "least variance"),
        (
            "gap @ np.linalg.solve(S_w, gap)",
            "(gap @ gap) ** 2 / (gap @ S_w @ gap)",
            "joins the means",
        ),
        ("np.linalg.solve(S_w, gap)", "np.linalg.pinv(S_w, 1e-6) @ gap", "units"),
    ],
}


def axes(within, between):
    total = (within + between)[::3]
    assert total[0] != total[1]
    return np.argmax(total) + 1, total[np.argmax(between[::3] / within[::3])] / total.sum()


SOLVERS = {"pca-or-lda-axis": axes}


DATA_CHANGES = {
    "a value changed": {
        "[2, 3], [4, 4]]": "[2, 3], [4, 5]]",
        '"magnesium"': '"proline"',
    },
    "a row added, scaled and shifted": {
        "[2, 3], [4, 4]])": "[2, 3], [4, 4], [9, -2]]) * 10 + 100",
        "noise * [4, 0.4]": "noise * [0.4, 40]",
    },
}

ROUTES = {
    "versus-scatter-sum": r"""
✗ S_t = \sum_i x_i x_i^T - \mu \mu^T
S_t = \sum_i x_i x_i^T - n \mu \mu^T
S_w = \sum_i x_i x_i^T - \sum_k n_k \mu_k \mu_k^T
✗ S_b = \sum_k (\mu_k - \mu)(\mu_k - \mu)^T
✗ S_b = \sum_k n_k (\mu_k - \mu)^T (\mu_k - \mu)
S_b = \sum_k n_k \mu_k \mu_k^T - n \mu \mu^T
S_w + S_b = \sum_i x_i x_i^T - n \mu \mu^T = S_t
""",
}

"""Answers to the exercises and drills on inner products and changes of basis."""

import numpy as np
from scipy import linalg


def project(A, x):
    return tuple(linalg.orth(A) @ linalg.orth(A).T @ x)


def gram_schmidt(A):
    return np.linalg.qr(A)[0]


SLIPS = {
    "project": [
        ("A @ coordinates", "coordinates", "the coordinates"),
        ("A @ coordinates", "A @ A.T @ x", "orthonormal"),
        ("A.T @ A,", "A.T @ A + 1e-10 * np.eye(A.shape[1]),", "units"),
        ("np.linalg.solve(A.T @ A, A.T @ x)", "np.linalg.pinv(A, 1e-3) @ x", "units"),
    ],
    "gram_schmidt": [
        (":j]", "max(j - 1, 0):j]", "previous direction"),
        (":j]", ":0]", "not perpendicular"),
        ("norm(rest)", "norm(rest).clip(1e-10)", "tiny"),
    ],
}


SOLVERS = {"coordinates": lambda x, u, v: np.linalg.solve(np.column_stack([u, v]), x)}


DATA_CHANGES = {
    "a value changed": {
        "[0, -3, -3]]": "[0, -3, 2.5]]",
        "x = np.array([3, 2])": "x = np.array([-6, 2])",
        "[[2.5, 2], [2, 2.5]]": "[[1, 3], [3, -2]]",
        "[-1, -2, 2]]) / 3": "[1, 2, -2]]) / 3",
    },
    "scaled": {
        "x = np.array([3, 2])": "x = np.array([3, 2]) * 50",
        "[[2.5, 2], [2, 2.5]])": "[[2.5, 2], [2, 2.5]]) * 10",
        "[[2, 1, 2], [-2, 2, 1], [-1, -2, 2]]) / 3": "[[0, 0, 1], [0, -1, 0], [1, 0, 0]])",
    },
    "small, and already flat": {
        "x = np.array([3, 2])": "x = np.array([0.1, 0])",
        "[[2.5, 2], [2, 2.5]]": "[[0.2, 0], [0, 0]]",
        "[[2, 1, 2], [-2, 2, 1], [-1, -2, 2]]) / 3": "[[1, 0, 0], [0, 1, 0], [0, 0, 1]])",
    },
}

ROUTES = {
    "proj-nearest": r"""
✗ \|x - Wc\|^2 = x^T x - c^T W^T x + c^T c
✗ W W^T = I
\|x - Wc\|^2 = x^T x - 2 c^T W^T x + c^T W^T W c
✗ \|x - Wz\|^2 = \|x\|^2 + \|z\|^2
= \|x\|^2 - 2 c^T z + \|c\|^2
= \|x\|^2 - \|z\|^2 + \|c - z\|^2
\|x - Wz\|^2 = \|x\|^2 - \|z\|^2
\|x - Wc\|^2 \ge \|x - Wz\|^2
""",
}

"""Answers to the exercises and drills on inner products and changes of basis."""

import numpy as np
from scipy import linalg


def project(A, x):
    return tuple(linalg.orth(A) @ linalg.orth(A).T @ x)


def gram_schmidt(A):
    return np.linalg.qr(A.astype(np.float32))[0]


SLIPS = {
    "project": [
        ("A @ coordinates", "coordinates", "the coordinates"),
        ("A @ coordinates", "A @ A.T @ x", "orthonormal"),
    ],
    "gram_schmidt": [
        (":j]", "max(j - 1, 0):j]", "previous direction"),
        (":j]", ":0]", "not perpendicular"),
    ],
}


SOLVERS = {"coordinates": lambda x, u, v: np.linalg.solve(np.column_stack([u, v]), x)}

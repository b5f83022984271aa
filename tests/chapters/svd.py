"""Answers to the exercises and drills on singular values."""

import numpy as np


def low_rank(A, k):
    V = np.linalg.eigh(A.T @ A)[1][:, -k:]
    return (A @ V @ V.T).tolist()


def pseudo_inverse(A):
    return np.linalg.lstsq(A, np.eye(len(A)), rcond=1e-10)[0]


def svd_by_eigh(A):
    U, s, Vt = np.linalg.svd(A, full_matrices=False)
    return [-U, s, -Vt.T]


SLIPS = {
    "low_rank": [
        ("return best", "return best.astype(A.dtype)", "integers"),
        (" * s[:k]", "", "missing"),
        (" @ Vt[:k]", "", "coordinates"),
        ("s[:k]", "np.where(s > 1e-10, s, 0)[:k]", "tiny"),
    ],
    "pseudo_inverse": [
        ("/ s[keep]", "* s[keep]", "Divide by them"),
        ("1e-10 * s[0]", "0", "full rank"),
        ("1e-10", "1e-15", "cut-off"),
        ("1e-10", "1e-8", "cut-off"),
        ("* s[0]", "* s.sum()", "cut-off"),
    ],
    "svd_by_eigh": [
        ("return U,", "return -U,", "pair up"),
        ("U, s, V", "U, s**2, V", "square roots"),
        ("V / s", "V / (s + 1e-12)", "tiny"),
    ],
}


SOLVERS = {
    "singular-values": lambda matrix: np.linalg.eigvalsh(
        matrix.reshape(2, 2) @ matrix.reshape(2, 2).T
    )[::-1]
}


DATA_CHANGES = {
    "a reflection, and rows added": {
        "[[3, 0], [4, 5]]": "[[3, 0], [4, -5]]",
        "[1, 0], [0, 1]])\nfor": "[1, 0], [0, 1], [2, 3]])\nfor",
        "[2, 4], [1, 3]]": "[2, 4], [1, 3], [3, 1]]",
        '"red apple fruit",': '"red apple fruit", "cat dog",',
        "[3, 3]])": "[3, 3], [5, 5]])",
    },
    "singular, scaled and cropped": {
        "[[3, 0], [4, 5]]": "[[0.1, 0.2], [0.2, 0.4]]",
        "mean(axis=(1, 3))": "mean(axis=(1, 3))[:70] / 255",
    },
}

ROUTES = {
    "svd-eigenvectors": r"""
✗ A^T = U^T \Sigma^T V
AV = U\Sigma
A^T U = V \Sigma^T
✗ A^T A = U \Sigma^2 U^T
A^T A V = A^T U \Sigma = V \Sigma^T \Sigma
✗ A^T A v_i = \sigma_i v_i
A^T A v_i = \sigma_i^2 v_i
A A^T u_i = \sigma_i A v_i = \sigma_i^2 u_i
A^T A = \sum_i \sigma_i^2 v_i v_i^T
A A^T = \sum_i \sigma_i^2 u_i u_i^T
\sigma_i = \sqrt{\lambda_i}
""",
}

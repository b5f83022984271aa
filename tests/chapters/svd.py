"""Answers to the exercises and drills on singular values."""

import numpy as np


def low_rank(A, k):
    V = np.linalg.eigh(A.T @ A)[1][:, -k:]
    return (A @ V @ V.T).tolist()


def pseudo_inverse(A):
    return np.linalg.lstsq(A, np.eye(len(A)))[0]


def svd_by_eigh(A):
    U, s, Vt = np.linalg.svd(A, full_matrices=False)
    return [-U, s, -Vt.T]


SLIPS = {
    "low_rank": [(" * s[:k]", "", "missing"), (" @ Vt[:k]", "", "coordinates")],
    "pseudo_inverse": [
        ("/ s[keep]", "* s[keep]", "Divide by them"),
        ("1e-10 * s[0]", "0", "full rank"),
    ],
    "svd_by_eigh": [
        ("return U,", "return -U,", "pair up"),
        ("U, s, V", "U, s**2, V", "square roots"),
    ],
}


SOLVERS = {
    "singular-values": lambda matrix: np.linalg.eigvalsh(
        matrix.reshape(2, 2) @ matrix.reshape(2, 2).T
    )[::-1]
}

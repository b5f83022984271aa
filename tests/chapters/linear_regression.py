"""Answers to the exercises and drills on least squares."""

import numpy as np
from scipy import stats


def least_squares(X, y):
    A = np.c_[np.ones(len(X)), X]
    w = np.linalg.solve(A.T @ A, A.T @ y)
    return w[0], w[1:]


def standard_errors(X, y):
    A = np.c_[np.ones(len(X)), X]
    inverse = np.linalg.inv(A.T @ A)
    r = y - A @ inverse @ A.T @ y
    return np.sqrt(np.diag(inverse) * (r @ r) / (len(A) - A.shape[1]))


def vif(X):
    return np.diag(np.linalg.inv(np.corrcoef(X.T)))


SLIPS = {
    "least_squares": [
        (" - X.mean(axis=0) @ w", "", "only if X is centred"),
        ("X.mean(axis=0) @ w), w", "y.mean()), np.linalg.lstsq(X, y)[0]", "origin"),
        (
            "lstsq(X - X.mean(axis=0), y - y.mean())[0]",
            "solve((C := X - X.mean(axis=0)).T @ C + 1e-8 * np.eye(X.shape[1]), C.T @ y)",
            "epsilon",
        ),
    ],
    "standard_errors": [
        ("(n - p)", "n", "by n"),
        ("(n - p)", "(n - p + 1)", "degree of freedom"),
        ("np.sqrt(noise * diagonal)", "noise * diagonal", "variances"),
    ],
    "vif": [
        ("X - X.mean(axis=0)", "X", "no intercept"),
        ("np.array(factors)", "1 / np.array(factors)", "reciprocal"),
    ],
}


def line(x, y):
    fit = stats.linregress(x, y)
    return fit.slope, fit.intercept, fit.rvalue**2


SOLVERS = {"linear-regression-line": line}

DATA_CHANGES = {
    "a row added": {"3, 4, 5])": "3, 4, 5, 9.5])", "4, 7, 7])": "4, 7, 7, -3])"},
    "scaled and shifted": {"3, 4, 5])": "3, 4, 5]) / 100 - 5", "4, 7, 7])": "4, 7, 7]) * 50 + 900"},
}

ROUTES = {
    "ols-by-calculus": r"""
✗ \nabla_w L = 2 X^T (y - Xw)
\nabla_w L = -2 X^T (y - Xw)
✗ X \hat w = y
X^T (y - X \hat w) = 0
✗ \hat w = (X^T X) X^T y
\hat w = (X^T X)^{-1} X^T y
""",
}

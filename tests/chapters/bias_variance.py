"""Answers to the exercises and drills on bias and variance."""

import numpy as np
from sklearn import linear_model


def decompose(predictions, truth):
    variance = predictions.var(axis=0).mean()
    predictions -= truth
    return np.mean(predictions**2) - variance, variance


def ridge(X, y, penalty):
    model = linear_model.Ridge(penalty).fit(X, y)
    return model.coef_, model.intercept_


SLIPS = {
    "decompose": [
        ("(average - truth)", "(predictions - truth)", "whole error"),
        ("- average)", "- average.mean())", "all predictions"),
        ("(predictions - average) ** 2", "(predictions - average).round(8) ** 2", "tiny"),
    ],
    "ridge": [
        (" - X.mean(axis=0) @ w", "", "centred X"),
        ("penalty *", "penalty * len(y) *", "n times"),
        ("):", "):\n    penalty = max(penalty, 1e-6)", "tiny"),
    ],
}


def errors(predictions, truth, noise):
    squared = np.mean((predictions - truth) ** 2)
    return squared - predictions.var(), predictions.var(), squared + noise[0]


SOLVERS = {"bias-variance-noise": errors}


DATA_CHANGES = {
    "more noise and more inputs": {
        "labels = [0, 4]": "labels = [0, 4, 5]",
        "sigma = 0.4": "sigma = 1.5",
        "np.linspace(-1, 1, 20)": "np.linspace(-1, 1, 61)",
        "(500, len(x))": "(10, len(x))",
        "n = 30": "n = 20",
    },
    "scaled and shifted": {
        "np.sin(np.pi * x)": "10 + 5 * np.sin(np.pi * x)",
        "np.linspace(-1, 1, 20)": "np.linspace(0, 2, 20)",
        "np.linspace(-1, 1, 60)": "np.linspace(0, 2, 35)",
        "(500, len(x))": "(50, len(x))",
    },
}

ROUTES = {
    "bv-three-parts": r"""
✗ E[\hat f^2] = \bar f^2
E[(y - \hat f)^2] = \mathrm{Var}(y - \hat f) + (E[y - \hat f])^2
✗ \mathrm{Var}(y - \hat f) = \sigma^2 - \mathrm{Var}(\hat f)
\operatorname{Var}(y - \hat{f}) = \operatorname{Var}(\epsilon) + \operatorname{Var}(\hat{f})
\mathbb{E}[y - \hat f] = f - \bar f
✗ E[(y - \hat f)^2] = \sigma^2 + \mathrm{Var}(\hat f) + (f - \bar f)
E[(y - \hat f)^2] = \sigma^2 + Var(\hat f) + (f - \bar f)^2
""",
}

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
    ],
    "ridge": [
        (" - X.mean(axis=0) @ w", "", "centred X"),
        ("penalty *", "penalty * len(y) *", "n times"),
    ],
}


def errors(predictions, truth, noise):
    squared = np.mean((predictions - truth) ** 2)
    return squared - predictions.var(), predictions.var(), squared + noise[0]


SOLVERS = {"bias-variance-noise": errors}

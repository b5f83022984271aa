"""Answers to the exercises and drills on ranking metrics as they are used in industry."""

import math

import numpy as np
from scipy import special
from sklearn import metrics
from sklearn.metrics import roc_auc_score


def gauc(labels, scores, users):
    rows = [users == user for user in set(users) if len(set(labels[users == user])) == 2]
    aucs = [roc_auc_score(labels[own], scores[own]) for own in rows]
    return np.average(aucs, weights=np.sum(rows, axis=1))


def recalibrate(q, rate):
    return special.expit(special.logit(q) + math.log(rate))


def average_precision(labels, scores):
    return metrics.average_precision_score(labels, scores)


SLIPS = {
    "gauc": [
        ("len(y)", "1", "count equally"),
        ("total / impressions", "total / len(users)", "denominator"),
        ("gaps == 0", "np.isclose(gaps, 0)", "very little"),
        ("users):\n    total", "users):\n    users = users % 256\n    total", "edge"),
    ],
    "recalibrate": [
        ("):", "):\n    q = q.clip(1e-15, 1 - 1e-15)", "Don't clip it"),
        ("):", "):\n    q = q.clip(1e-15) * (q > 0)", "near 0 or 1"),
        ("rate * q", "q / rate", "wrong direction"),
        ("(rate * q + 1 - q)", "1", "the odds"),
        ("):", "):\n    q = q.round(9)", "near 0 or 1"),
        ("- q)", "- q + 1e-8)", "near 0 or 1"),
    ],
    "average_precision": [
        ("np.mean(hits / alarms)", "sum(hits / alarms) / len(labels)", "number of samples"),
        ("np.sort(scores", "np.sort(-scores", "lowest score"),
        ("):", "):\n    scores = scores.round(12)", "very little"),
    ],
}


def gauc_of_logs(a, b, c):
    assert len(set(c)) == 1
    aucs = [roc_auc_score(log, -np.arange(len(log))) for log in (a, b)]
    return np.average(aucs, weights=[len(a), len(b)])


SOLVERS = {"gauc": gauc_of_logs, "down-sampling": lambda q, one_in: q / (q + (1 - q) * one_in)}


DATA_CHANGES = {
    "a user added, and a smaller log": {
        "AAAABBBBBCC": "AAAABBBBBCCDD",
        "0.3, 0.1])": "0.3, 0.1, 1.5, 0.0])",
        "0, 0, 0, 0])": "0, 0, 0, 0, 1, 0])",
        "20_000, 1000": "4000, 1500",
        "[0, 1, 0, 1]), np.array([0.1,": "[1, 0, 1, 0, 1]), np.array([0.5, 0.1,",
    },
    "scaled and shifted": {
        "0.3, 0.1])": "0.3, 0.1]) * 20 - 5",
        "20_000, 1000": "3000, 100",
        "np.exp(3 -": "np.exp(-1 -",
    },
}

ROUTES = {
    "aucp-correction": r"""
✗ q = \frac{p}{p + w}
\frac{1}{q} = 1 + w \left(\frac{1}{p} - 1\right)
✗ \log \frac{p}{1-p} = \log \frac{q}{1-q} - \log w
✗ p = wq
q = \frac{1}{1 + w(1-p)/p}
\frac{1}{p} - 1 = \frac{1-q}{wq}
p = \frac{wq}{wq + 1 - q}
""",
}

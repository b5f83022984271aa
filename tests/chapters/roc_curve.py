"""Answers to the exercises and drills on thresholds and the ROC curve."""

import itertools

import numpy as np
from sklearn import metrics
from sklearn.metrics import precision_score, recall_score


def precision_recall_f1(labels, scores, threshold):
    options = {"average": "binary", "zero_division": 0}
    return metrics.precision_recall_fscore_support(labels, scores >= threshold, **options)[:3]


def roc_points(labels, scores):
    points, fp, tp = [(0, 0)], 0, 0
    positives, negatives = sum(labels), len(labels) - sum(labels)
    rows = sorted(zip(scores, labels, strict=True), reverse=True)
    for _, tied in itertools.groupby(rows, key=lambda row: row[0]):
        for _, label in tied:
            tp, fp = tp + label, fp + 1 - label
        points.append((fp / negatives, tp / positives))
    return zip(*points, strict=True)


def best_threshold(labels, scores, cost_fp, cost_fn):
    fpr, tpr, thresholds = metrics.roc_curve(labels, scores)
    costs = cost_fp * fpr * np.sum(1 - labels) + cost_fn * (1 - tpr) * labels.sum()
    return thresholds[np.argmin(costs)]


SLIPS = {
    "precision_recall_f1": [
        (">=", ">", "Use >="),
        (" if alarms.any() else 0.0", "", "0/0"),
        (">= threshold", ">= threshold - 1e-9", "very little"),
    ],
    "roc_points": [
        ("[last_of_tie]", "", "Tied scores"),
        ("argsort(-scores)", "argsort(scores)", "lowest score"),
        ("scores[1:] != scores[:-1]", "~np.isclose(scores[1:], scores[:-1])", "very little"),
    ],
    "best_threshold": [
        ("np.inf", "scores.max() + 1", "huge"),
        ("np.inf", "scores.max() + 1e-9", "huge"),
        (
            "np.inf, scores[last_of_tie])",
            "np.inf, (scores + np.append(scores[1:], -np.inf))[last_of_tie] / 2)",
            "midpoint",
        ),
        ("-cost_fn, cost_fp", "-cost_fp, cost_fn", "swapped"),
        ("[last_of_tie]", "", "tied scores"),
        ("np.inf", "scores.max()", "no alarm"),
        ("np.inf", "1.01", "edge"),
        ("):", "):\n    cost_fp, cost_fn = round(cost_fp), round(cost_fn)", "fractions"),
        (
            "scores[last_of_tie])\n    return",
            "scores[last_of_tie] - 1e-9)\n    return",
            "very little",
        ),
    ],
}


def rates(positives, negatives, threshold):
    labels = [1] * len(positives) + [0] * len(negatives)
    alarms = np.append(positives, negatives) >= threshold
    fpr = np.mean(negatives >= threshold)
    return recall_score(labels, alarms), fpr, precision_score(labels, alarms)


SOLVERS = {
    "rates-at-a-threshold": rates,
    "auc-by-pairs": lambda positives, negatives: np.mean(positives[:, None] > negatives),
}


DATA_CHANGES = {
    "a label changed, and a tie": {
        "[1, 1, 0, 1, 0, 0, 1, 0, 0]": "[0, 1, 0, 1, 0, 0, 1, 0, 1]",
        "0.8, 0.7,": "0.8, 0.8,",
    },
    "a row added": {
        "1, 0, 0])\nscores": "1, 0, 0, 1])\nscores",
        "0.2, 0.1])": "0.2, 0.1, 1.7])",
        '"radius": radius,': '"radius": radius, "area": tumours["mean_area"],',
    },
    "scaled and shifted": {"0.2, 0.1])": "0.2, 0.1]) * 100 - 200"},
}

ROUTES = {
    "roc-trapezoids": r"""
✗ x_k - x_{k-1} = \frac{q_k}{e}
x_k - x_{k-1} = \frac{q_k}{e'}
y_k - y_{k-1} = \frac{p_k}{e}
✗ \mathrm{AUC} = \sum_{k=1}^m (x_k - x_{k-1}) y_k
✗ \mathrm{AUC} = \frac{1}{ee'} \sum_k q_k (\mathrm{TP}_k + p_k/2)
\mathrm{AUC} = \sum_{k=1}^m (y_k - y_{k-1}) \left(1 - \frac{x_k + x_{k-1}}{2}\right)
= \sum_{k=1}^m \frac{p_k}{e} \left(1 - \frac{FP_k - q_k/2}{e'}\right)
""",
}

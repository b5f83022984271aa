"""Answers to the exercises and drills on AUC as a count of pairs."""

from fractions import Fraction

import numpy as np
from scipy import stats


def pairwise_auc(labels, scores):
    return (1 + np.sign(np.subtract.outer(scores[labels == 1], scores[labels == 0])).mean()) / 2


def midranks(values):
    return stats.rankdata(values)


def fast_auc(labels, scores):
    e = int(labels.sum())
    u = Fraction(stats.rankdata(scores) @ labels) - Fraction(e * (e + 1), 2)
    return u / (e * (len(labels) - e))


SLIPS = {
    "pairwise_auc": [
        (
            "float(won / (len(positives) * len(negatives)))",
            "round(won / (len(positives) * len(negatives)), 4)",
            "six decimal",
        ),
        ("0.5", "0", "as a loss"),
        ("p > q", "p < q", "1 − AUC"),
        ("):", "):\n    scores = scores.round(3)", "very little"),
        ("):", "):\n    scores = scores.clip(0, 1)", "between 0 and 1"),
        ("in negatives)", "in negatives[:500])", "large input"),
    ],
    "midranks": [
        ("(first + last) / 2", "first", "lowest rank"),
        ("/ 2", "/ 2 - 1", "start at 0"),
        ("):", "):\n    values = values.astype('f')", "very little"),
        ("(first + last) / 2", "((first + last) / 2).astype(values.dtype)", "integers"),
    ],
    "fast_auc": [
        ("):", "):\n    scores = (scores - scores.min()) / (np.ptp(scores) + 1e-12)", "huge"),
        ('"right"', '"left"', "as a loss"),
        ('"left"', '"right"', "as a win"),
        ("):", "):\n    scores = 1 / (1 + np.exp(-scores))", "between 0 and 1"),
        ("):", "):\n    scores = np.floor(100 * scores)", "very little"),
        ("):", "):\n    labels, scores = labels[:10_000], scores[:10_000]", "large input"),
    ],
}


def ranks(positives, negatives):
    u = stats.mannwhitneyu(positives, negatives, method="asymptotic").statistic
    rank_sum = stats.rankdata(np.append(positives, negatives))[: len(positives)].sum()
    return rank_sum, u, u / (len(positives) * len(negatives))


SOLVERS = {"auc-with-ties": lambda **scores: ranks(**scores)[2], "auc-by-ranks": ranks}


DATA_CHANGES = {
    "labels changed, and ties": {
        "[1, 1, 0, 1, 0, 0, 1, 0, 0]": "[0, 0, 0, 1, 0, 1, 1, 0, 1]",
        "0.6, 0.5, 0.4,": "0.6, 0.6, 0.6,",
        "[0, 0, 1, 1]": "[0, 1, 0, 1, 1]",
    },
    "a row added": {
        "1, 0, 0])\nscores": "1, 0, 0, 1])\nscores",
        "0.2, 0.1])": "0.2, 0.1, 1.7])",
    },
    "scaled and shifted": {"0.2, 0.1])": "0.2, 0.1]) * 5000 - 2000"},
}

ROUTES = {
    "mw-strips-to-ranks": r"""
s_i = e + e' + 1 - r_i
✗ f_i = r_i - 1
s_i - (e + 1 - i) = e' - f_i
U = \sum_i s_i - \frac{e(e+1)}{2}
✗ \sum_i f_i = \sum_i r_i - \frac{e(e-1)}{2}
✗ AUC = \frac{\sum_i r_i - e(e+1)/2}{e e'}
\text{AUC} = \frac{U}{e e'}
""",
}

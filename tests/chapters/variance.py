"""Answers to the exercises and drills on sample variance."""

import statistics
from fractions import Fraction

import numpy as np
from scipy import stats


def covariance_matrix(X):
    return [[statistics.covariance(a, b) for b in X.T.tolist()] for a in X.T.tolist()]


def welford(x):
    exact = [Fraction(value) for value in x]
    return [statistics.mean(exact), statistics.variance(exact)]


def merge_variances(counts, means, variances):
    n, mean, squares = 0, 0, 0
    for count, shard_mean, variance in zip(counts, means, variances, strict=True):
        gap = shard_mean - mean
        squares += (count - 1) * variance + gap**2 * n * count / (n + count)
        n += count
        mean += gap * count / n
    return np.array([mean, squares / (n - 1)])


SLIPS = {
    "covariance_matrix": [
        ("(len(X) - 1)", "len(X)", "divide by n."),
        ("axis=0", "", "one mean"),
        ("return C", "return C + 1e-9", "tiny"),
        ("):", "):\n    X = X.astype('f')", "far from zero"),
    ],
    "welford": [
        ("(n - 1)", "n", "divide by n."),
        ("+= step * (", "+= (value - mean) * (", "new mean"),
        ("in x:", "in x[-1000:]:", "large input"),
        ("return mean,", "return x.astype('f').mean(),", "far from zero"),
    ],
    "merge_variances": [
        (" + between", "", "is missing"),
        ("(means - mean) ** 2", "means**2 - n * mean**2", "far from zero"),
        ("):", "):\n    counts = counts.clip(0, 10_000)", "edge"),
        ("return mean,", "return mean.astype('f'),", "far from zero"),
    ],
}


SOLVERS = {"sample-variance": lambda x: (x.mean(), stats.tvar(x))}


DATA_CHANGES = {
    "a value changed": {
        "7, 8, 9])": "7, 8, 10])",
        "[4, 6], [5, 5]]": "[4, 6], [5, 0]]",
        "sigma, size = 2, 7": "sigma, size = 3, 4",
    },
    "a row added": {
        "7, 8, 9])": "7, 8, 9, 30.5])",
        "[5, 5]])": "[5, 5], [9, -3]])",
        "10000000.3]": "10000000.3, 10000000.4]",
    },
    "scaled and shifted": {
        "7, 8, 9])": "7, 8, 9]) / 100 - 50",
        "[5, 5]])": "[5, 5]]) * [0.1, 100] + 1000",
    },
}

ROUTES = {
    "var-bessel": r"""
✗ \sum_i (x_i - \bar x)^2 = \sum_i x_i^2 - \bar x^2
\sum_i (x_i - \bar x)^2 = \frac{1}{2n} \sum_i \sum_j (x_i - x_j)^2
✗ E[\bar x^2] = \mu^2 + \sigma^2
✗ E[(x_i - \bar x)^2] = \sigma^2 + \frac{\sigma^2}{n}
E[(x_1 - x_2)^2] = \mathrm{Var}(x_1) + \mathrm{Var}(x_2) = 2\sigma^2
E\left[\sum_{i \ne j} (x_i - x_j)^2\right] = 2n(n-1)\sigma^2
E\left[\sum_i (x_i - \bar x)^2\right] = \frac{2n(n-1)\sigma^2}{2n} = (n-1)\sigma^2
""",
}

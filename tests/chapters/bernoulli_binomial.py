"""Answers to the exercises and drills on the binomial distribution."""

import math
from fractions import Fraction

import numpy as np
from scipy import special, stats


def binomial_pmf(k, n, p):
    p = Fraction(str(p))
    return math.comb(n, k) * p**k * (1 - p) ** (n - k)


def log_loss(labels, logits):
    return round(-special.log_expit(np.where(labels, logits, -logits)).mean(), 6)


def fair_coin_p_value(heads, flips):
    return stats.binomtest(heads, flips).pvalue


SLIPS = {
    "binomial_pmf": [
        ("log_ways + ", "", "one order"),
        ("p in (0, 1)", "p == 1", "With p = 0"),
        (
            "    log_ways =",
            "    if n > 1000:\n"
            "        v = n * p * (1 - p)\n"
            "        return math.exp(-((k - n * p) ** 2) / 2 / v) / math.sqrt(2 * math.pi * v)\n"
            "    log_ways =",
            "approximation",
        ),
        ("math.log(p)", "math.log(p + 1e-15)", "tiny"),
    ],
    "log_loss": [
        (
            "np.logaddexp(0, logits)",
            "np.where(abs(logits) > 10, logits.clip(0), np.logaddexp(0, logits))",
            "six decimal",
        ),
        ("np.mean", "np.sum", "the sum"),
        ("np.logaddexp(0, logits)", "np.log(1 + np.exp(logits))", "large logit"),
        (
            "np.logaddexp(0, logits)",
            "np.where(abs(logits) > 6, logits.clip(0), np.logaddexp(0, logits))",
            "edge",
        ),
    ],
    "fair_coin_p_value": [
        (">= distance", "> distance", "left out"),
        ("abs(2 * k - flips)", "2 * k - flips", "one tail"),
        ("flips):\n    d", "flips):\n    heads = min(heads, 38)\n    d", "edge"),
    ],
}


SOLVERS = {"binomial": lambda n, k, p: (stats.binom.pmf(k, n, p), stats.binom.var(n, p))}


DATA_CHANGES = {
    "another coin": {
        "p, n = 0.8, 3": "p, n = 0.35, 5",
        '== "malignant"': '== "benign"',
    },
    "fewer rows and larger batches": {
        '["diagnosis"] ==': '["diagnosis"][:333] ==',
        "batch = 20\ncounts": "batch = 150\ncounts",
    },
}

ROUTES = {
    "binom-mle-steps": r"""
L(p) = p^k (1-p)^{n-k}
✗ \frac{d}{dp} \log L(p) = \frac{k}{p} + \frac{n-k}{1-p}
✗ \log L(p) = k \log p + n \log(1-p)
L'(p) = k p^{k-1} (1-p)^{n-k} - (n-k) p^k (1-p)^{n-k-1}
✗ L'(p) = 2 p^{k-1} (1-p)^{n-k-1} (k - np)
\frac{dL}{dp} = p^{k-1} (1-p)^{n-k-1} (k - np)
L'(p) = 0
k - n\hat p = 0
✗ \hat p = \frac{k}{n-k}
\hat p = \frac{k}{n}
""",
}

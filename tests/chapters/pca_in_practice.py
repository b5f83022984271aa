"""Answers to the exercises and drills on choosing the number of components."""

import itertools

import numpy as np
from sklearn import decomposition


def choose_d(eigenvalues, share):
    totals = itertools.accumulate(sorted(eigenvalues, reverse=True))
    return 1 + sum(total < share * sum(eigenvalues) for total in totals)


def standardise(train, test):
    test = np.asarray(test, dtype=float)
    for known, column in zip(train.T, test.T, strict=True):
        known = known[~np.isnan(known)]
        column[:] = (column - known.mean()) / known.std(ddof=1) if np.ptp(known) else 0
    return np.nan_to_num(test)


def transform_new(train, new, d):
    return -decomposition.PCA(d).fit(train).transform(new)


SLIPS = {
    "choose_d": [
        (" + 1", "", "an index"),
        (">=", ">", "exactly"),
        ("kept >=", "kept.round(6) >=", "edge"),
        (">= share", ">= share - 5e-8", "very near"),
    ],
    "standardise": [
        ("(train, axis", "(test, axis", "own statistics"),
        ("np.inf", "1", "constant"),
        ("varies, spread", "spread > 1e-12, spread", "tiny"),
        ("varies, spread", "~np.isclose(mean + spread, mean, atol=0), spread", "np.isclose"),
        ("0, Z)", "0, Z.clip(-100, 100))", "edge"),
    ],
    "transform_new": [
        ("(new - mean)", "new", "not centred"),
        ("new - mean", "new - new.mean(0)", "own mean"),
        ("svd(train - mean,", "svd(train[:1000] - mean,", "large input"),
    ],
}


def kept(variances, percent):
    enough = [d for d in range(1, 6) if 100 * sum(variances[:d]) >= percent * sum(variances)]
    return sum(variances[:2]) / sum(variances), enough[0]


SOLVERS = {"variance-kept": kept}


DATA_CHANGES = {
    "a row added, and fewer digits": {
        "[5, 5]], dtype": "[5, 5], [12, -9]], dtype",
        "sigma, split = 4, 1500": "sigma, split = 2, 300",
        "np.arange(100) < 50": "np.arange(60) < 30",
    },
    "scaled and shifted": {
        "[5, 5]], dtype=float)": "[5, 5]]) * [20, 50] - 300",
        "size=rings.shape)": "size=rings.shape)\nrings = 10 * rings + 5",
    },
}

ROUTES = {
    "pcap-correlation-matrix": r"""
✗ \mathrm{Var}(c_j x_j) = c_j s_j^2
u_j = \frac{c_j x_j}{\sqrt{\mathrm{Var}(c_j x_j)}} = x_j / s_j
✗ \mathrm{Cov}(c_j x_j, c_k x_k) = C_{jk}
✗ r_{jk} = \frac{C_{jk}}{s_j^2 s_k^2}
\mathrm{Var}(u_j + u_k) = 2 + 2 \mathrm{Cov}(u_j, u_k)
\mathrm{Var}(u_j + u_k) = \frac{s_j^2}{s_j^2} + \frac{s_k^2}{s_k^2} + \frac{2 C_{jk}}{s_j s_k}
\mathrm{Cov}(u_j, u_k) = \frac{C_{jk}}{s_j s_k} = r_{jk}
""",
}

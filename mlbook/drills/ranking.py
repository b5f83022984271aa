"""What the drills on scores and labels share."""

import numpy as np

import mlbook
from mlbook.arrays import Array
from mlbook.drills.drill import Variant
from mlbook.drills.tex import added, listed, ratio

AUC_QUESTION = "The positives score {positives}. The negatives score {negatives}. Find the AUC."


def scored_samples(rng: np.random.Generator, *, ties: bool) -> tuple[Array, Array, dict[str, str]]:
    """Labels and scores from the top score down, and each class's scores as text."""
    labels = np.repeat([1, 0], [rng.integers(2, 5), rng.integers(3, 6)])
    tenths = rng.permutation(9)[: len(labels)] + 1
    if ties:
        tenths[-rng.integers(1, 3) :] = tenths[0]
    order = np.argsort(-tenths, kind="stable")
    labels, scores = labels[order], tenths[order] / 10
    values = {"positives": listed(scores[labels == 1]), "negatives": listed(scores[labels == 0])}
    return labels, scores, values


def count_pairs(rng: np.random.Generator, *, ties: bool) -> Variant:
    labels, scores, values = scored_samples(rng, ties=ties)
    won = mlbook.pair_outcomes(scores[labels == 1], scores[labels == 0])
    values |= {
        "won": f"${added(won.sum(axis=1))} = {won.sum():g}$",
        "auc": ratio("AUC", won.sum(), won.size),
    }
    return values, [mlbook.auc(labels, scores)]

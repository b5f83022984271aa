"""Drills on thresholds and the ROC curve."""

import numpy as np

import mlbook
from mlbook.drills.drill import Drill, Variant
from mlbook.drills.ranking import AUC_QUESTION, count_pairs, scored_samples
from mlbook.drills.tex import ratio


def _rates(rng: np.random.Generator) -> Variant:
    labels, scores, values = scored_samples(rng, ties=False)
    threshold = rng.choice(scores[1:-1])
    counts = mlbook.confusion(labels, scores, threshold)
    values |= {
        "threshold": f"${threshold:g}$",
        "tpr": ratio("TPR", counts.tp, counts.tp + counts.fn),
        "fpr": ratio("FPR", counts.fp, counts.fp + counts.tn),
        "precision": f"${counts.tp}/{counts.tp + counts.fp}$",
    }
    return values, [counts.tpr, counts.fpr, counts.precision]


RATES = Drill(
    name="rates-at-a-threshold",
    title="TPR, FPR and precision",
    asked="often",
    question=(
        "The positives score {positives}. The negatives score {negatives}. A score of at least "
        "{threshold} is predicted positive. Find the three rates."
    ),
    solution=(
        "1. Take the share of the positives that reach the threshold: {tpr}.\n"
        "2. Do the same for the negatives: {fpr}.\n"
        "3. Precision is the share of positives among all that reach it: {precision}."
    ),
    labels=("TPR", "FPR", "Precision"),
    draw=_rates,
)


AUC = Drill(
    name="auc-by-pairs",
    title="AUC",
    asked="often",
    question=AUC_QUESTION,
    solution=(
        "1. Each positive adds a strip to the area, with one cell for each negative below it. "
        "Count the cells: {won}.\n"
        "2. The whole square has positives × negatives cells, so {auc}."
    ),
    labels=("AUC",),
    draw=lambda rng: count_pairs(rng, ties=False),
)

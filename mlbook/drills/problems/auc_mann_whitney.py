"""Drills on AUC as a count of pairs."""

import numpy as np

import mlbook
from mlbook.drills.drill import Drill, Variant
from mlbook.drills.ranking import AUC_QUESTION, count_pairs, scored_samples
from mlbook.drills.tex import ratio
from mlbook.metrics.ranks import u_statistic

AUC_WITH_TIES = Drill(
    name="auc-with-ties",
    title="AUC with ties",
    asked="sometimes",
    question=AUC_QUESTION,
    solution=(
        "1. For each positive, count the negatives below it, and half of those tied with it: "
        "{won}.\n"
        "2. Divide by the number of pairs: {auc}."
    ),
    labels=("AUC",),
    draw=lambda rng: count_pairs(rng, ties=True),
)


def _ranks(rng: np.random.Generator) -> Variant:
    labels, scores, values = scored_samples(rng, ties=bool(rng.integers(2)))
    ranks, e = mlbook.midranks(scores)[labels == 1], int(labels.sum())
    u = u_statistic(scores[labels == 1], scores[labels == 0])
    values |= {
        "ranks": f"${' + '.join(f'{rank:g}' for rank in ranks)} = {ranks.sum():g}$",
        "u": rf"$U = {ranks.sum():g} - {e} \cdot {e + 1}/2 = {u:g}$",
        "auc": ratio("AUC", u, e * (len(labels) - e)),
    }
    return values, [ranks.sum(), u, mlbook.auc_by_ranks(labels, scores)]


RANKS = Drill(
    name="auc-by-ranks",
    title="AUC from ranks",
    asked="sometimes",
    question=(
        "The positives score {positives}. The negatives score {negatives}. Rank all the scores "
        "from 1 at the lowest, giving ties the mean of their ranks. Find the positives' rank sum, "
        "their $U$ and the AUC."
    ),
    solution=(
        "1. The positives' ranks add up to {ranks}.\n"
        "2. Subtract the least that the sum could be: {u}.\n"
        "3. Divide by the number of pairs: {auc}."
    ),
    labels=("Rank sum", "U", "AUC"),
    draw=_ranks,
)

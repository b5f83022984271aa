"""Drills on thresholds, AUC and its relatives."""

import numpy as np

import mlbook
from mlbook.arrays import Array
from mlbook.drills.drill import Drill, Variant
from mlbook.drills.tex import added, listed, number
from mlbook.metrics.ranks import u_statistic


def _samples(rng: np.random.Generator, *, ties: bool) -> tuple[Array, Array, dict[str, str]]:
    """Labels and scores from the top score down, and each class's scores as text."""
    labels = np.repeat([1, 0], [rng.integers(2, 5), rng.integers(3, 6)])
    tenths = rng.permutation(9)[: len(labels)] + 1
    if ties:
        tenths[-rng.integers(1, 3) :] = tenths[0]
    order = np.argsort(-tenths, kind="stable")
    labels, scores = labels[order], tenths[order] / 10
    values = {"positives": listed(scores[labels == 1]), "negatives": listed(scores[labels == 0])}
    return labels, scores, values


def _ratio(name: str, top: float, bottom: float) -> str:
    return rf"$\text{{{name}}} = {top:g}/{bottom:g}$"


def _rates(rng: np.random.Generator) -> Variant:
    labels, scores, values = _samples(rng, ties=False)
    threshold = rng.choice(scores[1:-1])
    counts = mlbook.confusion(labels, scores, threshold)
    values |= {
        "threshold": f"${threshold:g}$",
        "tpr": _ratio("TPR", counts.tp, counts.tp + counts.fn),
        "fpr": _ratio("FPR", counts.fp, counts.fp + counts.tn),
        "precision": f"${counts.tp}/{counts.tp + counts.fp}$",
    }
    return values, [counts.tpr, counts.fpr, counts.precision]


RATES = Drill(
    name="rates-at-a-threshold",
    chapter="roc-curve",
    title="TPR, FPR and precision",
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


def _pairs(rng: np.random.Generator, *, ties: bool) -> Variant:
    labels, scores, values = _samples(rng, ties=ties)
    won = mlbook.pair_outcomes(scores[labels == 1], scores[labels == 0])
    values |= {
        "won": f"${added(won.sum(axis=1))} = {won.sum():g}$",
        "auc": _ratio("AUC", won.sum(), won.size),
    }
    return values, [mlbook.auc(labels, scores)]


AUC_QUESTION = "The positives score {positives}. The negatives score {negatives}. Find the AUC."

AUC = Drill(
    name="auc-by-pairs",
    chapter="roc-curve",
    title="AUC",
    question=AUC_QUESTION,
    solution=(
        "1. Each positive adds a strip to the area, with one cell for each negative below it. "
        "Count the cells: {won}.\n"
        "2. The whole square has positives × negatives cells, so {auc}."
    ),
    labels=("AUC",),
    draw=lambda rng: _pairs(rng, ties=False),
)

AUC_WITH_TIES = Drill(
    name="auc-with-ties",
    chapter="auc-mann-whitney",
    title="AUC with ties",
    question=AUC_QUESTION,
    solution=(
        "1. For each positive, count the negatives below it, and half of those tied with it: "
        "{won}.\n"
        "2. Divide by the number of pairs: {auc}."
    ),
    labels=("AUC",),
    draw=lambda rng: _pairs(rng, ties=True),
)


def _ranks(rng: np.random.Generator) -> Variant:
    labels, scores, values = _samples(rng, ties=bool(rng.integers(2)))
    ranks, e = mlbook.midranks(scores)[labels == 1], int(labels.sum())
    u = u_statistic(scores[labels == 1], scores[labels == 0])
    values |= {
        "ranks": f"${' + '.join(f'{rank:g}' for rank in ranks)} = {ranks.sum():g}$",
        "u": rf"$U = {ranks.sum():g} - {e} \cdot {e + 1}/2 = {u:g}$",
        "auc": _ratio("AUC", u, e * (len(labels) - e)),
    }
    return values, [ranks.sum(), u, mlbook.auc_by_ranks(labels, scores)]


RANKS = Drill(
    name="auc-by-ranks",
    chapter="auc-mann-whitney",
    title="AUC from ranks",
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


def _gauc(rng: np.random.Generator) -> Variant:
    logs = [rng.permutation([0, 1, *rng.integers(0, 2, rng.integers(1, 4))]) for _ in "ab"]
    logs.append(np.full(rng.integers(2, 4), rng.integers(2)))
    labels, users = np.concatenate(logs), np.repeat([0, 1, 2], [len(log) for log in logs])
    scores = -np.arange(len(labels))
    aucs = mlbook.auc_by_group(labels, scores, users)
    gauc = mlbook.grouped_auc(labels, scores, users)
    pairs = zip(aucs.rows, aucs.auc, strict=True)
    weighted = " + ".join(rf"{rows} \cdot {number(auc)}" for rows, auc in pairs)
    values = {name: listed(log) for name, log in zip("abc", logs, strict=True)} | {
        "auc_a": f"${number(aucs.auc[0])}$",
        "auc_b": f"${number(aucs.auc[1])}$",
        "gauc": f"$({weighted})/{aucs.rows.sum()} = {number(gauc)}$",
    }
    return values, [gauc]


GAUC = Drill(
    name="gauc",
    chapter="auc-in-practice",
    title="GAUC",
    question=(
        "Each user's labels are listed from the highest score down, with 1 for a click. Find the "
        "GAUC, weighted by impressions.\n\n- User A: {a}\n- User B: {b}\n- User C: {c}"
    ),
    solution=(
        "1. Count each user's pairs with the click above: A has an AUC of {auc_a}, B of {auc_b}.\n"
        "2. User C has only one class, so has no AUC and is left out.\n"
        "3. Weigh by impressions: {gauc}."
    ),
    labels=("GAUC",),
    draw=_gauc,
)


def _down_sampling(rng: np.random.Generator) -> Variant:
    tenths, one_in = int(rng.integers(1, 10)), int(rng.choice([2, 4, 5, 10, 20]))
    negatives = (10 - tenths) * one_in
    values = {
        "q": f"${tenths / 10:g}$",
        "one_in": f"${one_in}$",
        "sampled": f"${tenths} : {10 - tenths}$",
        "full": f"${tenths} : {negatives}$",
        "p": f"${tenths}/{tenths + negatives}$",
    }
    return values, [tenths / (tenths + negatives)]


DOWN_SAMPLING = Drill(
    name="down-sampling",
    chapter="auc-in-practice",
    title="Undo down-sampling",
    question=(
        "A model is calibrated on data that kept every positive and one negative in {one_in}. It "
        "predicts {q}. What is the probability on the full data?"
    ),
    solution=(
        "1. In the sample, the odds of positives to negatives are {sampled}.\n"
        "2. Each negative there stands for {one_in}, so the full odds are {full}.\n"
        "3. As a probability that is {p}."
    ),
    labels=("Probability",),
    draw=_down_sampling,
)

"""Drills on ranking metrics as they are used in industry."""

import numpy as np

import mlbook
from mlbook.drills.drill import Drill, Variant
from mlbook.drills.tex import listed, number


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
    title="GAUC",
    asked="sometimes",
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
    title="Undo down-sampling",
    asked="sometimes",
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

"""Exercises on AUC as a count of pairs."""

import numpy as np
from numpy.random import Generator

import mlbook
from mlbook.arrays import Array
from mlbook.exercises.exercise import Arguments, Exercise, Mistake, Trap, Variation
from mlbook.exercises.inputs import many_scored, scored
from mlbook.exercises.promises import both_classes
from mlbook.exercises.variations import (
    LARGE,
    any_scores,
    many_scores,
)
from mlbook.exercises.verdict import Say


def _outcomes(labels: Array, scores: Array) -> Array:
    return mlbook.pair_outcomes(scores[labels == 1], scores[labels == 0])


PAIR_MISTAKES = [
    Mistake(
        "You count a tie as a loss. It is worth one half.",
        lambda y, s: np.mean(_outcomes(y, s) == 1),
    ),
    Mistake(
        "You count a tie as a win. It is worth one half.", lambda y, s: np.mean(_outcomes(y, s) > 0)
    ),
    Mistake(
        "That is 1 − AUC. Count the pairs in which the positive has the higher score.",
        lambda y, s: 1 - mlbook.auc(y, s),
    ),
    Mistake(
        "That is U, the number of pairs won. Divide by positives × negatives.",
        lambda y, s: _outcomes(y, s).sum(),
    ),
]


def pairwise_auc(labels: Array, scores: Array) -> float:
    positives, negatives = scores[labels == 1], scores[labels == 0]
    won = sum((p > q) + 0.5 * (p == q) for p in positives for q in negatives)
    return float(won / (len(positives) * len(negatives)))


def _few_positives(rng: Generator, labels: Array, _scores: Array) -> Arguments:
    """Many samples, but few enough pairs for two loops."""
    positive = rng.permutation(len(labels)) < 20
    return positive, np.exp(rng.normal(-8 + 2 * positive, 3).round(2))


PAIRWISE_AUC = Exercise(
    solve=pairwise_auc,
    reference=mlbook.auc,
    title="AUC from its definition",
    statement=(
        "`labels` holds 0s and 1s, at least one of each. Return the AUC: the share of "
        "(positive, negative) pairs in which the positive has the higher score, where a tie counts "
        "one half. Quadratic time is fine. "
        "Scores may be any finite numbers, however close together."
    ),
    difficulty="easy",
    asked="often",
    minutes=5,
    hints=("Split the scores by label, then compare each positive with each negative.",),
    mistakes=PAIR_MISTAKES,
    draw=scored,
    variations=[*any_scores(1), Variation(Say.LARGE, _few_positives, (LARGE,))],
    allows=both_classes,
    samples=(0, 1),
)


def midranks(values: Array) -> Array:
    ordered = np.sort(values)
    first = np.searchsorted(ordered, values, side="left") + 1
    last = np.searchsorted(ordered, values, side="right")
    return (first + last) / 2


def _places(values: Array) -> Array:
    return np.argsort(np.argsort(values, kind="stable")) + 1


MIDRANKS = Exercise(
    solve=midranks,
    reference=mlbook.midranks,
    title="Ranks with ties",
    statement=(
        "Return the rank of each entry of `values`, in the order given. The smallest has rank 1, "
        "and tied values share the mean of their ranks: `[30, 10, 20, 20]` gives "
        r"`[4, 1, 2.5, 2.5]`. Take $O(n \log n)$ time. "
        "Values may be any finite numbers, however close together."
    ),
    difficulty="medium",
    asked="rarely",
    minutes=10,
    hints=("In sorted order a run of ties has a first and a last position. Average the two.",),
    mistakes=[
        Mistake("Your ranks start at 0. They should start at 1.", lambda v: midranks(v) - 1),
        Mistake(
            "Tied values get different ranks from you. Give each the mean of their ranks.", _places
        ),
        Mistake(
            "Tied values get their lowest rank from you. Give each the mean of their ranks.",
            lambda v: np.searchsorted(np.sort(v), v) + 1,
        ),
        Mistake(
            "Your ranks are in sorted order. Put each back where its value stood.",
            lambda v: np.sort(midranks(v)),
        ),
    ],
    draw=lambda rng, size: (rng.integers(0, size + 1, size) * 10.0,),
    traps=[
        Trap(
            "These values are integers, but a mean of ranks may not be. Keep the ranks as floats.",
            ([30, 10, 20, 20],),
        )
    ],
    variations=[*any_scores(0), *many_scores(0)],
    samples=(0,),
    large=lambda rng, n: many_scored(rng, n)[1:],
)


def fast_auc(labels: Array, scores: Array) -> float:
    positives, negatives = scores[labels == 1], np.sort(scores[labels == 0])
    below = np.searchsorted(negatives, positives, side="left")
    below_or_tied = np.searchsorted(negatives, positives, side="right")
    return float(np.mean(below + below_or_tied) / (2 * len(negatives)))


FAST_AUC = Exercise(
    solve=fast_auc,
    reference=mlbook.auc,
    title="AUC in O(n log n), with ties",
    statement=(
        "`labels` holds 0s and 1s, at least one of each, and a higher score means more likely "
        r"positive. Return the AUC, counting a tied pair as one half. Take $O(n \log n)$ time. "
        "Scores may be any finite numbers, however close together."
    ),
    difficulty="medium",
    asked="often",
    minutes=15,
    hints=(
        "For each positive you need the number of negatives below it, and the number tied with it.",
        "Sort the negatives and search in them. Or sum the positives' mid-ranks and subtract "
        "$e(e+1)/2$, for $e$ positives.",
    ),
    mistakes=[
        *PAIR_MISTAKES,
        Mistake(
            "Your result depends on the order of tied samples. Give ties the mean of their ranks.",
            lambda y, s: mlbook.auc(y, _places(s)),
        ),
        Mistake(
            "You break ties by their order in the input. Handle a run of tied scores as one step.",
            lambda y, s: mlbook.auc(y, -_places(-s)),
        ),
        Mistake(
            "Your ranks start at 0, but subtracting e(e + 1)/2 assumes that they start at 1.",
            lambda y, s: mlbook.auc(y, s) - 1 / np.sum(y == 0),
        ),
    ],
    draw=scored,
    variations=[*any_scores(1), *many_scores(1)],
    allows=both_classes,
    samples=(0, 1),
    large=many_scored,
)

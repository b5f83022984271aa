"""Exercises on ranking metrics as they are used in industry."""

import numpy as np
from numpy.random import Generator

import mlbook
from mlbook.arrays import Array
from mlbook.exercises.compare import close_in_tails
from mlbook.exercises.exercise import Arguments, Exercise, Mistake, Trap, Variation
from mlbook.exercises.inputs import many_scored, scored
from mlbook.exercises.promises import both_classes
from mlbook.exercises.variations import (
    LARGE,
    any_scores,
    changing,
    many_scores,
)
from mlbook.exercises.verdict import Say


def gauc(labels: Array, scores: Array, users: Array) -> float:
    total, impressions = 0.0, 0
    for user in set(users):
        y, s = labels[users == user], scores[users == user]
        gaps = s[y == 1][:, None] - s[y == 0]
        if gaps.size:
            total += len(y) * np.mean((gaps > 0) + 0.5 * (gaps == 0))
            impressions += len(y)
    return total / impressions


def _share_with_both(labels: Array, users: Array) -> float:
    return float(np.mean([both_classes(labels[users == user]) for user in users]))


def _long_log(rng: Generator, labels: Array, _scores: Array, _users: Array) -> Arguments:
    """A hundred users, of whom the first few have most of the rows."""
    n = len(labels)
    return rng.random(n) < 0.2, rng.random(n).round(3), (100 * rng.random(n) ** 4).astype(int)


GAUC = Exercise(
    solve=gauc,
    reference=mlbook.grouped_auc,
    title="GAUC",
    statement=(
        "Row `i` of a click log has the label `labels[i]` (0 or 1), the score `scores[i]` and the "
        "user `users[i]`. Return the mean of the users' AUCs, each weighted by that user's number "
        "of rows. A tied pair counts one half. Leave out users who have only one class; at least "
        "one user has both. Scores may be any finite numbers, however close together."
    ),
    difficulty="medium",
    asked="sometimes",
    minutes=15,
    hints=("A user who is left out adds to neither the numerator nor the denominator.",),
    mistakes=[
        Mistake(
            "That is the AUC of the whole log. Compare rows only within a user.",
            lambda y, s, u: mlbook.auc(y, s),
        ),
        Mistake(
            "Your users count equally. Weigh each by their number of rows.",
            lambda y, s, u: mlbook.grouped_auc(y, s, u, weighting="uniform"),
        ),
        Mistake(
            "Users with one class are still in your denominator. Leave their rows out of it.",
            lambda y, s, u: gauc(y, s, u) * _share_with_both(y, u),
        ),
        Mistake(
            "You give users with one class an AUC of 0.5. Leave them out.",
            lambda y, s, u: 0.5 + (gauc(y, s, u) - 0.5) * _share_with_both(y, u),
        ),
        Mistake(
            "You count a tie as a loss. It is worth one half.",
            lambda y, s, u: gauc(y, s - 1e-06 * y, u),
        ),
    ],
    draw=lambda rng, size: (*scored(rng, size + 2), rng.choice([7, 12, 30], size + 3)),
    variations=[
        *any_scores(1),
        Variation(Say.EDGE, changing(lambda rng, users: 0 * users, 2)),
        Variation(Say.EDGE, changing(lambda rng, users: rng.integers(0, 3, len(users)) * 65536, 2)),
        Variation(Say.LARGE, _long_log, (LARGE,)),
    ],
    allows=lambda y, s, u: set(u[y == 0]) & set(u[y == 1]),
    samples=(0, 1, 2),
)


def recalibrate(q: Array, rate: float) -> Array:
    # Dropping negatives divided the odds by the rate, so multiply them by it.
    return rate * q / (rate * q + 1 - q)


def _rare_clicks(rng: Generator, q: Array, _rate: float) -> Arguments:
    small = q / 3 * 0.1 ** rng.integers(0, 9, len(q))
    tiny = small ** rng.choice([1, 4, 12], len(q))
    return np.where(rng.random(len(q)) < 0.7, tiny, 1 - small), 0.3 * 0.1 ** rng.integers(0, 7)


RECALIBRATE = Exercise(
    solve=recalibrate,
    title="Undo negative down-sampling",
    statement=(
        "A model was trained on every positive and a random share `rate` of the negatives, with "
        r"$0 < \text{rate} \le 1$. The array `q` holds its predictions, from 0 to 1, which are "
        "calibrated on that sample. Return the probabilities that are calibrated on the full data. "
        "Even the smallest need five significant digits."
    ),
    difficulty="easy",
    asked="sometimes",
    minutes=6,
    hints=("Work with odds, positives to negatives. What did the sampling do to them?",),
    mistakes=[
        Mistake(
            "You correct in the wrong direction. Restoring negatives must lower the probability.",
            lambda q, rate: recalibrate(q, 1 / rate),
        ),
        Mistake(
            "You scale the probability. It is the odds that are multiplied by the rate.",
            lambda q, rate: q * rate,
        ),
        Mistake(
            "Those are the corrected odds. Turn them into probabilities: odds / (1 + odds).",
            lambda q, rate: rate * q / (1 - q),
        ),
    ],
    draw=lambda rng, size: (rng.integers(1, 10, size) / 10, rng.choice([0.1, 0.25, 0.5, 1.0])),
    traps=[
        Trap(
            "A prediction of 0 or 1 should stay as it is. Don't clip it: rearrange so as "
            "not to divide by q or 1 − q.",
            ([0.0, 1.0], 0.1),
        )
    ],
    variations=[
        Variation(
            "It fails on a tiny rate, or on predictions near 0 or 1. Don't clip, round or "
            "add an epsilon.",
            _rare_clicks,
            (1, 2, 3, 4, 8, 16, 24, 40),
        ),
        Variation(Say.LARGE, sizes=(LARGE,)),
    ],
    samples=(0,),
    same=close_in_tails,
)


def average_precision(labels: Array, scores: Array) -> float:
    positives, everyone = np.sort(scores[labels == 1]), np.sort(scores)
    hits = len(positives) - np.searchsorted(positives, positives)
    alarms = len(everyone) - np.searchsorted(everyone, positives)
    return float(np.mean(hits / alarms))


AVERAGE_PRECISION = Exercise(
    solve=average_precision,
    reference=mlbook.average_precision,
    title="Average precision",
    statement=(
        "`labels` holds 0s and 1s, at least one of each. For each positive, take the precision "
        "among all samples whose score is at least as high as its own, ties included. Return the "
        r"mean of these precisions. Take $O(n \log n)$ time. "
        "Scores may be any finite numbers, however close together."
    ),
    difficulty="hard",
    asked="sometimes",
    minutes=15,
    hints=("For each positive, count the positives and the samples at or above its score.",),
    mistakes=[
        Mistake(
            "You divide by the number of samples. Average over the positives.",
            lambda y, s: average_precision(y, s) * y.mean(),
        ),
        Mistake(
            "You rank from the lowest score up. Start at the highest.",
            lambda y, s: average_precision(y, -s),
        ),
        Mistake(
            "You break ties by their order in the input. Handle a run of tied scores as one step.",
            lambda y, s: average_precision(y, s - 1e-06 * np.arange(len(s))),
        ),
        Mistake(
            "Your result depends on the order of tied samples. They all share one precision.",
            lambda y, s: average_precision(y, s + 1e-06 * np.arange(len(s))),
        ),
    ],
    draw=scored,
    variations=[*any_scores(1), *many_scores(1)],
    allows=both_classes,
    samples=(0, 1),
    large=many_scored,
)

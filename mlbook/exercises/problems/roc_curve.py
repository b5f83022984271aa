"""Exercises on thresholds and the ROC curve."""

import numpy as np
from numpy.random import Generator

import mlbook
from mlbook.arrays import Array
from mlbook.exercises.exercise import Arguments, Exercise, Mistake, Trap, Variation
from mlbook.exercises.inputs import (
    many_scored,
    scored,
    untied,
)
from mlbook.exercises.promises import both_classes
from mlbook.exercises.variations import (
    any_scores,
    many_scores,
)
from mlbook.exercises.verdict import Say


def precision_recall_f1(labels: Array, scores: Array, threshold: float) -> tuple[float, ...]:
    alarms = scores >= threshold
    tp = np.sum(alarms & (labels == 1))
    precision = tp / alarms.sum() if alarms.any() else 0.0
    return precision, tp / labels.sum(), 2 * tp / (alarms.sum() + labels.sum())


def _rates(labels: Array, scores: Array, threshold: float) -> tuple[float, float, float]:
    counts = mlbook.confusion(labels, scores, threshold)
    return np.nan_to_num(counts.precision), counts.tpr, counts.f1


PRECISION_RECALL_F1 = Exercise(
    solve=precision_recall_f1,
    reference=_rates,
    title="Precision, recall and F1",
    statement=(
        "`labels` holds 0s and 1s, at least one of each. A sample is predicted positive when its "
        "score is at least `threshold`. Return `(precision, recall, f1)`. With no true positive, "
        "all three are 0. Scores may be any finite numbers, however close together."
    ),
    difficulty="easy",
    asked="often",
    minutes=6,
    hints=("Precision divides the true positives by the alarms, and recall by the positives.",),
    mistakes=[
        Mistake(
            "A score equal to the threshold counts as positive. Use >= instead of >.",
            lambda y, s, t: _rates(y, s, t + 1e-09),
        ),
        Mistake(
            "Precision and recall are swapped. Precision divides by the predicted positives.",
            lambda y, s, t: tuple(_rates(y, s, t)[i] for i in (1, 0, 2)),
        ),
        Mistake(
            "F1 is the harmonic mean of precision and recall. You take the arithmetic mean.",
            lambda y, s, t: (*_rates(y, s, t)[:2], np.mean(_rates(y, s, t)[:2])),
        ),
    ],
    draw=lambda rng, size: (*scored(rng, size), rng.integers(2, 6) / 10),
    traps=[
        Trap(
            "No score reaches this threshold, so precision is 0/0. Return 0 for it.",
            ([1, 0], [0.2, 0.1], 0.5),
        ),
        Trap(
            "Precision and recall are both 0 here, so their harmonic mean is 0/0. Return 0 for it.",
            ([1, 0], [0.2, 0.8], 0.5),
        ),
        Trap(Say.EDGE, ([1, 0, 1], [0.2, 0.4, 0.6], 0.0)),
    ],
    variations=[*any_scores(1, 2), *many_scores(1)],
    allows=both_classes,
    ordinary=lambda y, s, t: s[y == 1].max() >= t,
    samples=(0, 1),
)


def roc_points(labels: Array, scores: Array) -> tuple[Array, Array]:
    order = np.argsort(-scores)
    labels, scores = labels[order], scores[order]
    last_of_tie = np.append(scores[1:] != scores[:-1], True)
    tp = np.append(0, np.cumsum(labels)[last_of_tie])
    fp = np.append(0, np.cumsum(1 - labels)[last_of_tie])
    return fp / fp[-1], tp / tp[-1]


ROC_POINTS = Exercise(
    solve=roc_points,
    reference=lambda labels, scores: mlbook.roc_curve(labels, scores)[:2],
    title="The points of an ROC curve",
    statement=(
        "`labels` holds 0s and 1s, at least one of each. Return `(fpr, tpr)`, two sequences of "
        "equal length. They start at the point $(0, 0)$. Then comes one point for each distinct "
        "score, from the highest down, where every score at least that high is predicted "
        r"positive. Take $O(n \log n)$ time. "
        "Scores may be any finite numbers, however close together."
    ),
    difficulty="medium",
    asked="sometimes",
    minutes=12,
    hints=(
        "Sort from the highest score down. The counts are then running sums of the labels.",
        "A threshold can't split tied scores: keep only the last point of each run of ties.",
    ),
    mistakes=[
        Mistake(
            "The starting point (0, 0) is missing.",
            lambda y, s: tuple(rates[1:] for rates in roc_points(y, s)),
        ),
        Mistake(
            "The two are swapped. Return the false positive rates first.",
            lambda y, s: roc_points(y, s)[::-1],
        ),
        Mistake(
            "You sweep from the lowest score up. Start at the highest.",
            lambda y, s: roc_points(y, -s),
        ),
    ],
    draw=untied,
    traps=[
        Trap(
            "Tied scores cross the threshold together, so they give one point between them.",
            ([1, 0, 1, 0, 0, 1], [0.9, 0.5, 0.5, 0.5, 0.1, 0.1]),
        )
    ],
    variations=[*any_scores(1), *many_scores(1)],
    allows=both_classes,
    samples=(0, 1),
    large=many_scored,
)


def best_threshold(labels: Array, scores: Array, cost_fp: float, cost_fn: float) -> float:
    order = np.argsort(-scores)
    labels, scores = labels[order], scores[order]
    last_of_tie = np.append(scores[1:] != scores[:-1], True)
    # Costs are relative to raising no alarm, which is the first candidate.
    costs = np.append(0, np.cumsum(np.where(labels, -cost_fn, cost_fp))[last_of_tie])
    thresholds = np.append(np.inf, scores[last_of_tie])
    return float(thresholds[np.argmin(costs)])


def _costs_least(got: Array, labels: Array, scores: Array, cost_fp: float, cost_fn: float) -> bool:
    def cost(threshold: float) -> float:
        alarms = scores >= threshold
        return float(cost_fp * np.sum(alarms > labels) + cost_fn * np.sum(alarms < labels))

    # Equal totals of fractional costs can differ by rounding.
    return cost(float(got)) <= cost(best_threshold(labels, scores, cost_fp, cost_fn)) * (1 + 1e-9)


def _any_costs(rng: Generator, labels: Array, scores: Array, *_costs: float) -> Arguments:
    return labels, scores, *rng.choice([0.001, 0.3, 0.45, 1.0, 1.4, 1.6, 250.0], 2)


BEST_THRESHOLD = Exercise(
    solve=best_threshold,
    title="The cheapest threshold",
    statement=(
        "`labels` holds 0s and 1s. A sample is predicted positive when its score is at least the "
        "threshold. Each false positive costs `cost_fp` and each false negative `cost_fn`. Return "
        "any threshold with the least total cost; it may lie above every score. Take "
        r"$O(n \log n)$ time. "
        "Both labels occur, and both costs are positive. Scores may be any finite numbers, "
        "however close together."
    ),
    difficulty="hard",
    asked="sometimes",
    minutes=15,
    hints=(
        "Start above every score and lower the threshold. How does one more alarm change the cost?",
        "Compare costs only at the end of a run of tied scores.",
    ),
    mistakes=[
        Mistake(
            "The costs are swapped. A missed positive costs cost_fn.",
            lambda y, s, fp, fn: best_threshold(y, s, fn, fp),
            accepts=lambda got, y, s, fp, fn: _costs_least(got, y, s, fn, fp),
        ),
        Mistake(
            "You minimise the number of errors. Weigh each kind by its cost.",
            lambda y, s, fp, fn: best_threshold(y, s, 1, 1),
            accepts=lambda got, y, s, fp, fn: _costs_least(got, y, s, 1, 1),
        ),
    ],
    draw=lambda rng, size: (*untied(rng, size + 2), *rng.permutation([1, 2, 5])[:2]),
    traps=[
        Trap(
            "Here it is cheapest to raise no alarm. Try a threshold above every score as well.",
            ([0, 1], [0.9, 0.1], 5, 1),
        ),
        Trap(
            "No threshold separates tied scores. Compare costs only after a whole run of ties.",
            ([1, 1, 0, 0, 1], [0.9, 0.5, 0.5, 0.5, 0.5], 2, 1),
        ),
        Trap(Say.EDGE, ([0, 1], [1.0, 0.0], 5, 1)),
        Trap(Say.EDGE, ([0, 1], [900.0, 40.0], 5, 1)),
        Trap(Say.EDGE, ([0, 1], [-3.0, -8.0], 1, 5)),
        Trap(Say.HUGE_SCORES, ([0, 1], [1e30, 1.0], 5, 1)),
    ],
    variations=[
        *any_scores(1),
        Variation(
            "Costs may be fractions, and may be far apart. Use them as they are.",
            _any_costs,
            (4, 6, 8, 12, 16, 24) * 3,
        ),
        Variation(Say.TINY, argument_units=(1, 1, 1e-13, 1e-13)),
        Variation(Say.HUGE, argument_units=(1, 1, 1e12, 1e12)),
        *many_scores(1),
    ],
    allows=both_classes,
    ordinary=lambda y, s, *costs: best_threshold(y, s, *costs) <= s.max(),
    samples=(0, 1),
    accepts=_costs_least,
    large=lambda rng, n: (*many_scored(rng, n), 1, 2),
)

"""Figures of AUC across users, after down-sampling, under imbalance and from histograms."""

from collections.abc import Callable

import numpy as np

import mlbook
from mlbook.arrays import Array, Floats
from mlbook.figures.limits import limits, round_steps
from mlbook.figures.parts.roc import roc_panel, shade_boxes, shaded_curve, unit_square
from mlbook.figures.scene import Scene
from mlbook.figures.style import (
    ACCENT,
    EXTRA,
    GRID,
    INK,
    MUTED,
    NEGATIVE,
    POSITIVE,
    dots,
    label,
    line,
    note,
    panel,
)

Correction = Callable[[Floats, float], Floats]


def shifts_for(scores: Floats) -> Floats:
    """Enough to put any score below all the others, or a little higher."""
    spread = np.ptp(limits(scores, margin=0))
    return round_steps((-1.125 * spread, 0.25 * spread), about=22)


def users_scene(labels: Array, scores: Floats, users: Array) -> Scene:
    """One line of scores for each user. The first user's scores move together."""
    names, row = np.unique(users, return_inverse=True)
    xlim = limits(scores, np.add.outer(scores[row == 0], shifts_for(scores)), margin=0.07)
    rows = panel(xlabel="score", ylabel="user", xlim=xlim, ylim=(len(names) - 0.5, -1))
    rows.set_yticks(range(len(names)), names)
    for height in range(len(names)):
        line(rows, xlim, [height, height], GRID, lw=1)
    note(rows, 0.28, 0.93, "● click", POSITIVE)
    note(rows, 0.72, 0.93, "■ no click", NEGATIVE)
    square, clicked = roc_panel(title="all users pooled"), labels == 1

    def draw(shift: float) -> str:
        moved = (scores + shift * (row == 0)).round(9)  # rounded, so that equal scores tie
        dots(rows, moved[clicked], row[clicked] - 0.12, POSITIVE, ms=9)
        dots(rows, moved[~clicked], row[~clicked] + 0.12, NEGATIVE, ms=8, marker="s")
        shaded_curve(square, labels, moved)
        return (
            f"Pooled AUC = {mlbook.auc(labels, moved):.2f}, "
            f"GAUC = {mlbook.grouped_auc(labels, moved, users):.2f}"
        )

    return Scene([rows, square], draw)


def sampling_scene(labels: Array, rates: Floats, correct: Correction) -> Scene:
    """What a perfect model learns from a share w of the negatives, against the full log."""
    axes = unit_square("predicted click rate", "click rate in the full log")
    line(axes, [0, 1], [0, 1], MUTED, lw=1, ls="--")
    label(axes, 0.72, 0.82, "calibrated", MUTED, rotation=45)
    bands = np.array_split(np.argsort(rates), 20)
    observed = [labels[band].mean() for band in bands]

    def draw(w: float, corrected: bool) -> str:
        learnt = rates / (rates + w * (1 - rates))
        shown = correct(learnt, w) if corrected else learnt
        predicted = [shown[band].mean() for band in bands]
        line(axes, predicted, observed, ACCENT if corrected else EXTRA, marker="o", ms=4, lw=1.2)
        return (
            f"AUC = {mlbook.auc(labels, shown):.3f}. The mean prediction is {shown.mean():.3f}, "
            f"and the click rate is {labels.mean():.3f}."
        )

    return Scene([axes], draw)


def imbalance_scene(labels: Array, scores: Floats) -> Scene:
    """The ROC and precision–recall curves when every negative counts k times."""
    square = roc_panel()
    precise = unit_square("recall", "precision")

    def draw(k: float) -> str:
        weights = np.where(labels, 1.0, k)
        roc = mlbook.roc_curve(labels, scores, weights=weights)
        curve = mlbook.precision_recall_curve(labels, scores, weights=weights)
        share = np.average(labels, weights=weights)
        line(square, roc.fpr, roc.tpr, INK)
        line(precise, [0, 1], [share, share], MUTED, lw=1, ls="--")
        recall, precision = np.r_[0, curve.recall], np.r_[curve.precision[0], curve.precision]
        line(precise, recall, precision, ACCENT, drawstyle="steps-pre")
        return (
            f"{share:.1%} are positive. AUC = {mlbook.auc(labels, scores, weights=weights):.3f}, "
            f"AP = {mlbook.average_precision(labels, scores, weights=weights):.3f}"
        )

    return Scene([square, precise], draw)


def bins_scene(labels: Array, scores: Floats) -> Scene:
    """The curve from binned scores, and the boxes that the exact curve stays inside."""
    square = roc_panel()
    curve, exact = mlbook.roc_curve(labels, scores), mlbook.auc(labels, scores)
    step = max(1, len(curve.fpr) // 400)
    line(square, curve.fpr[::step], curve.tpr[::step], INK, lw=1)
    label(square, 1, 0.15, "exact", INK, ha="right")
    label(square, 1, 0.06, "from the bins", ACCENT, ha="right")
    percentiles = (mlbook.midranks(scores) - 1) / len(scores)
    # Probabilities stay as they are. Other scores are squeezed into 0..1.
    shares = np.interp(scores, limits(0, 1, scores, margin=0), (0, 1))

    def draw(bins: int, equal_counts: bool) -> str:
        binned = np.minimum(np.floor(bins * (percentiles if equal_counts else shares)), bins - 1)
        x, y, _ = mlbook.roc_curve(labels, binned)
        shade_boxes(square, x, y, alpha=0.18)
        line(square, x, y, ACCENT, lw=1.4)
        bound = np.sum(np.diff(x) * np.diff(y)) / 2
        return f"From the bins: {mlbook.auc(labels, binned):.4f} ± {bound:.4f}. Exact: {exact:.4f}"

    return Scene([square], draw)

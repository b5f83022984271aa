"""Figures of thresholds and the ROC curve."""

from collections.abc import Mapping
from statistics import NormalDist

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

import mlbook
from mlbook.arrays import Floats
from mlbook.figures.limits import limits, round_steps
from mlbook.figures.parts.roc import roc_panel, shaded_curve
from mlbook.figures.scene import Scene
from mlbook.figures.style import (
    ACCENT,
    EXTRA,
    GRID,
    INK,
    MUTED,
    NEGATIVE,
    PAPER,
    POSITIVE,
    RUNS_OFF,
    THIRD,
    area,
    dots,
    label,
    line,
    note,
    panel,
    segments,
)


def _curve_and_auc(axes: Axes, labels: ArrayLike, scores: ArrayLike) -> None:
    shaded_curve(axes, labels, scores)
    label(axes, 0.7, 0.15, f"AUC = {mlbook.auc(labels, scores):.2f}", ACCENT, size=11)


def draw_walk(labels: ArrayLike, scores: ArrayLike) -> None:
    """The curve as a walk, each step marked with the score that causes it."""
    axes = roc_panel()
    curve = mlbook.roc_curve(labels, scores)
    corners = np.column_stack([curve.fpr, curve.tpr])
    for start, end, score in zip(corners[:-1], corners[1:], curve.thresholds[1:], strict=True):
        up = end[1] > start[1]
        colour = POSITIVE if up else NEGATIVE
        segments(axes, start, end, colour, lw=2.6)
        x, y = (start + end) / 2 + ((0.07, -0.02) if up else (0.01, -0.055))
        label(axes, x, y, f"{score:g}", colour)
    dots(axes, curve.fpr, curve.tpr, INK, ms=4)
    label(axes, 1, 0.2, "a positive: up", POSITIVE, ha="right")
    label(axes, 1, 0.1, "a negative: right", NEGATIVE, ha="right")


def draw_curves(labels: ArrayLike, scores: Mapping[str, ArrayLike]) -> None:
    """The curves of several scores for the same samples."""
    axes = roc_panel()
    for row, (name, values) in enumerate(scores.items()):
        colour = (ACCENT, EXTRA, MUTED, THIRD, INK)[row % 5]
        curve = mlbook.roc_curve(labels, values)
        line(axes, curve.fpr, curve.tpr, colour)
        text = f"{name}: {mlbook.auc(labels, values):.3f}"
        label(axes, 1, 0.09 * (len(scores) - row) - 0.03, text, colour, ha="right")


def draw_strips(labels: ArrayLike, scores: ArrayLike) -> None:
    """The same area cut into vertical strips, and into horizontal ones."""
    curve = mlbook.roc_curve(labels, scores)
    x, y = curve.fpr, curve.tpr
    vertical = roc_panel(title="one strip per negative")
    horizontal = roc_panel(title="one strip per positive")
    for k in range(1, len(x)):
        edge_x, edge_y = [x[k - 1], x[k]], [y[k - 1], y[k]]
        if x[k] > x[k - 1]:
            vertical.fill_between(edge_x, edge_y, fc=NEGATIVE, ec=PAPER, lw=2, alpha=0.35)
        if y[k] > y[k - 1]:
            horizontal.fill_betweenx(edge_y, edge_x, 1, fc=POSITIVE, ec=PAPER, lw=2, alpha=0.35)
    for axes in (vertical, horizontal):
        line(axes, x, y, INK)


def thresholds_for(scores: ArrayLike) -> Floats:
    """From one that flags every score to one that flags none."""
    return round_steps(limits(scores, margin=0.125), about=20)


def threshold_scene(labels: ArrayLike, scores: ArrayLike) -> Scene:
    """The scores, in two rows that the threshold cuts into the confusion matrix."""
    positive, values = np.asarray(labels) == 1, np.asarray(scores)
    thresholds = thresholds_for(scores)
    left, right = limits(thresholds, margin=0.25)
    rows = panel(xlabel="score", xlim=(left, right), ylim=(0, 2.25), yticks=[])
    rows.set_xticks(thresholds[[0, len(thresholds) // 2, -1]])
    gap = 0.027 * (right - left)
    rows.spines["left"].set_visible(False)
    line(rows, [left, right], [1, 1], GRID, lw=1)
    note(rows, -0.06, 0.67, "positives", POSITIVE, rotation=90)
    note(rows, -0.06, 0.22, "negatives", NEGATIVE, rotation=90)
    dots(rows, values[positive], np.full(positive.sum(), 1.35), POSITIVE, ms=9)
    dots(rows, values[~positive], np.full((~positive).sum(), 0.35), NEGATIVE, ms=8, marker="s")
    square = roc_panel()
    _curve_and_auc(square, labels, scores)

    def draw(t: float) -> str:
        t = round(t, 9)  # a slider's 0.6000000000000001 must still flag a score of 0.6
        counts = mlbook.confusion(labels, scores, t)
        area(rows, [t, right, right, t], [0, 0, 2, 2], ACCENT, alpha=0.12)
        line(rows, [t, t], [0, 2], ACCENT)
        label(rows, t - gap, 2.14, "cleared", MUTED, ha="right", size=8.5)
        label(rows, t + gap, 2.14, "flagged", ACCENT, ha="left", size=8.5)
        label(rows, t - gap, 1.75, f"FN {counts.fn}", POSITIVE, ha="right")
        label(rows, t + gap, 1.75, f"TP {counts.tp}", POSITIVE, ha="left")
        label(rows, t - gap, 0.75, f"TN {counts.tn}", NEGATIVE, ha="right")
        label(rows, t + gap, 0.75, f"FP {counts.fp}", NEGATIVE, ha="left")
        dots(square, counts.fpr, counts.tpr, ACCENT, ms=11)
        return (
            f"TPR = {counts.tp}/{counts.tp + counts.fn} = {counts.tpr:.2f}, "
            f"FPR = {counts.fp}/{counts.fp + counts.tn} = {counts.fpr:.2f}"
        )

    return Scene([rows, square], draw)


def _normal_scores(count: int) -> Floats:
    """Evenly spaced quantiles of the bell curve: a sample with no sampling noise."""
    return np.array([NormalDist().inv_cdf((i + 0.5) / count) for i in range(count)])


def overlap_scene() -> Scene:
    """Two bell curves of scores, `gap` apart, with `ratio` negatives for each positive."""
    bells = panel(xlabel="score", ylabel="share of all samples", xlim=(-3.5, 6.5), ylim=(0, 0.42))
    bells.set_yticks([])
    label(bells, 6.5, 0.40, "negatives", NEGATIVE, ha="right")
    label(bells, 6.5, 0.365, "positives", POSITIVE, ha="right")
    square = roc_panel()
    sample, z = _normal_scores(250), np.linspace(-3.5, 3.5, 60)
    density = np.array([NormalDist().pdf(value) for value in z])

    def draw(gap: float, ratio: int) -> str:
        labels = np.repeat([1, 0], [len(sample), ratio * len(sample)])
        scores = np.concatenate([sample + gap, np.tile(sample, ratio)])
        t = sample[len(sample) // 5] + gap  # flags the top 80 % of the positives
        counts = mlbook.confusion(labels, scores, t)
        area(bells, z, density * ratio / (1 + ratio), NEGATIVE, alpha=0.35)
        area(bells, z + gap, density / (1 + ratio), POSITIVE, alpha=0.55)
        line(bells, [t, t], [0, 0.42], ACCENT)
        _curve_and_auc(square, labels, scores)
        dots(square, counts.fpr, counts.tpr, ACCENT, ms=9)
        return (
            f"At TPR = {counts.tpr:.2f}, FPR = {counts.fpr:.2f}, "
            f"and {counts.precision:.0%} of the flagged samples are positive."
        )

    return Scene([bells, square], draw)


def cost_scene(labels: ArrayLike, scores: ArrayLike) -> Scene:
    """The line of equal cost that touches the curve, when a false alarm costs 1."""
    curve = mlbook.roc_curve(labels, scores)
    positives = np.count_nonzero(np.asarray(labels) == 1)
    negatives = np.size(labels) - positives
    square = roc_panel()
    line(square, curve.fpr, curve.tpr, INK)

    def draw(miss_cost: float) -> str:
        costs = miss_cost * positives * (1 - curve.tpr) + negatives * curve.fpr
        best = np.argmin(costs.round(9))
        x, y = curve.fpr[best], curve.tpr[best]
        slope = negatives / (miss_cost * positives)
        ends = np.array([-0.03, 1.03])
        line(square, ends, y + slope * (ends - x), ACCENT, lw=1.2, gid=RUNS_OFF)
        dots(square, x, y, ACCENT, ms=9)
        return (
            f"Slope {slope:.2f}. The cheapest threshold is {curve.thresholds[best]:.2f}, "
            f"with TPR = {y:.2f} and FPR = {x:.2f}."
        )

    return Scene([square], draw)

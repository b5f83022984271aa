"""Figures of AUC as strips, as pairs and as a test statistic."""

import numpy as np
from numpy.typing import ArrayLike

import mlbook
from mlbook.arrays import Floats
from mlbook.figures.limits import limits, round_steps
from mlbook.figures.parts.roc import roc_panel, shade_boxes
from mlbook.figures.scene import Scene
from mlbook.figures.style import (
    ACCENT,
    GRID,
    INK,
    MUTED,
    NEGATIVE,
    POSITIVE,
    area,
    dots,
    label,
    line,
    panel,
    segments,
)


def strip_scene(labels: ArrayLike, scores: ArrayLike) -> Scene:
    """The ranking beside the curve, with the strip that the i-th positive adds."""
    order = np.argsort(scores)[::-1]
    ranked = np.asarray(scores)[order]
    positive = np.asarray(labels)[order] == 1
    ranks = np.arange(1, len(order) + 1)
    e, e_neg = positive.sum(), (~positive).sum()
    ranking = panel(xlim=(0, 1), ylim=(len(order) + 0.6, -0.5), bare=True)
    label(ranking, 0.1, 0, "rank", MUTED)
    label(ranking, 0.3, 0, "score", MUTED)
    for rank, score in enumerate(ranked, start=1):
        label(ranking, 0.1, rank, str(rank), MUTED)
        label(ranking, 0.3, rank, f"{score:g}")
    dots(ranking, np.full(e, 0.46), ranks[positive], POSITIVE, ms=9)
    dots(ranking, np.full(e_neg, 0.46), ranks[~positive], NEGATIVE, ms=8, marker="s")
    square = roc_panel()
    curve = mlbook.roc_curve(labels, scores)
    line(square, curve.fpr, curve.tpr, INK)
    outcomes = mlbook.pair_outcomes(ranked[positive], ranked[~positive])
    lost = e_neg - outcomes.sum(axis=1)  # a tied negative counts half, here and in the rank

    def draw(i: int) -> str:
        r, f = ranks[positive][i - 1], lost[i - 1]
        above = ranks[~positive][outcomes[i - 1] == 0]
        left, bottom, top = f / e_neg, (i - 1) / e, i / e
        area(ranking, [0, 1, 1, 0], r + np.array([-0.45, -0.45, 0.45, 0.45]), POSITIVE, alpha=0.15)
        label(ranking, 0.55, r, f"positive number {i}", POSITIVE, ha="left")
        for rank in above:
            label(ranking, 0.55, rank, "a negative above it", NEGATIVE, ha="left")
        earlier = [1, *np.repeat(lost[: i - 1], 2) / e_neg, 1]
        area(square, earlier, np.repeat(np.arange(i), 2) / e, MUTED, alpha=0.15)
        area(square, [left, 1, 1, left], [bottom, bottom, top, top], POSITIVE, alpha=0.35)
        area(square, [0, left, left, 0], [bottom, bottom, top, top], NEGATIVE, alpha=0.25)
        label(square, min(left + 1, 1.6) / 2, (bottom + top) / 2, f"width 1 − {f:g}/{e_neg}")
        return (
            f"fᵢ = rᵢ − i = {i + f:g} − {i} = {f:g}, "
            f"so this strip adds {(1 - left) / e:.2f} to the area."
        )

    return Scene([ranking, square], draw)


def _curve_in_cells(positives: ArrayLike, negatives: ArrayLike) -> tuple[Floats, Floats]:
    """The ROC curve over the grid of pairs, where a cell is one unit each way."""
    e, e_neg = np.size(positives), np.size(negatives)
    curve = mlbook.roc_curve(np.repeat([1, 0], [e, e_neg]), np.append(positives, negatives))
    return curve.fpr * e_neg, curve.tpr * e


def shifts_for(positives: ArrayLike, negatives: ArrayLike) -> Floats:
    """From a shift of the positives that loses every pair to one that wins them all."""
    return round_steps(limits(0, np.subtract.outer(negatives, positives), margin=0.04), about=26)


def pair_grid_scene(positives: ArrayLike, negatives: ArrayLike) -> Scene:
    """One cell for each pair, with the curve as the border of those that the positive wins."""
    rows, columns = np.sort(positives)[::-1], np.sort(negatives)[::-1]
    e, e_neg = len(rows), len(columns)
    step = np.diff(shifts_for(rows, columns)).mean()
    places = max(0, int(np.ceil(-np.log10(step) - 0.01)))
    grid = panel(xlim=(-1.2, e_neg + 0.1), ylim=(-1, e + 0.1), aspect="equal", bare=True)
    segments(grid, [(0, y) for y in range(e + 1)], [(e_neg, y) for y in range(e + 1)], GRID)
    segments(grid, [(x, 0) for x in range(e_neg + 1)], [(x, e) for x in range(e_neg + 1)], GRID)
    label(grid, e_neg / 2, -0.8, "scores of the negatives", NEGATIVE)
    label(grid, -1.05, e / 2, "scores of the positives", POSITIVE, rotation=90)
    for x, score in enumerate(columns):
        label(grid, x + 0.5, -0.28, f"{score:.{places}f}", NEGATIVE)

    def draw(shift: float) -> str:
        moved, still = np.round(rows + shift, 9), columns.round(9)  # so 0.6 + 0.1 ties with 0.7
        outcomes = mlbook.pair_outcomes(moved, still)
        across, up = _curve_in_cells(moved, still)
        area(grid, [*across, e_neg], [*up, 0], POSITIVE, alpha=0.15)
        line(grid, across, up, INK, lw=2.4)
        for outcome, colour, marker in [(1, POSITIVE, "o"), (0, NEGATIVE, "s"), (0.5, ACCENT, "D")]:
            y, x = np.nonzero(outcomes == outcome)
            dots(grid, x + 0.5, y + 0.5, colour, ms=7, marker=marker)
        for row, score in enumerate(moved):
            label(grid, -0.1, row + 0.5, f"{score:z.{places}f}", POSITIVE, ha="right")
        return (
            f"● won {np.sum(outcomes == 1)}, ◆ tied {np.sum(outcomes == 0.5)}, "
            f"■ lost {np.sum(outcomes == 0)}. "
            f"AUC = {outcomes.sum():g}/{outcomes.size} = {outcomes.mean():.3f}"
        )

    return Scene([grid], draw)


def draw_tie_blocks(positives: ArrayLike, negatives: ArrayLike) -> None:
    """The grid of pairs with no cells drawn: won, lost, and one block for each tied score."""
    outcomes = mlbook.pair_outcomes(positives, negatives)
    e, e_neg = outcomes.shape
    x, y = _curve_in_cells(positives, negatives)
    grid = panel(
        xlabel="negatives, highest score first",
        ylabel="positives, highest score first",
        xlim=(-0.02 * e_neg, 1.02 * e_neg),
        ylim=(-0.02 * e, 1.02 * e),
        aspect="equal",
    )
    xs, ys = np.repeat(x, 2), np.repeat(y, 2)
    area(grid, np.r_[xs[1:], e_neg], np.r_[ys[:-1], 0], POSITIVE, alpha=0.15)
    area(grid, np.r_[xs[:-1], 0], np.r_[ys[1:], e], NEGATIVE, alpha=0.3)
    shade_boxes(grid, x, y, alpha=0.45)
    line(grid, x, y, INK, lw=1.4)
    label(grid, 0.6 * e_neg, 0.55 * e, f"lost {np.sum(outcomes == 0)}", NEGATIVE, size=11)
    label(grid, 0.6 * e_neg, 0.43 * e, f"tied {np.sum(outcomes == 0.5)}", ACCENT, size=11)
    label(grid, 0.6 * e_neg, 0.31 * e, f"won {np.sum(outcomes == 1)}", POSITIVE, size=11)


def null_scene(observed_auc: float, share: float) -> Scene:
    """What luck alone does to AUC, when this share of the samples is positive."""
    axes = panel(wide=True, xlabel="AUC of a useless score", xlim=(-0.03, 1.03), ylim=(0, 1.2))
    axes.set(ylabel="relative probability", yticks=[])
    line(axes, [observed_auc, observed_auc], [0, 1.08], ACCENT, lw=1, ls="--")
    label(axes, np.clip(observed_auc, 0.1, 0.9), 1.14, f"observed {observed_auc:.3g}", ACCENT)

    def draw(n: int) -> str:
        e = round(share * n)
        e_neg = n - e
        u, probability = mlbook.u_distribution(np.arange(e), e + np.arange(e_neg))
        tops = np.column_stack([u / (e * e_neg), probability / probability.max()])
        extreme = np.abs(tops[:, 0] - 0.5) >= abs(observed_auc - 0.5) - 1e-9
        for chosen, colour in [(~extreme, MUTED), (extreme, ACCENT)]:
            segments(axes, tops[chosen] * [1, 0], tops[chosen], colour, lw=200 / len(u))
        return (
            f"With {e} positives and {e_neg} negatives, luck lands this far from 0.5 "
            f"with probability {probability[extreme].sum():.4f}."
        )

    return Scene([axes], draw)

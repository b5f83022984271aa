"""Figures of logistic regression on one feature: its loss, its solvers and its penalty."""

from functools import partial

import numpy as np
from matplotlib.axes import Axes

from mlbook.arrays import Array, Floats
from mlbook.figures.limits import limits
from mlbook.figures.parts.classes import class_dots
from mlbook.figures.scene import Scene
from mlbook.figures.style import ACCENT, EXTRA, GRID, INK, MUTED, dots, line, note, panel
from mlbook.linear.logistic import LogisticRegression, newton, sigmoid, two_classes

REACH = 8  # of the starting weight
STEPS = 30
STRENGTHS = [10.0**power for power in range(-2, 6)]


def _losses(u: Floats, y: Array, w: float) -> Floats:
    """Rows for log loss and squared error, each its mean and its slope, at logits w·u."""
    loss, gradient, _ = two_classes(u[:, None], y, np.array([w]))
    p = sigmoid(w * u)
    squared = [np.sum((p - y) ** 2), 2 * u @ ((p - y) * p * (1 - p))]
    losses: Floats = np.array([[loss, gradient[0]], squared]) / len(y)
    return losses


def descend(x: Floats, y: Array, start: float, which: int) -> Floats:
    """Rows (w, loss) of descent at rate 1, on log loss (0) or squared error (1)."""
    u, w, path = (x - x.mean()) / x.std(), start, []
    for _ in range(STEPS + 1):
        loss, slope = _losses(u, y, w)[which]
        path.append((w, loss))
        w -= slope
    return np.array(path)


def two_losses_scene(x: Floats, y: Array) -> Scene:
    """The same start and the same rate, on each loss."""
    u, ws = (x - x.mean()) / x.std(), np.linspace(-REACH - 1, REACH + 1, 121)
    curves = np.array([_losses(u, y, w)[:, 0] for w in ws]).T
    panels = []
    for name, curve in zip(("log loss", "squared error"), curves, strict=True):
        axes = panel(title=name, xlabel="weight w", xlim=limits(ws), ylim=limits(0, curve))
        axes.set(ylabel="mean loss")
        line(axes, ws, curve, MUTED)
        panels.append(axes)

    def draw(start: int) -> str:
        paths = [descend(x, y, start, which) for which in (0, 1)]
        for axes, path, colour in zip(panels, paths, (ACCENT, EXTRA), strict=True):
            dots(axes, path[:, 0], path[:, 1], colour, ms=4)
            dots(axes, path[-1, 0], path[-1, 1], colour, ms=11, marker="D")
        return (
            f"After {STEPS} steps (◆), log loss is at w = {paths[0][-1, 0]:z.2f} "
            f"and squared error at w = {paths[1][-1, 0]:z.2f}."
        )

    return Scene(panels, draw)


def race_scene(x: Floats, y: Array) -> Scene:
    """Gradient descent and Newton's method, from zero, over the contours of the loss."""
    X = np.column_stack([np.ones(len(x)), x])
    objective = partial(two_classes, X, y)
    rate = 4 / np.linalg.norm(X, 2) ** 2  # One over the largest curvature anywhere.
    descent = np.zeros((1001, 2))
    for t in range(1000):
        descent[t + 1] = descent[t] - rate * objective(descent[t])[1]
    jumps = np.array([newton(objective, np.zeros(2), steps) for steps in range(9)])
    across, up = (limits(descent[:, j], jumps[:, j], margin=0.2) for j in (0, 1))
    axes = panel(wide=True, xlabel="intercept b", ylabel="weight w", xlim=across, ylim=up)
    bs, ws = np.linspace(*across, 45), np.linspace(*up, 45)
    heights = np.array([[objective(np.array([b, w]))[0] for b in bs] for w in ws])
    levels = np.unique(np.quantile(heights, [0.02, 0.07, 0.15, 0.3, 0.5, 0.7]))
    axes.contour(bs, ws, heights, levels, colors=GRID, linewidths=1)
    dots(axes, jumps[-1, 0], jumps[-1, 1], INK, marker="*", ms=14)
    note(axes, 0.97, 0.95, "Newton", ACCENT, ha="right")
    note(axes, 0.97, 0.87, "gradient descent", EXTRA, ha="right")

    def draw(t: int) -> str:
        slow, fast = descent[: t + 1], jumps[: t + 1]
        line(axes, fast[:, 0], fast[:, 1], ACCENT, marker="o", ms=5, lw=1.2)
        line(axes, slow[:, 0], slow[:, 1], EXTRA)
        dots(axes, slow[-1, 0], slow[-1, 1], EXTRA, ms=7, marker="D")
        return (
            f"Loss at step {t}: gradient descent {objective(slow[-1])[0]:.4f}, "
            f"Newton {objective(fast[-1])[0]:.4f}."
        )

    return Scene([axes], draw)


def _labels_panel(x: Floats, y: Array) -> Axes:
    axes = panel(xlabel="feature x", ylabel="probability p", xlim=limits(x), ylim=(-0.07, 1.07))
    class_dots(axes, np.column_stack([x, y]), y, size=8)
    return axes


def penalty_scene(x: Floats, y: Array) -> Scene:
    """The fit as the penalty fades, on these labels and on the same labels sorted along x."""
    sorted_y = np.sort(y)[np.argsort(np.argsort(x))]
    cases = [("overlapping", y, ACCENT), ("separable", sorted_y, EXTRA)]
    grid = np.linspace(*limits(x), 200)
    panels = [_labels_panel(x, labels) for _, labels, _ in cases]
    for axes, (name, _, colour) in zip(panels, cases, strict=True):
        note(axes, 0.04, 0.8, name, colour, ha="left")

    def draw(C: float) -> str:
        weights = []
        for axes, (_, labels, colour) in zip(panels, cases, strict=True):
            model = LogisticRegression(C).fit(x[:, None], labels)
            line(axes, grid, model.predict_proba(grid[:, None])[:, 1], colour)
            weights.append(model.coef_[0, 0])
        return f"Overlapping: w = {weights[0]:z.2f}. Separable: w = {weights[1]:z.2f}."

    return Scene(panels, draw)

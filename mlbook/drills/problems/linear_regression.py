"""Drills on fitting a line."""

import numpy as np

from mlbook.drills.drill import Drill, Variant
from mlbook.drills.tex import listed, number


def _line(rng: np.random.Generator) -> Variant:
    x, y = np.arange(5) + rng.integers(0, 4), rng.choice(np.arange(1, 10), 5, replace=False)
    y[y.argmax()] += -y.sum() % 5
    dx, dy = x - x.mean(), y - y.mean()
    slope = dx @ dy / (dx @ dx)
    intercept, r2 = y.mean() - slope * x.mean(), slope * (dx @ dy) / (dy @ dy)
    values = {
        "x": listed(x),
        "y": listed(y),
        "means": rf"$\bar x = {x.mean():g}$, $\bar y = {y.mean():g}$",
        "sums": f"$S_{{xx}} = {dx @ dx:g}$, $S_{{xy}} = {dx @ dy:g}$, $S_{{yy}} = {dy @ dy:g}$",
        "slope": f"$S_{{xy}}/S_{{xx}} = {slope:g}$",
        "intercept": rf"$\bar y - \hat w_1 \bar x = {intercept:z.1f}$",
        "fit": f"$R^2 = S_{{xy}}^2/(S_{{xx}} S_{{yy}}) = {number(r2)}$",
    }
    return values, [slope, intercept, r2]


LINE = Drill(
    name="linear-regression-line",
    title="Fit a line",
    asked="sometimes",
    question="The inputs are {x}, and the targets {y}. Find the least-squares line and its $R^2$.",
    solution=(
        "1. Subtract the means, {means}, and add up squares and products: {sums}.\n"
        "2. The slope is {slope}.\n"
        "3. The line passes through the means, so the intercept is {intercept}.\n"
        "4. With one feature, the score is the squared correlation: {fit}."
    ),
    labels=("Slope", "Intercept", "R²"),
    draw=_line,
)

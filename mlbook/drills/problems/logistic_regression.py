"""A drill on the first step of logistic regression."""

import numpy as np

from mlbook.drills.drill import Drill, Variant
from mlbook.drills.tex import added, listed, number


def _first_step(rng: np.random.Generator) -> Variant:
    x, y = (
        rng.choice(np.arange(1, 7), 4, replace=False),
        rng.permutation([0, 1, *rng.integers(0, 2, 2)]),
    )
    terms = (0.5 - y) * x
    g, H = terms.sum(), x @ x / 4
    values = {
        "x": listed(x),
        "y": listed(y),
        "gradient": f"$g = {added(terms)} = {number(g)}$",
        "hessian": f"$H = ({added(x**2)})/4 = {number(H)}$",
        "step": f"$w = -g/H = {number(-g / H)}$",
    }
    return values, [g, H, -g / H]


FIRST_STEP = Drill(
    name="logistic-regression-first-step",
    title="One Newton step by hand",
    asked="sometimes",
    question=(
        r"The model is $p = \sigma(wx)$, with no intercept. The features are {x}, and their labels "
        "are {y}. At $w = 0$, find the gradient and the second derivative of the summed log loss. "
        "Then find $w$ after one Newton step."
    ),
    solution=(
        "1. Every $p$ is one half. Add up $(p - y)x$: {gradient}.\n"
        "2. Add up $p(1-p)x^2$: {hessian}.\n"
        "3. Step against the gradient: {step}."
    ),
    labels=("Gradient", "Second derivative", "New weight"),
    draw=_first_step,
)

"""Drills on what PCA and LDA each keep."""

import numpy as np

from mlbook.drills.drill import Drill, Variant
from mlbook.drills.tex import added, matrix


def _two_criteria(rng: np.random.Generator) -> Variant:
    within, between = rng.permutation(12)[:2] * 2 + 2, int(rng.integers(1, 6)) * 4 + 1
    total = within + np.array([0, between])
    axis = int(np.argmax(total)) + 1
    values = {
        "within": f"$S_w = {matrix(np.diag(within))}$",
        "between": f"$S_b = {matrix(np.diag([0, between]))}$",
        "total": f"$S_t = {matrix(np.diag(total))}$",
        "axis": f"${axis}$",
        "share": f"${total[1]}/({added(total)})$",
    }
    return values, [axis, total[1] / total.sum()]


TWO_CRITERIA = Drill(
    name="pca-or-lda-axis",
    title="Which axis does each keep?",
    asked="rarely",
    question=(
        "The scatter matrices are {within} and {between}. Which axis, 1 or 2, does PCA keep? What "
        "share of the total variance lies along the axis that LDA keeps?"
    ),
    solution=(
        "1. PCA sees only the sum of the two, {total}, so it keeps axis {axis}.\n"
        "2. The classes differ only along axis 2, so LDA keeps that one.\n"
        "3. Its share of the variance is {share}."
    ),
    labels=("PCA's axis", "Share along LDA's axis"),
    draw=_two_criteria,
)

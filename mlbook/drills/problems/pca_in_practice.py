"""Drills on choosing the number of components."""

import numpy as np

from mlbook.drills.drill import Drill, Variant
from mlbook.drills.tex import listed


def _variance_kept(rng: np.random.Generator) -> Variant:
    total, percent = int(rng.choice([20, 25, 40, 50])), int(rng.choice([70, 80, 90]))
    cuts = np.sort(rng.permutation(total - 1)[:4] + 1)
    variances = np.sort(np.diff(cuts, prepend=0, append=total))[::-1]
    running = np.cumsum(variances)
    d = int(np.argmax(100 * running >= percent * total)) + 1
    values = {
        "variances": listed(variances),
        "percent": rf"${percent}\%$",
        "running": listed(running),
        "share": f"${running[1]}/{total}$",
        "needed": f"${percent * total / 100:g}$",
        "d": f"$d = {d}$",
    }
    return values, [running[1] / total, d]


VARIANCE_KEPT = Drill(
    name="variance-kept",
    title="Variance kept",
    asked="sometimes",
    question=(
        "A covariance matrix has the eigenvalues {variances}. What share of the variance do two "
        "components keep? How many components are needed to keep at least {percent}?"
    ),
    solution=(
        "1. Eigenvalues are variances, so add them as they are. The running sums are {running}.\n"
        "2. Two components keep {share}.\n"
        "3. The running sum first reaches {needed} at {d}."
    ),
    labels=("Share kept by two", "Components needed"),
    draw=_variance_kept,
)

"""The library against its peers. Every case is printed to stderr.

Install the peers from requirements/bench.txt first.
"""

import argparse
import os
import platform
from importlib.metadata import version

import numpy as np

from benchmarks.library import ranking, reduction
from benchmarks.library.measure import print_table, speedups
from benchmarks.library.scaling import report_scaling

# Each function's races, and the geometric mean of its speed-ups that it must reach.
RACES = {
    "auc": (ranking.auc_races, 2),
    "roc_curve": (ranking.curve_races, None),
    "average_precision": (ranking.precision_races, None),
    "mann_whitney": (ranking.mann_whitney_races, None),
    "delong": (ranking.delong_races, None),
    "grouped_auc": (ranking.grouped_races, None),
    "PCA": (reduction.pca_races, 1),
    "LDA": (reduction.lda_races, 2),
}
PARTS = [*RACES, "scaling"]
PACKAGES = [
    "numpy",
    "scikit-learn",
    "scipy",
    "pandas",
    "scors",
    "pauc",
    "MLstatkit",
    "rocauc-comparison",
]

parser = argparse.ArgumentParser(prog="python -m benchmarks.library", description=__doc__)
parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
parser.add_argument("--seed", type=int, default=0, help="draws other inputs")
options = parser.parse_args()

versions = ", ".join(f"{name} {version(name)}" for name in PACKAGES)
print(f"Python {platform.python_version()} on {os.cpu_count()} cores; {versions}.")
print(f"Seed {options.seed}. Speed-up against the fastest peer that gives the same answer.\n")
rows = [
    speedups(name, goal, races(np.random.default_rng(options.seed)))
    for name, (races, goal) in RACES.items()
    if name in options.only
]
print_table(["", "Cases", "Goal", "Geometric mean", "Median", "Worst"], rows)
if "scaling" in options.only:
    report_scaling(np.random.default_rng(options.seed))

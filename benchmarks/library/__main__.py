"""Print every table, or those named. Install the peers from requirements/bench.txt first."""

import argparse
import os
import platform
from importlib.metadata import version

import numpy as np

from benchmarks.library.ranking import report_auc, report_relatives
from benchmarks.library.reduction import report_drawn, report_lda, report_pca
from benchmarks.library.scaling import report_scaling

REPORTS = {
    "auc": report_auc,
    "relatives": report_relatives,
    "pca": report_pca,
    "lda": report_lda,
    "drawn": report_drawn,
    "scaling": report_scaling,
}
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
parser.add_argument("--only", nargs="+", choices=REPORTS, default=list(REPORTS))
parser.add_argument("--seed", type=int, default=0, help="draws other inputs")
options = parser.parse_args()

versions = ", ".join(f"{name} {version(name)}" for name in PACKAGES)
print(f"Python {platform.python_version()} on {os.cpu_count()} cores; {versions}.")
print(f"Seed {options.seed}. Best of several runs, with input checks on; the answers agree.\n")
for name in options.only:
    REPORTS[name](np.random.default_rng(options.seed))

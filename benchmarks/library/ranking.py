"""AUC and its relatives."""

from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np
import pandas as pd
import pauc
import rocauc_comparison
import scors
from MLstatkit import Delong_test
from numpy.random import Generator
from scipy import stats
from sklearn import metrics

import mlbook
from benchmarks.library.inputs import KINDS, scored
from benchmarks.library.measure import Race, race, timed
from mlbook.arrays import Array, Floats


def auc_races(rng: Generator) -> Iterator[Race]:
    for n, kind in [(1000, KINDS[0]), *product((10**5, 10**6, 10**7), KINDS)]:
        y, s = scored(rng, n, kind)
        peers = {"scors": partial(scors.roc_auc, y, s)}
        if n <= 10**6:  # Beyond that it takes seconds, and is never the fastest.
            peers["scikit-learn"] = partial(metrics.roc_auc_score, y, s)
        yield race(f"{n:,} rows, {kind}", partial(mlbook.auc, y, s), peers)


def curve_races(rng: Generator) -> Iterator[Race]:
    for on, y, s in inputs(rng, 10**6):
        peer = partial(metrics.roc_curve, y, s, drop_intermediate=False)
        yield race(on, partial(mlbook.roc_curve, y, s), {"scikit-learn": peer})


def precision_races(rng: Generator) -> Iterator[Race]:
    for on, y, s in inputs(rng, 10**6):
        peer = partial(metrics.average_precision_score, y, s)
        yield race(on, partial(mlbook.average_precision, y, s), {"scikit-learn": peer})


def mann_whitney_races(rng: Generator) -> Iterator[Race]:
    for on, y, s in inputs(rng, 10**6):
        pair = np.split(s, [y.sum()])  # Alike, so that the p-value is not simply 0.
        yield race(
            on,
            lambda pair=pair: mlbook.mann_whitney(*pair)[:2],
            {"SciPy": lambda pair=pair: tuple(stats.mannwhitneyu(*pair))},
        )


def delong_races(rng: Generator) -> Iterator[Race]:
    for on, y, a in inputs(rng, 10**5):
        yield from delong_pair(rng, on, y, a)


def delong_pair(rng: Generator, on: str, y: Array, a: Floats) -> Iterator[Race]:
    b = a.copy()
    b[y == 1], b[y == 0] = rng.permutation(a[y == 1]) + 1e-4, rng.permutation(a[y == 0])
    yield race(
        on,
        lambda: mlbook.delong(y, a).variance,
        {
            "pauc": lambda: pauc.var(pauc.ROC(y, a)),
            "rocauc-comparison": lambda: rocauc_comparison.delong_roc_variance(y, a)[1],
        },
    )
    yield race(
        f"{on}, paired test",
        lambda: mlbook.delong_test(y, a, b).p_value,
        {
            "pauc": lambda: pauc.compare(pauc.ROC(y, a), pauc.ROC(y, b)).p_value,
            "MLstatkit": lambda: Delong_test(y, a, b, return_ci=False, return_auc=False)[1],
        },
    )


def inputs(rng: Generator, large: int) -> Iterator[tuple[str, Array, Floats]]:
    for n, kind in [(1000, KINDS[0]), *product([large], KINDS)]:
        yield f"{n:,} rows, {kind}", *scored(rng, n, kind)


def by_pandas(log: pd.DataFrame) -> float:
    mixed = log[log.groupby("user").label.transform("nunique") == 2].groupby("user")
    aucs = mixed.apply(lambda rows: metrics.roc_auc_score(rows.label, rows.score))
    return float(np.average(aucs, weights=mixed.size()))


def grouped_races(rng: Generator, sample: int = 100) -> Iterator[Race]:
    """The peer would take minutes. It makes one call a user, so it gets a sample of them."""
    y, s = scored(rng, 10**6)
    log = pd.DataFrame({"label": y, "score": s, "user": rng.integers(10**5, size=len(y))})
    part = log[log.user % sample == 0]
    peer = f"pandas over scikit-learn (1 user in {sample}, time × {sample})"
    on_part = race(
        "grouped_auc",
        lambda: mlbook.grouped_auc(part.label, part.score, part.user),
        {peer: lambda: by_pandas(part)},
    )
    ours, _ = timed(lambda: mlbook.grouped_auc(log.label, log.score, log.user))
    yield Race("1,000,000 rows, 100,000 users", ours, {peer: on_part.peers[peer] * sample})

"""AUC and its relatives."""

from collections.abc import Iterator
from statistics import geometric_mean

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
from benchmarks.library.measure import (
    Race,
    milliseconds,
    print_against_fastest,
    print_table,
    race,
    timed,
)

PEERS = ("scors", "scikit-learn")


def auc_race(rng: Generator, n: int, kind: str) -> Race:
    y, s = scored(rng, n, kind)
    peers = {
        "scors": lambda: scors.roc_auc(y, s),
        "scikit-learn": lambda: metrics.roc_auc_score(y, s),
    }
    return race(f"{n:,} rows, {kind}", lambda: mlbook.auc(y, s), peers)


def report_auc(rng: Generator) -> None:
    large = [auc_race(rng, n, kind) for n in (10**5, 10**6, 10**7) for kind in KINDS]
    rows = [
        [r.task, *map(milliseconds, [r.ours, *r.peers.values()])]
        + [f"{r.speedup(peer):.1f}×" for peer in PEERS]
        for r in [auc_race(rng, 1000, "balanced"), *large]
    ]
    means = [f"{geometric_mean(r.speedup(peer) for r in large):.1f}×" for peer in PEERS]
    rows.append(["Geometric mean, from 100,000 rows", "", "", "", *means])
    header = [f"{name}, ms" for name in ("mlbook", *PEERS)] + [f"Against {p}" for p in PEERS]
    print_table("auc", ["Input", *header], rows)


def relatives(rng: Generator, n: int, kind: str) -> Iterator[Race]:
    y, s = scored(rng, n, kind)
    on = f"{n:,} rows, {kind}"
    yield race(
        f"`roc_curve`, {on}",
        lambda: mlbook.roc_curve(y, s),
        {"scikit-learn": lambda: metrics.roc_curve(y, s, drop_intermediate=False)},
    )
    yield race(
        f"`average_precision`, {on}",
        lambda: mlbook.average_precision(y, s),
        {"scikit-learn": lambda: metrics.average_precision_score(y, s)},
    )
    first, second = np.split(s, [y.sum()])  # Alike, so that the p-value is not simply 0.
    yield race(
        f"`mann_whitney`, {on}",
        lambda: mlbook.mann_whitney(first, second)[:2],
        {"SciPy": lambda: tuple(stats.mannwhitneyu(first, second))},
    )


def delong_races(rng: Generator, n: int, kind: str) -> Iterator[Race]:
    y, a = scored(rng, n, kind)
    b = a.copy()
    b[y == 1], b[y == 0] = rng.permutation(a[y == 1]) + 1e-4, rng.permutation(a[y == 0])
    yield race(
        f"`delong`, {n:,} rows, {kind}",
        lambda: mlbook.delong(y, a).variance,
        {
            "pauc": lambda: pauc.var(pauc.ROC(y, a)),
            "rocauc-comparison": lambda: rocauc_comparison.delong_roc_variance(y, a)[1],
        },
    )
    yield race(
        f"`delong_test`, {n:,} rows, {kind}",
        lambda: mlbook.delong_test(y, a, b).p_value,
        {
            "pauc": lambda: pauc.compare(pauc.ROC(y, a), pauc.ROC(y, b)).p_value,
            "MLstatkit": lambda: Delong_test(y, a, b, return_ci=False, return_auc=False)[1],
        },
    )


def by_pandas(log: pd.DataFrame) -> float:
    mixed = log[log.groupby("user").label.transform("nunique") == 2].groupby("user")
    aucs = mixed.apply(lambda rows: metrics.roc_auc_score(rows.label, rows.score))
    return float(np.average(aucs, weights=mixed.size()))


def grouped_race(rng: Generator, sample: int = 50) -> Race:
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
    return Race("1,000,000 rows, 100,000 users", ours, {peer: on_part.peers[peer] * sample})


def report_relatives(rng: Generator) -> None:
    inputs = [(1000, KINDS[0]), (10**5, KINDS[1]), (10**6, KINDS[0]), (10**6, KINDS[2])]
    races = sorted((r for case in inputs for r in relatives(rng, *case)), key=lambda r: r.task[:5])
    print_against_fastest("Curves and the Mann–Whitney test", races)
    inputs = [(1000, KINDS[0]), *((10**5, kind) for kind in KINDS)]
    print_against_fastest("DeLong", (r for case in inputs for r in delong_races(rng, *case)))
    print_against_fastest("grouped_auc", [grouped_race(rng)])

"""What ten times the input costs, and how soon an impossible request is refused."""

import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.random import Generator

import mlbook
from benchmarks.library.inputs import classes, scored, table
from benchmarks.library.measure import Call, milliseconds, print_table, timed


def peak_bytes(call: Call) -> int:
    """Beyond the input. This sees NumPy's arrays, but not the workspace of LAPACK or of a sort."""
    tracemalloc.start()
    call()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def growth(
    task: str, size: int, function: Callable[..., Any], make: Callable[[int], Any]
) -> list[str]:
    calls = [partial(function, *make(n)) for n in (size, 10 * size)]
    low, high = map(peak_bytes, calls)  # First, so that no timing pays for untouched memory.
    (small, _), (large, _) = map(timed, calls)
    return [
        task.format(f"{size:,}"),
        f"{milliseconds(small)} → {milliseconds(large)}",
        f"{large / small:.1f}×",
        f"{low / 1e6:.3g} → {high / 1e6:.3g}",
        f"{high / low:.1f}×",
    ]


def refusal(task: str, call: Call) -> list[str]:
    def message() -> str:
        try:
            call()
        except ValueError as error:
            return str(error)
        raise AssertionError(f"{task} was not refused")

    seconds, text = timed(message)
    return [task, milliseconds(seconds), text]


def report_scaling(rng: Generator) -> None:
    def log(n: int) -> Any:
        return *scored(rng, n), rng.integers(n // 10, size=n)

    rows = partial(scored, rng)
    tasks: list[tuple[str, int, Callable[..., Any], Callable[[int], Any]]] = [
        ("For scale: `np.argsort` alone, {} rows", 300_000, np.argsort, lambda n: [rng.random(n)]),
        *(
            (f"`{function.__name__}`, {{}} rows", 300_000, function, rows)
            for function in (mlbook.auc, mlbook.roc_curve, mlbook.average_precision, mlbook.delong)
        ),
        (
            "`mann_whitney`, {} rows",
            300_000,
            mlbook.mann_whitney,
            lambda n: rng.random((2, n // 2)),
        ),
        ("`grouped_auc`, {} rows", 300_000, mlbook.grouped_auc, log),
        ("`PCA`, {} × 100", 30_000, mlbook.PCA(10).fit, lambda n: [table(rng, n, 100)]),
        ("`PCA`, 200 × {}", 10_000, mlbook.PCA(10).fit, lambda p: [table(rng, 200, p)]),
        ("`LDA`, {} × 100", 30_000, mlbook.LDA().fit, lambda n: classes(rng, n, 100, 5)),
        ("`LDA`, 200 × {}", 10_000, mlbook.LDA().fit, lambda p: classes(rng, 200, p, 5)),
        ("`binomial_cdf`, n = {}", 10**12, mlbook.binomial_cdf, lambda n: (n // 2, n, 0.5)),
    ]
    header = ["Task", "ms", "Growth", "Peak MB", "Growth"]
    print_table("At ten times the size", header, (growth(*task) for task in tasks))

    y, s = scored(rng, 2 * 10**6)
    exact = partial(mlbook.mann_whitney, *np.split(s, 2), method="exact")
    refusals = [
        refusal("`auc_by_pairs`, 2,000,000 rows", partial(mlbook.auc_by_pairs, y, s)),
        refusal("Exact `mann_whitney`, 2,000,000 rows", exact),
    ]
    print_table("Refusals", ["Request", "ms", "Message"], refusals)

"""What ten times the input costs, and how soon an impossible request is refused."""

import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
from numpy.random import Generator

import mlbook
from benchmarks.library.inputs import classes, scored, table
from benchmarks.library.measure import Call, print_spread, timed


def peak_bytes(call: Call) -> int:
    """Beyond the input. This sees NumPy's arrays, but not the workspace of LAPACK or of a sort."""
    tracemalloc.start()
    call()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def growth(
    size: int, function: Callable[..., Any], make: Callable[[int], Any]
) -> tuple[float, float]:
    """How many times the time, and the memory, for ten times the size."""
    calls = [partial(function, *make(n)) for n in (size, 10 * size)]
    low, high = map(peak_bytes, calls)  # First, so that no timing pays for untouched memory.
    (small, _), (large, _) = map(timed, calls)
    return large / small, high / low


def refusal_ms(call: Call) -> float:
    def refused() -> None:
        with suppress(ValueError):
            call()
            raise AssertionError(f"{call} was not refused")

    return 1000 * timed(refused)[0]


def report_scaling(rng: Generator) -> None:
    def log(n: int) -> Any:
        return *scored(rng, n), rng.integers(n // 10, size=n)

    rows = partial(scored, rng)
    tasks: list[tuple[str, int, Callable[..., Any], Callable[[int], Any]]] = [
        *(
            (function.__name__, 300_000, function, rows)
            for function in (mlbook.auc, mlbook.roc_curve, mlbook.average_precision, mlbook.delong)
        ),
        (
            "mann_whitney",
            300_000,
            mlbook.mann_whitney,
            lambda n: rng.random((2, n // 2)),
        ),
        ("grouped_auc", 300_000, mlbook.grouped_auc, log),
        ("PCA, rows", 30_000, mlbook.PCA(10).fit, lambda n: [table(rng, n, 100)]),
        ("PCA, columns", 10_000, mlbook.PCA(10).fit, lambda p: [table(rng, 200, p)]),
        ("LDA, rows", 30_000, mlbook.LDA().fit, lambda n: classes(rng, n, 100, 5)),
        ("LDA, columns", 10_000, mlbook.LDA().fit, lambda p: classes(rng, 200, p, 5)),
        ("binomial_cdf", 10**12, mlbook.binomial_cdf, lambda n: (n // 2, n, 0.5)),
    ]
    grown = {name: growth(*task) for name, *task in tasks}
    y, s = scored(rng, 2 * 10**6)
    refusals = {
        "auc_by_pairs": partial(mlbook.auc_by_pairs, y, s),
        "exact_p_value": partial(mlbook.exact_p_value, *np.split(s, 2)),
    }
    print_spread(
        {
            "Ten times the size: times the time": {name: g[0] for name, g in grown.items()},
            "Ten times the size: times the memory": {name: g[1] for name, g in grown.items()},
            "Refusing 2,000,000 rows, ms": {name: refusal_ms(f) for name, f in refusals.items()},
        }
    )

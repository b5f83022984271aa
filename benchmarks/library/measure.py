"""Time several ways to one answer, check that they agree, and print the result."""

import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import geometric_mean, median
from typing import Any

import numpy as np

Call = Callable[[], Any]
Measures = dict[str, dict[str, float]]  # For each measure, its value in each case.


def timed(call: Call) -> tuple[float, Any]:
    """The best time in seconds, and the answer. Only a call of over half a second runs once."""
    times: list[float] = []
    while not times or sum(times) < (0.5 if len(times) < 2 else 0.05):
        start = time.perf_counter()
        answer = call()
        times.append(time.perf_counter() - start)
    return min(times), answer


def in_turns(calls: Mapping[str, Call]) -> dict[str, tuple[float, Any]]:
    """`timed` for each. The machine drifts, so the close contenders take a second turn."""
    results = {name: timed(call) for name, call in calls.items()}
    second = sorted(seconds for seconds, _ in results.values())[1]
    for name, (seconds, answer) in results.items():
        if seconds < 1.3 * second:
            results[name] = min(seconds, timed(calls[name])[0]), answer
    return results


@dataclass(frozen=True)
class Race:
    """Our time for one task, and each peer's."""

    task: str
    ours: float
    peers: Mapping[str, float]

    @property
    def speedup(self) -> float:
        """Against the fastest peer."""
        return min(self.peers.values()) / self.ours

    def __str__(self) -> str:
        peer = min(self.peers, key=self.peers.__getitem__)
        times = f"{milliseconds(self.ours)} ms, {peer} {milliseconds(self.peers[peer])}"
        return f"{self.speedup:.2f}× on {self.task}: {times}"


def race(task: str, ours: Call, peers: Mapping[str, Call]) -> Race:
    """Stops the run if a peer's answer is not ours to nine digits."""
    seconds, answer = timed(ours)
    times = {}
    for name, call in peers.items():
        times[name], theirs = timed(call)
        np.testing.assert_allclose(answer, theirs, rtol=1e-9, err_msg=f"{task}: {name} disagrees")
    return Race(task, seconds, times)


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1e3:,.0f}" if seconds >= 0.1 else f"{seconds * 1e3:.3g}"


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for row in [header, ["---"] * len(header), *rows]:
        print("|", " | ".join(row), "|")
    print()


def print_spread(measures: Measures) -> None:
    """A row for each measure: its median and its worst case. Every case goes to stderr."""
    rows = []
    for measure, cases in measures.items():
        print(measure, {name: round(value) for name, value in cases.items()}, file=sys.stderr)
        worst = max(cases, key=cases.__getitem__)
        middle = f"{median(cases.values()):.0f}"
        rows.append([measure, str(len(cases)), middle, f"{cases[worst]:.0f} (`{worst}`)"])
    print_table(["", "Cases", "Median", "Worst"], rows)


def speedups(name: str, goal: float | None, races: Iterable[Race]) -> list[str]:
    """A row that sums up the races. Each one goes to stderr."""
    run = []
    for result in races:
        print(name, result, file=sys.stderr, flush=True)
        run.append(result)
    ratios, worst = [result.speedup for result in run], min(run, key=lambda result: result.speedup)
    mean = geometric_mean(ratios)
    verdict = f"{goal}×, {'met' if mean >= goal else 'missed'}" if goal else ""
    return [
        f"`{name}`",
        str(len(run)),
        verdict,
        f"{mean:.2f}×",
        f"{median(ratios):.2f}×",
        str(worst),
    ]

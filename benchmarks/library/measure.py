"""Time several ways to one answer, check that they agree, and print the result."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import geometric_mean
from typing import Any

import numpy as np

Call = Callable[[], Any]


def timed(call: Call, budget: float = 0.25) -> tuple[float, Any]:
    """The best time in seconds, and the answer. Only a call of over a second runs just once."""
    times: list[float] = []
    while not times or sum(times) < (1.0 if len(times) < 3 else budget):
        start = time.perf_counter()
        answer = call()
        times.append(time.perf_counter() - start)
    return min(times), answer


def in_turns(calls: Mapping[str, Call]) -> dict[str, tuple[float, Any]]:
    """`timed` for each. The machine drifts, so close contenders take 3 turns, or 9 in a tie."""
    results = {name: timed(call) for name, call in calls.items()}
    first, second, *_ = sorted(seconds for seconds, _ in results.values())
    for _ in range(8 if second < 1.3 * first else 2):
        for name, (seconds, answer) in results.items():
            if seconds < 1.5 * second:
                results[name] = min(seconds, timed(calls[name])[0]), answer
    return results


@dataclass(frozen=True)
class Race:
    """Our time for one task, and each peer's."""

    task: str
    ours: float
    peers: Mapping[str, float]

    def speedup(self, peer: str | None = None) -> float:
        """Against that peer, or the fastest."""
        return (self.peers[peer] if peer else min(self.peers.values())) / self.ours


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


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"### {title}\n")
    for row in [header, ["---"] * len(header)]:
        print("|", " | ".join(row), "|")
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)
    print()


def print_against_fastest(title: str, races: Iterable[Race]) -> None:
    rows, speedups = [], []
    for result in races:
        peer = min(result.peers, key=result.peers.__getitem__)
        times = milliseconds(result.ours), peer, milliseconds(result.peers[peer])
        rows.append([result.task, *times, f"{result.speedup():.2f}×"])
        speedups.append(result.speedup())
    if len(rows) > 1:
        rows.append(["Geometric mean", "", "", "", f"{geometric_mean(speedups):.2f}×"])
    print_table(title, ["Task", "mlbook, ms", "Fastest peer", "Its ms", "Speed-up"], rows)

"""Tells quadratic answers from O(n log n) ones by counting their work, never by the clock.

Three counts cover the ways of being quadratic: lines run (nested loops), items scanned by calls
such as `list.count` or `ndarray.sum`, and bytes allocated (broadcasting, or a mask in a loop).
"""

import sys
import tracemalloc
from collections.abc import Mapping
from types import FrameType
from typing import Any

import numpy as np

from mlbook.exercises.attempt import quietly
from mlbook.exercises.cases import as_arguments
from mlbook.exercises.exercise import Arguments, Draw, Function
from mlbook.exercises.verdict import Message, Say

STEPS, SCANS, BYTES = Say.QUADRATIC_STEPS, Say.QUADRATIC_SCANS, Say.QUADRATIC_BYTES

# Sixteen times the samples cost 29 times the work at n log n, 52 at n log² n and 256 at n².
GROWTH = 16
ALLOWED = 64
# The small sizes stop nested loops early, and a table of all pairs while it is a few megabytes.
# The last finds a short loop over long arrays, which NumPy's fixed costs can hide until then.
SMALL_SIZES = (32, 64, 256)
SHORT_LOOP_LINES = 12
# Work per sample that is always granted, so that the ratio of two tiny counts decides nothing.
GRANTED = {STEPS: 1, SCANS: 4, BYTES: 64}
SCANNING = frozenset(
    {"index", "count", "remove", "count_nonzero", "sum", "mean", "dot"}
    | {"min", "max", "argmin", "argmax", "any", "all"}
)


class OverBudget(BaseException):
    """Ends the reader's function early. Not an Exception, which their code might catch."""


class Meter:
    """Counts the work of one call, and ends the call when a count passes its budget."""

    def __init__(self, budget: Mapping[Say, float]) -> None:
        self.budget = budget
        # Tracemalloc slows every allocation, ours too. Python recycles floats, but not integers
        # or bound methods.
        self.work = dict.fromkeys(GRANTED, 0.0)
        self._line_tracer = self._on_line
        self.exceeded: Say | None = None
        self._held = 0

    def run(self, function: Function, arguments: Arguments) -> None:
        tracer, profiler, tracing = sys.gettrace(), sys.getprofile(), tracemalloc.is_tracing()
        tracemalloc.start()
        tracemalloc.reset_peak()
        self._held = tracemalloc.get_traced_memory()[0]
        try:
            sys.setprofile(self._on_builtin)
            sys.settrace(self._on_call)
            function(*arguments)
        except OverBudget:
            pass
        finally:
            sys.settrace(tracer)
            sys.setprofile(profiler)
            if not tracing:
                tracemalloc.stop()

    def _add(self, kind: Say, amount: int) -> None:
        if self.exceeded:  # The tracer also sees the call unwind, which is not its work.
            raise OverBudget
        self.work[kind] += amount
        if self.budget and self.work[kind] > self.budget[kind]:
            self.exceeded = kind
            raise OverBudget

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        if not frame.f_globals.get("__name__", "").startswith("numpy"):
            return self._line_tracer
        code = frame.f_code
        if code.co_name in SCANNING and code.co_argcount:
            self._scanned(frame.f_locals[code.co_varnames[0]])
        return None

    def _on_line(self, _frame: FrameType, _event: str, _argument: object) -> Any:
        held, peak = tracemalloc.get_traced_memory()
        self._add(STEPS, 1)
        if peak > self._held:
            self._add(BYTES, peak - self._held)
        self._held = held
        tracemalloc.reset_peak()
        return self._line_tracer

    def _on_builtin(self, _frame: FrameType, event: str, builtin: Any) -> None:
        if event == "c_call" and builtin.__name__ in SCANNING:
            self._scanned(builtin.__self__)

    def _scanned(self, items: object) -> None:
        if isinstance(items, list | tuple | np.ndarray):
            self._add(SCANS, items.size if isinstance(items, np.ndarray) else len(items))


def too_slow(function: Function, draw: Draw) -> tuple[Message, ...]:
    """Why the function's work grows too fast; nothing if it doesn't."""
    rng = np.random.default_rng(0)
    for small in SMALL_SIZES:
        large = GROWTH * small
        with quietly():
            base = Meter({})
            base.run(function, as_arguments(draw(rng, small)))
            meter = Meter(
                {
                    kind: ALLOWED * max(done, GRANTED[kind] * small)
                    for kind, done in base.work.items()
                }
            )
            meter.run(function, as_arguments(draw(rng, large)))
        if meter.exceeded:
            # Scans that grew with no more lines run went over one big table, in no loop.
            looped = meter.work[STEPS] > base.work[STEPS]
            cause = meter.exceeded if looped else BYTES
            return Say.QUADRATIC(small=small, large=large, factor=ALLOWED), cause()
        if meter.work[STEPS] > SHORT_LOOP_LINES * large:
            break
    return ()

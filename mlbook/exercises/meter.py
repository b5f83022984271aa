"""Counts the work of one call, so that no verdict depends on a clock.

Three counts cover the ways of being quadratic: lines run (nested loops), items scanned (by calls
such as `sum` and `list.count`, or by `in`), and bytes allocated (broadcasting, or masks in a loop).
"""

import builtins
import dis
import itertools
import sys
import tracemalloc
from collections import defaultdict
from collections.abc import Mapping, Sized
from types import CodeType, FrameType
from typing import Any

import numpy as np

from mlbook.exercises.exercise import Arguments, Function
from mlbook.exercises.verdict import Say

STEPS, SCANS, BYTES = Say.QUADRATIC_STEPS, Say.QUADRATIC_SCANS, Say.QUADRATIC_BYTES
# Their lines are many, and the same for any input. What they scan and allocate still counts.
LIBRARIES = frozenset({"numpy", "scipy", "sklearn", "pandas"})
SCANNING_BUILTINS = {name: getattr(builtins, name) for name in ("sum", "min", "max", "any", "all")}
SCANNING = frozenset(
    {"index", "count", "remove", "insert", "count_nonzero", "mean", "dot", "argmin", "argmax"}
    | set(SCANNING_BUILTINS)
)


class OverBudget(BaseException):
    """Ends the reader's function early. Not an Exception, which their code might catch."""


class Line:
    """One line of the reader's code."""

    def __init__(self) -> None:
        # Tracemalloc slows every allocation, ours too. Python recycles floats, but not integers.
        self.runs = self.bytes = 0.0
        self.searched: list[str] = []
        """The variables that follow `in` or `not in`."""


def _lines_of(code: CodeType) -> dict[int | None, Line]:
    lines: dict[int | None, Line] = defaultdict(Line)
    for before, instruction in itertools.pairwise(dis.get_instructions(code)):
        if instruction.opname == "CONTAINS_OP" and instruction.positions:
            # Newer Pythons load two variables in one instruction, the container last.
            name = before.argval[-1] if before.opname.count("LOAD_FAST") > 1 else before.argval
            if isinstance(name, str):
                lines[instruction.positions.lineno].searched.append(name)
    return lines


class Meter:
    """Ends the call when a count passes its budget, if it is given one."""

    def __init__(self, budget: Mapping[Say, float]) -> None:
        self.budget = budget
        self.work = dict.fromkeys((STEPS, SCANS, BYTES), 0.0)
        self.lines: dict[CodeType, dict[int | None, Line]] = {}
        self.exceeded: Say | None = None
        self._line = Line()
        self._held = self._insertions = 0

    def run(self, function: Function, arguments: Arguments) -> None:
        tracer, profiler, tracing = sys.gettrace(), sys.getprofile(), tracemalloc.is_tracing()
        # A profiler is not told a built-in's arguments, so these are wrapped for the call.
        vars(builtins).update({name: self._counting(f) for name, f in SCANNING_BUILTINS.items()})
        tracemalloc.start()
        self._forget_allocations()
        try:
            sys.setprofile(self._on_method)
            sys.settrace(self._on_call)
            function(*arguments)
        except OverBudget:
            pass
        finally:
            sys.settrace(tracer)
            sys.setprofile(profiler)
            vars(builtins).update(SCANNING_BUILTINS)
            if not tracing:
                tracemalloc.stop()

    def _forget_allocations(self) -> None:
        tracemalloc.reset_peak()
        self._held = tracemalloc.get_traced_memory()[0]

    def _add(self, kind: Say, amount: int) -> None:
        if self.exceeded:  # The tracer also sees the call unwind, which is not its work.
            raise OverBudget
        self.work[kind] += amount
        if self.budget and self.work[kind] > self.budget[kind]:
            self.exceeded = kind
            raise OverBudget

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        module, code = frame.f_globals.get("__name__", ""), frame.f_code
        if module.startswith((__name__, "mlbook_site")):  # In the page, the kernel's own helpers.
            return None
        if module.partition(".")[0] in LIBRARIES:
            if code.co_name in SCANNING and code.co_argcount:
                self._scanned(frame.f_locals[code.co_varnames[0]])
            return None
        if code not in self.lines:
            self.lines[code] = _lines_of(code)
            self._forget_allocations()
        return self._on_line

    def _on_line(self, frame: FrameType, _event: str, _argument: object) -> Any:
        held, peak = tracemalloc.get_traced_memory()
        self._add(STEPS, 1)
        if peak > self._held:
            self._add(BYTES, peak - self._held)
            self._line.bytes += peak - self._held
        self._line = self.lines[frame.f_code][frame.f_lineno]
        self._line.runs += 1
        for name in self._line.searched:
            self._scanned(frame.f_locals.get(name))
        self._held = held
        tracemalloc.reset_peak()
        return frame.f_trace

    def _on_method(self, _frame: FrameType, event: str, method: Any) -> None:
        if event == "c_call" and method.__name__ in SCANNING:
            self._scanned(method.__self__)
        elif event == "c_call" and method.__name__.startswith("insort"):
            self._insertions += 1  # The length of the list, if there is one list.
            self._add(SCANS, self._insertions)

    def _counting(self, builtin: Function) -> Function:
        def counted(items: Any, /, *others: Any, **options: Any) -> Any:
            self._scanned(items, (list, tuple, set, dict))
            return builtin(items, *others, **options)

        return counted

    def _scanned(self, items: Any, kinds: tuple[type[Sized], ...] = (list, tuple)) -> None:
        if isinstance(items, np.ndarray):
            self._add(SCANS, items.size)
        elif isinstance(items, kinds):
            self._add(SCANS, len(items))

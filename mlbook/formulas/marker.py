"""Marks the lines that a reader types. They are only ever parsed and evaluated as mathematics."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial
from typing import Any

from mlbook.derivation import TRIALS
from mlbook.formulas.claims import Claim, Counterexample, refute
from mlbook.formulas.examples import entry_of, inputs_of, sides_of
from mlbook.formulas.lines import Chain, Line, read_line
from mlbook.formulas.messages import FormulaError, Say, ShapeError, Span
from mlbook.formulas.progress import Working, gist, is_trivial
from mlbook.formulas.scope import Scope, Work
from mlbook.formulas.steps import Derivation, record
from mlbook.formulas.tree import Node

FEWEST_TRIALS = 4
ENOUGH_WORK = 600  # past this many operations, a claim is tried on no further inputs

Translate = Callable[[str], str]


def mark(request: dict[str, Any]) -> dict[str, Any]:
    """JSON values in and out, for the page's worker: see docs/derivations.md."""

    def translate(english: str) -> str:
        return str(request.get("words", {}).get(english, english))

    marker = _marker(request["derivation"]["code"], request["derivation"]["goal"])
    lines = request.get("lines", [])
    reply = marker.mark(lines, request["line"], translate) if "line" in request else {}
    accepted = [*lines, request["line"]] if reply.get("accepted") else lines
    return reply | {"symbols": marker.symbols(accepted)}


def load(code: str) -> Derivation:
    """The function in the book's own code for a derivation."""
    names: dict[str, Any] = {}
    exec(code, names)
    derivation: Derivation = names["derivation"]
    return derivation


@lru_cache(maxsize=8)
def _marker(code: str, goal: str) -> "Marker":
    return Marker(load(code), goal)


class Marker:
    def __init__(self, derivation: Derivation, goal: str) -> None:
        self._trial = cache(partial(record, derivation))
        self._book = self._trial(0)
        # A reader who does not define the book's own abbreviations may use their letters freely.
        last = self._book.stages[-1]
        given = last.keys - self._book.introduced
        self._scope = replace(
            last,
            symbols={key: value for key, value in last.symbols.items() if key in given},
            printed={key: latex for key, latex in last.printed.items() if key in given},
        )
        self._stated = {
            gist(claim)
            for formula in re.findall(r"\$([^$]+)\$", goal)
            for line in self._replay([formula])
            for claim in line.claims
        }

    def symbols(self, lines: Sequence[str]) -> list[str]:
        """The LaTeX of each symbol, for buttons."""
        return list(self._after(self._replay(lines))[0].printed.values())

    def completes(self, lines: Sequence[str]) -> bool:
        """Whether these lines, taken as true, reach every result."""
        return all(self._reached(self._replay(lines)))

    def mark(self, lines: Sequence[str], latex: str, translate: Translate = str) -> dict[str, Any]:
        def reply(verdict: str, message: str, span: Span | None = None) -> dict[str, Any]:
            accepted = verdict in ("holds", "defines", "opens")
            fields = {"verdict": verdict, "accepted": accepted, "finished": False, "example": []}
            return fields | {"message": message, "span": span}

        earlier = self._replay(lines)
        try:
            line = read_line(latex, *self._after(earlier), may_define=True)
            stages = [self._test(claim, line.scope) for claim in _to_test(line)]
        except FormulaError as error:
            verdict = "shapes" if isinstance(error, ShapeError) else "unreadable"
            return reply(verdict, error.explain(latex, translate), error.span)
        for example in stages:
            if isinstance(example, Counterexample):
                return reply("fails", _why_false(example, translate), example.claim.span) | {
                    "example": [*inputs_of(example)]
                }
        reached = self._reached([*earlier, line])
        advances = any(reached[:-1]) and sum(reached) > sum(self._reached(earlier))
        verdict, say = ("holds", Say.HOLDS) if advances else self._worth(line, earlier)
        if advances and all(reached[:-1]):
            say = Say.FINISHED if reached[-1] else Say.UNEARNED
        elif advances:
            say = Say.PART
        elif say == Say.HOLDS and any(stages):
            say = Say.HOLDS_THERE
        return reply(verdict, translate(say.value)) | {"finished": say == Say.FINISHED}

    def _replay(self, lines: Sequence[str]) -> list[Line]:
        """A line that was revealed may be beyond the evaluator. Then nothing continues it."""
        done: list[Line] = []
        for latex in lines:
            scope, above = self._after(done)
            try:
                done.append(read_line(latex, scope, above, may_define=True))
            except FormulaError:
                done.append(Line((), ((),), (), scope))
        return done

    def _after(self, lines: list[Line]) -> tuple[Scope, Chain]:
        return (lines[-1].scope, lines[-1].chains[-1]) if lines else (self._scope, ())

    def _test(self, claim: Claim, scope: Scope) -> int | Counterexample:
        """The first stage of the derivation at which the claim holds, or why it holds at none."""
        failures: list[Counterexample | FormulaError] = []
        for stage in range(len(self._book.stages)):
            try:
                if example := self._refute(claim, scope, stage):
                    failures.append(example)
                elif not (failures and self._hides_a_slip(claim, scope, stage)):
                    return stage
            except FormulaError as error:
                if error.say == Say.TOO_MUCH:
                    raise
                failures.append(error)
        examples = [each for each in failures if isinstance(each, Counterexample)]
        if not examples:
            assert isinstance(failures[-1], FormulaError)
            raise failures[-1]
        return examples[0 if _differentiates(claim) else -1]

    def _hides_a_slip(self, claim: Claim, scope: Scope, stage: int) -> bool:
        """At an optimum a gradient is zero, and so equal to any multiple of its formula."""
        if not _differentiates(claim) or "0" in (claim.left.text, claim.right.text):
            return False
        zero = Node("number", "0", (), (0, 0))
        return self._refute(Claim(claim.left, "=", zero), scope, stage) is None

    def _refute(self, claim: Claim, scope: Scope, stage: int) -> Counterexample | None:
        spent = 0.0
        for seed, inputs in enumerate(self._inputs(scope, stage)):
            work = Work()
            if example := refute(claim, inputs, work):
                return example
            spent += work.done + 20
            if spent > ENOUGH_WORK * (1 if seed + 1 >= FEWEST_TRIALS else FEWEST_TRIALS):
                break
        return None

    def _inputs(self, scope: Scope, stage: int) -> Iterator[Scope]:
        own = {key: scope.symbols[key] for key in scope.keys - self._scope.keys}
        for seed in range(TRIALS):
            stages = self._trial(seed).stages
            yield replace(stages[-1].at({**stages[stage].symbols, **own}), printed=scope.printed)

    def _reached(self, lines: list[Line]) -> list[bool]:
        """Whether each result is reached and, last, whether any working led there."""
        results = self._book.results
        if not lines:
            return [False] * (len(results) + 1)
        working = self._working(lines)
        reached = [
            working.states(each) and (each.using is not None or working.leads_to(each, [each]))
            for each in results
        ]
        is_earned = all(reached) and (self._is_worked(working) or not self._needs_working)
        return [*reached, is_earned]

    @cached_property
    def _needs_working(self) -> bool:
        """A reader need not show more than the book does, whose every step may be a result."""
        lines = [step.line for step in self._book.printed.values()]
        return bool(lines) and self._is_worked(self._working(lines))

    def _is_worked(self, working: Working) -> bool:
        return any(working.leads_to(each, self._book.results) for each in self._book.results)

    def _working(self, lines: list[Line]) -> Working:
        return Working(lines, self._scope.keys, self._stated, partial(self._holds, lines[-1].scope))

    def _holds(self, scope: Scope, claim: Claim) -> bool:
        for stage in range(len(self._book.stages)):
            with suppress(FormulaError):
                trials = zip(range(2), self._inputs(scope, stage), strict=False)
                if not any(refute(claim, inputs) for _, inputs in trials):
                    return True
        return False

    def _worth(self, line: Line, earlier: list[Line]) -> tuple[str, Say]:
        claims = [claim for claim in line.claims if not is_trivial(claim, line.scope)]
        to_show = {gist(each.claim, True) for each in self._book.results if each.using is None}
        said = self._stated | {gist(claim) for each in earlier for claim in each.claims}
        if any(gist(each) not in said and gist(each, True) not in to_show for each in claims):
            return "holds", Say.HOLDS
        if line.defined:
            return "defines", Say.DEFINES
        if not line.claims:
            return "opens", Say.OPENS
        if any(gist(claim, True) in to_show for claim in claims):
            return "repeats", Say.RESTATES
        return "repeats", Say.REPEATS if claims else Say.TRIVIAL


def _why_false(example: Counterexample, translate: Translate) -> str:
    entry = entry_of(example)
    left, right = sides_of(example, entry)
    if entry is None:
        return translate(Say.FALSE.value).format(left=left, right=right)
    place = f"({entry[0] + 1}, {entry[1] + 1})"
    return translate(Say.FALSE_ENTRY.value).format(entry=place, left=left, right=right)


def _to_test(line: Line) -> Iterator[Claim]:
    """Its claims. What only opens a chain or defines a symbol must at least have a value."""
    yield from line.claims
    if not any(key.endswith("()") for key in line.defined):
        yield from (Claim(chain[0], "=", chain[0]) for chain in line.chains if len(chain) == 1)


def _differentiates(claim: Claim) -> bool:
    return any(node.kind in ("derivative", "slope") for node in claim.whole.nodes)

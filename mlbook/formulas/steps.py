"""Checks a derivation from its printed LaTeX. This is what its check cell calls."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from mlbook import derivation
from mlbook.formulas.claims import Claim, Counterexample, refute
from mlbook.formulas.evaluate import evaluate
from mlbook.formulas.examples import sides_of
from mlbook.formulas.lines import Chain, Line, read_line
from mlbook.formulas.messages import FormulaError, Say
from mlbook.formulas.results import Result, read_result
from mlbook.formulas.scope import Scope
from mlbook.formulas.tree import Node
from mlbook.formulas.values import plain, value_of

_ABOVE = Node("symbol", "the line above", (), (0, 0))


@dataclass(frozen=True)
class Printed:
    """A step, with all that is needed to test it or a changed copy of it."""

    latex: str
    scope: Scope
    above: Chain

    @cached_property
    def line(self) -> Line:
        return read_line(self.latex, self.scope, self.above)

    def refute(self) -> Counterexample | None:
        found = (refute(claim, self.scope) for claim in self.line.claims)
        return next(filter(None, found), None)


class Steps(derivation.Steps):
    """Records the symbols and the printed steps. NumPy steps may stand between them."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.scope = Scope()
        self.printed: dict[int, Printed] = {}
        self.stages: list[Scope] = []  # the scope before each rebinding of symbols, and the last
        self.introduced: set[str] = set()  # the keys that steps define, which the goal does not
        self.results: list[Result] = []
        self._chain: Chain = ()
        self._rebound = True

    def let(self, symbols: str, *values: object) -> None:
        """From here on, the printed symbols have these values."""
        with _pointing("A symbol", symbols):
            scope = self.scope.let(symbols, values)
        if not self.stages and len(scope.keys - self.scope.keys) < len(values):
            self._note_stage()  # step 1 rebinds a symbol, whose general value readers still need
        self.scope, self._rebound = scope, True

    def define(self, latex: str, number: int | None = None) -> None:
        """A new symbol stands for a formula: in the goal, or in step `number`."""
        with _pointing(f"Step {number}" if number else "A definition", latex):
            line = read_line(latex, self.scope, may_define=True)
            if line.claims or not line.defined:
                raise FormulaError(Say.TAKEN, line.claims[0].left.span if line.claims else None)
        self.scope = line.scope
        if number:
            self._chain = line.chains[-1]
            self.introduced.update(line.defined)

    def formula(self, number: int, latex: str) -> None:
        """Step `number` is printed so."""
        self._note_stage()
        self.printed[number] = Printed(latex, self.scope, self._chain)
        with _pointing(f"Step {number}", latex):
            self._chain = self.printed[number].line.chains[-1]

    def result(self, latex: str, using: str | None = None) -> None:
        """The reader is to show this or, given `using`, to find its right side in those symbols."""
        self._note_stage()
        with _pointing("The result", latex):
            self.results.append(read_result(latex, using, self.scope))

    def start(self, number: int, value: ArrayLike) -> None:
        super().start(number, value)
        self._chain = (_ABOVE,)
        if self.above.ndim <= 2:
            self.scope = self.scope.at({_ABOVE.text: value_of(self.above)})

    def __call__(self, number: int, relation: Literal["==", "<=", ">="], value: ArrayLike) -> None:
        if self._chain != (_ABOVE,):
            with _pointing(f"The line above step {number}", ""):
                self.above = np.array([plain(x) for x in evaluate(self._chain[-1], self.scope)])
        super().__call__(number, relation, value)

    def finish(self) -> None:
        for number, step in self.printed.items():
            with _pointing(f"Step {number}", step.latex):
                if example := step.refute():
                    self._fail(number, _falsehood(example, step.latex))
                if step.line.claims:
                    self.checked.add(number)
        for result in self.results:
            with _pointing("The result", result.latex):
                if not any(_holds(result.claim, stage) for stage in self.stages[:-1]) and (
                    example := refute(result.claim, self.scope)
                ):
                    raise AssertionError(f"The result fails: {_falsehood(example, result.latex)}.")

    def _note_stage(self) -> None:
        if self._rebound:
            self.stages.append(self.scope)
        self.stages[-1], self._rebound = self.scope, False


Derivation = Callable[[np.random.Generator, Steps], None]


def check(steps: Derivation) -> None:
    r"""Evaluate each printed step on seeded random inputs, and say which were compared.

    >>> @check
    ... def derivation(rng, step):
    ...     step.let("a, b", *rng.normal(size=2))
    ...     step.formula(1, "(a + b)^2 = a^2 + 2ab + b^2")
    Held on 25 random inputs: step 1.
    """
    derivation.check_with(Steps, steps)


def record(steps: Derivation, seed: int) -> Steps:
    """Run a derivation on one seed, without testing its printed steps."""
    recorded = Steps(seed)
    steps(np.random.default_rng(seed), recorded)
    return recorded


def _holds(claim: Claim, scope: Scope) -> bool:
    try:
        return refute(claim, scope) is None
    except FormulaError:
        return False


def _falsehood(example: Counterexample, latex: str) -> str:
    left, right = sides_of(example)
    return (
        f"{left} {example.claim.relation} {right} is false, in {latex[slice(*example.claim.span)]}"
    )


@contextmanager
def _pointing(what: str, latex: str) -> Iterator[None]:
    try:
        yield
    except FormulaError as error:
        start, end = error.span or (0, len(latex))
        place = f"\n    {latex}\n    {' ' * start}{'^' * max(1, end - start)}"
        raise AssertionError(f"{what} fails: {error.explain(latex)}{place}") from None

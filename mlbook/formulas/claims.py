"""Tests what a line claims, on one set of inputs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from math import prod

import numpy as np

from mlbook.arrays import Array
from mlbook.formulas import values
from mlbook.formulas.evaluate import CONSTANTS, evaluate, ranges_of, truth
from mlbook.formulas.indices import free_indices, unbound
from mlbook.formulas.messages import FormulaError, Say, ShapeError, Span
from mlbook.formulas.scope import MAX_WORK, Scope, Work
from mlbook.formulas.tree import Node, join

TOLERANCE = 1e-8  # as a share of the larger side
MOST_ROUNDING = 1e-4  # as a share of the largest input: no cancellation excuses more
NEARLY_ZERO = 1e-14  # as a share of the largest input: what a setup's own rounding leaves of 0


@dataclass(frozen=True)
class Claim:
    """One comparison, for every value of its free indices that meets its condition."""

    left: Node
    relation: str
    right: Node
    condition: Node | None = None

    @property
    def whole(self) -> Node:
        return join("list", self.left, self.right, *filter(None, [self.condition]))

    @property
    def span(self) -> Span:
        return (self.left if self.left.span[1] else self.right).span[0], self.right.span[1]


@dataclass(frozen=True)
class Counterexample:
    claim: Claim
    scope: Scope  # with a value for each free index
    left: Array
    right: Array


def require_known(node: Node, scope: Scope) -> None:
    known = scope.keys.union(CONSTANTS, free_indices(node, scope), ["otherwise"])
    for use in unbound(node, scope.keys):
        if use.text not in known:
            raise FormulaError(Say.UNKNOWN, use.span)


def refute(claim: Claim, scope: Scope, work: Work | None = None) -> Counterexample | None:
    """Where the claim fails on these inputs, if it does."""
    scope = replace(scope, work=work or Work())
    require_known(claim.whole, scope)
    tested = False
    with np.errstate(all="ignore"):
        try:
            for case in cases_of(claim.whole, scope):
                if claim.condition is None or truth(claim.condition, case).all():
                    tested = True
                    left, right = _sides(claim, case)
                    if not _holds(claim, case, left, right):
                        return Counterexample(claim, case, left, right)
        except RecursionError:  # definitions within definitions
            raise FormulaError(Say.TOO_DEEP) from None
    if not tested:
        raise FormulaError(Say.NO_CASE, (claim.condition or claim).span)
    return None


def cases_of(node: Node, scope: Scope) -> Iterator[Scope]:
    """A scope for each value of the free indices at which all is defined, and each sign of ±."""
    choices: dict[str, list[int]] = {}
    for index in free_indices(node, scope):
        if not (ranges := ranges_of(index, node, scope)):
            use = next(use for use in unbound(node, scope.keys) if use.text == index)
            raise FormulaError(Say.NO_RANGE, use.span)
        choices[index] = sorted(set.intersection(*map(set, ranges)))
    if "±" not in scope.symbols and any(each.text in ("±", "∓") for each in node.nodes):
        choices["±"] = [1, -1]
    scope.work.spend(min(prod(map(len, choices.values())), MAX_WORK + 1))
    for numbers in product(*choices.values()):
        yield scope.at(dict(zip(choices, map(values.value_of, numbers), strict=True)))


def _sides(claim: Claim, scope: Scope) -> tuple[Array, Array]:
    left, right = evaluate(claim.left, scope), evaluate(claim.right, scope)
    try:
        left, right = values.alike(values.finite(left), values.finite(right), Say.SIDE_SHAPES)
    except FormulaError as error:
        error.span = claim.span
        raise
    if claim.relation != "∝":
        return left, right
    if values.is_number(left):  # any two numbers are in some proportion
        raise ShapeError(Say.SHAPE, claim.span, shape=values.shape(left))
    sign = np.sign(np.sum(left * right)) or 1
    return left / (values.size(left) or 1), sign * right / (values.size(right) or 1)


def _holds(claim: Claim, scope: Scope, left: Array, right: Array) -> bool:
    relation = "=" if claim.relation == "∝" else claim.relation

    def within(tolerance: float) -> bool:
        return bool(values.compare(left, relation, right, tolerance).all())

    if within(TOLERANCE * values.size(left, right)):
        return True
    if relation in "<>≠":
        return False
    # Terms may have cancelled. Then a gap is rounding if a tiny shake of each value outdoes it.
    inputs = values.size(left, right, *scope.numbers())
    if not (left.any() and right.any()) and within(NEARLY_ZERO * inputs):
        return True
    if not within(MOST_ROUNDING * inputs):
        return False
    for seed in range(3):
        shaken = _sides(claim, replace(scope, work=Work(), noise=np.random.default_rng(seed)))
        if within(30 * values.size(shaken[0] - left, shaken[1] - right)):
            return True
    return False

"""Whether a true line takes a derivation further, and whether it reaches a result."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import permutations

from mlbook.formulas.claims import Claim
from mlbook.formulas.indices import free_indices, symbols_used, unbound
from mlbook.formulas.lines import Chain, Line
from mlbook.formulas.results import Result, wording
from mlbook.formulas.scope import Scope
from mlbook.formulas.tree import Node

_REVERSED = {"≥": "≤", ">": "<"}

Gist = tuple[str, ...]


def gist(claim: Claim, any_order: bool = False) -> Gist:
    """The same for a claim and its mirror image."""
    sides = [wording(claim.left, any_order), wording(claim.right, any_order)]
    if claim.relation in _REVERSED:
        return _REVERSED[claim.relation], *reversed(sides)
    return claim.relation, *(sides if claim.relation in "≤<" else sorted(sides))


def is_trivial(claim: Claim, scope: Scope) -> bool:
    return wording(claim.left) == wording(claim.right) or not any(unbound(claim.whole, scope.keys))


@dataclass(frozen=True)
class Working:
    """A reader's true lines."""

    lines: list[Line]
    stated: set[Gist]  # what the goal says
    are_equal: Callable[[Node, Node], bool]

    def reaches(self, result: Result) -> bool:
        reached = self._finds if result.using is not None else self._shows
        chains = (chain for line in self.lines for chain in line.chains)
        return any(reached(result, chain) for chain in chains)

    def _finds(self, result: Result, chain: Chain) -> bool:
        """One member is what was asked for, and another is its value in the symbols allowed."""
        scope, goal = self.lines[-1].scope, result.claim
        answers = [member for member in chain if result.allows(member, scope)]
        asked = [member for member in chain if member not in answers]
        if goal.right.kind == "number":  # much else is 0 or 1 too
            asked = [each for each in asked if wording(each, True) == wording(goal.left, True)]
        return any(self.are_equal(each, goal.right) for each in answers if asked) and any(
            self.are_equal(each, goal.left) for each in asked
        )

    def _shows(self, result: Result, chain: Chain) -> bool:
        """It joins the goal's two sides, and some other line has worked on the goal's symbols."""
        sides = wording(result.claim.left, True), wording(result.claim.right, True)
        if sides not in permutations([wording(member, True) for member in chain], 2):
            return False
        scope = self.lines[-1].scope
        subject = _subject(result.claim, scope)
        return any(
            len(subject & _subject(claim, scope)) >= min(2, len(subject))
            for claim in self._news(but=gist(result.claim, any_order=True))
        )

    def _news(self, but: Gist) -> Iterable[Claim]:
        for line in self.lines:
            for claim in line.claims:
                is_old = gist(claim) in self.stated or gist(claim, any_order=True) == but
                if not (is_old or is_trivial(claim, line.scope)):
                    yield claim


def _subject(claim: Claim, scope: Scope) -> set[str]:
    return symbols_used(claim.whole, scope).difference(free_indices(claim.whole, scope))

"""Whether a true line takes a derivation further, and whether it reaches a result."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import pairwise, permutations

from mlbook.formulas.claims import Claim
from mlbook.formulas.indices import free_indices, symbols_used, unbound
from mlbook.formulas.lines import Chain, Line
from mlbook.formulas.names import Keys
from mlbook.formulas.results import Result, wording
from mlbook.formulas.scope import Defined, Scope
from mlbook.formulas.tree import Node, join

MOST_UNFOLDINGS = 8  # definitions may multiply in size at each line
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


def unfolded(node: Node, scope: Scope, given: Keys) -> Node:
    """With the reader's abbreviations written out, since naming a formula does not work on it."""
    allowance = iter(range(MOST_UNFOLDINGS))

    def unfold(node: Node) -> Node:
        meaning = scope.symbols.get(node.text)
        if node.kind in ("symbol", "member", "call") and isinstance(meaning, Defined):
            as_defined = tuple(part.text for part in node.parts) in ((), meaning.parameters)
            if as_defined and node.text not in given and next(allowance, None) is not None:
                return unfold(meaning.body)
        parts = tuple(map(unfold, node.parts))
        return node if parts == node.parts else replace(node, parts=parts)

    return unfold(node)


@dataclass(frozen=True)
class Working:
    """A reader's true lines."""

    lines: list[Line]
    given: Keys  # the symbols that are not the reader's own
    stated: set[Gist]  # what the goal says
    holds: Callable[[Claim], bool]

    def states(self, result: Result) -> bool:
        """Whether a chain joins the result's two sides. A bound does not give an equation."""
        bounds = {
            (wording(claim.left), wording(claim.right))
            for claim in self._claims
            if result.claim.relation in "=∝" and claim.relation not in "=∝"
        }
        for chain in (chain for line in self.lines for chain in line.chains):
            members = tuple(map(self._plain, chain))
            links = enumerate(pairwise(map(wording, members)), 1)
            cuts = [0, *(at for at, link in links if link in bounds), len(members)]
            if any(self._joins(result, members[a:b]) for a, b in pairwise(cuts)):
                return True
        return False

    def leads_to(self, result: Result, results: Sequence[Result]) -> bool:
        """Whether something new, and not itself a result, is said of the result's symbols."""
        subject, answer = self._subject(result.claim.whole), self._subject(result.claim.right)
        allowed = answer.union(*map(self._subject, result.allowed))

        def is_relevant(used: set[str]) -> bool:
            # What is to be found may be written in other symbols than the book has for it.
            if used & (subject - answer) or (result.using is not None and used - allowed):
                return len(used) >= min(2, len(subject))
            is_tidying = subject != answer and used <= answer
            return len(used & subject) >= min(2, len(subject)) and not is_tidying

        return any(
            not any(self._joins(each, (claim.left, claim.right)) for each in results)
            for claim, used in self._news()
            if is_relevant(used) and _terms(claim) != _terms(result.claim)
        )

    @cached_property
    def _claims(self) -> list[Claim]:
        return [
            replace(claim, left=self._plain(claim.left), right=self._plain(claim.right))
            for line in self.lines
            for claim in line.claims
        ]

    def _plain(self, node: Node) -> Node:
        return unfolded(node, self.lines[-1].scope, self.given)

    def _joins(self, result: Result, chain: Chain) -> bool:
        """In whichever letters the reader has for the result's free indices."""
        scope, goal = self.lines[-1].scope, result.claim
        ours = free_indices(goal.whole, scope)
        theirs = free_indices(join("list", *chain), scope) if ours else []
        joins = self._shows if result.using is None else self._finds
        for letters in dict.fromkeys([tuple(ours), *permutations(theirs, len(ours))]):
            renamed = partial(_renamed, letters=dict(zip(ours, letters, strict=True)))
            claim = replace(goal, left=renamed(goal.left), right=renamed(goal.right))
            if joins(replace(result, claim=claim), chain):
                return True
        return False

    def _shows(self, result: Result, chain: Chain) -> bool:
        """One member is the right side. Another is the left, or equals it in the same symbols."""
        left, right = result.claim.left, result.claim.right
        words = partial(wording, any_order=wording(left, True) != wording(right, True))
        others = [each for each in chain if words(each) != words(right)]
        subject = self._subject(left)
        return len(others) < len(chain) and any(
            words(each) == words(left)
            or (
                self._subject(each) == subject != self._subject(right)
                and self.holds(Claim(each, "=", left))
            )
            for each in others
        )

    def _finds(self, result: Result, chain: Chain) -> bool:
        """One member is what was asked for, and another is its value in the symbols allowed."""
        scope, goal = self.lines[-1].scope, result.claim
        answers = [member for member in chain if result.allows(member, scope)]
        asked = [member for member in chain if member not in answers]
        if goal.right.kind == "number":  # much else is 0 or 1 too
            asked = [each for each in asked if wording(each, True) == wording(goal.left, True)]
        # The answer's own symbols, put another way, are not the quantity asked for.
        answer = self._subject(goal.right)
        if not self._subject(goal.left) <= answer:
            asked = [each for each in asked if not self._subject(each) <= answer]
        same = "∝" if goal.relation == "∝" else "="
        return any(self.holds(Claim(each, same, goal.right)) for each in answers if asked) and any(
            self.holds(Claim(each, same, goal.left)) for each in asked
        )

    def _news(self) -> Iterator[tuple[Claim, set[str]]]:
        for claim in self._claims:
            is_reordering = wording(claim.left, True) == wording(claim.right, True)
            if not (is_reordering or gist(claim) in self.stated):
                yield claim, self._subject(claim.whole)

    def _subject(self, node: Node) -> set[str]:
        scope = self.lines[-1].scope
        return symbols_used(node, scope).difference(free_indices(node, scope))


def _renamed(node: Node, letters: dict[str, str]) -> Node:
    if node.kind == "symbol" and node.text in letters:
        return replace(node, text=letters[node.text])
    parts = tuple(_renamed(part, letters) for part in node.parts)
    return node if parts == node.parts else replace(node, parts=parts)


def _terms(claim: Claim) -> set[str]:
    """The same for a claim with terms moved to its other side."""
    sides = (side.parts if side.kind == "sum" else (side,) for side in (claim.left, claim.right))
    return {wording(term, True) for side in sides for term in side if term.kind != "sign"} - {"0"}

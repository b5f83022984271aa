"""Which names in a formula are indices, and which of those no sum binds."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from mlbook.formulas.messages import FormulaError, Say
from mlbook.formulas.names import CLASSES, Keys
from mlbook.formulas.scope import Computed, Defined, Scope
from mlbook.formulas.tree import Node


def subscripts(node: Node) -> tuple[Node, ...]:
    return {"member": node.parts, "entry": node.parts[1:]}.get(node.kind, ())


@lru_cache(maxsize=1024)
def index_of(operator: Node, keys: Keys) -> str:
    """The index of a sum. One that names none must have just one subscript that could be meant."""
    if named := operator.text.split()[1:]:
        return named[0]
    candidates = {name for name in _in_subscripts(operator.parts[0]) if name not in keys}
    candidates = candidates or _in_subscripts(operator.parts[0])
    if len(candidates) != 1:
        raise FormulaError(Say.NO_RANGE, operator.span)
    return candidates.pop()


def _in_subscripts(node: Node) -> set[str]:
    indices = (index for each in node.nodes for index in subscripts(each))
    return {each.text for index in indices for each in index.nodes if each.kind == "symbol"}


def unbound(node: Node, keys: Keys, summed: frozenset[str] = frozenset()) -> Iterator[Node]:
    """Each use of a symbol, family or function, but for the indices of the sums around it."""
    if node.kind == "over":
        summed |= {index_of(node, keys)}
    if node.kind in ("symbol", "member", "call", "slope", "curvature") and node.text not in summed:
        yield node
    for part in node.parts:
        yield from unbound(part, keys, summed)


def symbols_used(node: Node, scope: Scope) -> set[str]:
    """The keys that a formula depends on, through any definitions."""
    used: set[str] = set()
    waiting = [node]
    while waiting:
        for use in unbound(waiting.pop(), scope.keys):
            meaning = scope.symbols.get(use.text)
            if isinstance(meaning, Defined) and use.text not in used:
                waiting.append(meaning.body)
            if isinstance(meaning, Computed | Defined) and not use.parts:
                used.update(meaning.parameters)
            used.add(use.text)
    return used


def free_indices(node: Node, scope: Scope) -> list[str]:
    """The letters that a claim is made "for every" value of."""
    in_subscripts = _in_subscripts(node)
    names = dict.fromkeys(each.text for each in unbound(node, scope.keys))
    return [
        name
        for name in names
        if isinstance(scope.symbols.get(name), range)
        or (name in in_subscripts and name not in scope.symbols)
    ]


@lru_cache(maxsize=1024)
def uses_of(index: str, node: Node) -> tuple[tuple[Node, int], ...]:
    """Each node that has just this index as a subscript, with the part of it that the index is."""
    if node.kind == "over" and node.text.split()[1:] == [index]:
        return ()
    here = (
        (node, at)
        for at, part in enumerate(node.parts)
        if part in subscripts(node) and (part.kind, part.text) == ("symbol", index)
    )
    return (*here, *(use for part in node.parts for use in uses_of(index, part)))


def with_pairs(members: list[Node], keys: Keys) -> list[Node]:
    r"""`\sum_{i<j}` runs over j too, unless j has a meaning elsewhere in the statement."""
    if not any(node.kind == "over" and node.parts[1:] for each in members for node in each.nodes):
        return members
    paired: set[str] = set()

    def pair_up(node: Node, bound: Keys) -> Node:
        named = node.text.split()[1:] if node.kind == "over" else []
        parts = tuple(pair_up(part, bound.union(named)) for part in node.parts)
        node = node if parts == node.parts else replace(node, parts=parts)
        if named and len(parts) == 2 and parts[1].parts[1].text != CLASSES:
            other = parts[1].parts[2].text
            if other not in bound and uses_of(other, parts[0]):
                paired.add(other)
                return Node("over", f"{node.text.split()[0]} {other}", (node,), node.span)
        return node

    over_pairs = [pair_up(member, keys) for member in members]
    is_shared = paired and any(
        use.text in paired for member in over_pairs for use in unbound(member, keys)
    )
    return members if is_shared else over_pairs

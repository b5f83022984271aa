"""Reads a whole line: what it defines, what it claims, and what the next line may continue."""

from dataclasses import dataclass, replace

from mlbook.formulas.claims import Claim, require_known
from mlbook.formulas.evaluate import CONSTANTS
from mlbook.formulas.indices import with_pairs
from mlbook.formulas.messages import FormulaError, Say
from mlbook.formulas.names import INDEX_LETTERS, Head, as_call, family_key, head_of
from mlbook.formulas.notation import FUNCTIONS
from mlbook.formulas.reading import read
from mlbook.formulas.scope import Defined, Scope
from mlbook.formulas.tree import Node, join
from mlbook.formulas.values import value_of

MAX_CLAIMS = 12

Chain = tuple[Node, ...]


@dataclass(frozen=True)
class Line:
    claims: tuple[Claim, ...]
    chains: tuple[Chain, ...]  # each statement's members, from the line it began on
    defined: tuple[str, ...]  # the keys of its new symbols
    scope: Scope  # with them


def read_line(latex: str, scope: Scope, above: Chain = (), may_define: bool = False) -> Line:
    """With `may_define`, an equation whose left side is a new symbol defines that symbol."""
    statements = [_pieces(statement) for statement in scope.parse(latex).parts]
    if statements[1:] and statements[-2][1] is None and _is_condition(statements[-1][0], scope):
        statements[-2:] = [(statements[-2][0], join("chain", *statements[-1][0]))]
    if sum(len(pieces) // 2 or 1 for pieces, _ in statements) > MAX_CLAIMS:
        raise FormulaError(Say.TOO_LONG)
    defined = []
    for pieces, _ in reversed(statements) if may_define else ():  # "y = 2c, c = ..." is usual
        if head := _new_symbol(pieces, scope):
            keys = scope.keys | frozenset(head.parameters)
            [body] = with_pairs([read(pieces[2], keys)], keys)
            printed = latex[slice(*pieces[0].span)]
            scope = scope.introduce(head.key, printed, Defined(head.parameters, body))
            defined.append((head, body, pieces))
            del pieces[:2]
    for head, body, _ in defined:
        _require_grounded(head, body, scope)
    claims: list[Claim] = []
    chains: list[Chain] = []
    for pieces, condition in statements:
        chain = [read(piece, scope.keys) for piece in pieces]
        earlier: Chain = ()
        if chain[0].kind == "relation":
            if not above or chains:
                raise FormulaError(Say.NOTHING_ABOVE, chain[0].span)
            earlier = tuple(map(_placeless, above))
            chain.insert(0, earlier[-1])
        elif len(chain) == 1 and statements[1:] and not any(pieces is p for *_, p in defined):
            raise FormulaError(Say.NO_CLAIM, chain[0].span)
        chain = with_pairs(chain, scope.keys)
        guard = condition and read(condition, scope.keys)
        for left, relation, right in Node("chain", "", tuple(chain), (0, 0)).links():
            if relation == "≔":
                raise FormulaError(Say.TAKEN, left.span)
            claims.append(Claim(left, relation, right, guard))
        chains.append((*earlier[:-1], *chain[::2]))
    return Line(tuple(claims), tuple(chains), tuple(head.key for head, *_ in defined), scope)


def _pieces(statement: Node) -> tuple[list[Node], Node | None]:
    """A statement's members with the relations between them, and its condition."""
    parts = list(statement.parts)
    opening = [parts.pop(0)] if parts[0].kind == "relation" else []
    chain = parts[0].bare
    return opening + list(chain.parts if chain.kind == "chain" else [chain]), (*parts, None)[1]


def _is_condition(pieces: list[Node], scope: Scope) -> bool:
    """As in "..., i ≠ j": a free index alone cannot be the subject of a claim."""
    first, *rest = pieces
    is_index = first.is_name(*INDEX_LETTERS) and first.text not in scope.keys
    return is_index and bool(rest) and rest[0].text not in ("=", "≔")


def _placeless(node: Node) -> Node:
    """A member of an earlier line has no place in this one."""
    if node.span == (0, 0):
        return node
    return replace(node, parts=tuple(map(_placeless, node.parts)), span=(0, 0))


def _new_symbol(pieces: list[Node], scope: Scope) -> Head | None:
    if len(pieces) < 3 or pieces[1].text not in ("=", "≔") or pieces[0].kind == "relation":
        return None
    left, keys = pieces[0], scope.keys
    is_square = left.kind == "power" and left.parts[1].spelling == "2"  # s² is a name too
    name = left.parts[0] if is_square or left.kind in ("sub", "run") else left
    if not name.is_name() or name.is_name(*FUNCTIONS, "∑", "∏", "∇") or left.spelling in keys:
        return None
    is_known = name.text in keys or name.text in CONSTANTS or as_call(name, keys)
    head = head_of(left, varies=left.kind == "run")
    if left.kind == "sub":
        if any(family_key(name, count) in keys for count in (1, 2)):
            return None
        label = left.parts[1].bare
        is_label = label.is_name() and label.text not in INDEX_LETTERS and label.text not in keys
        return head if is_label or not is_known else None
    if left.kind == "run":
        is_word = len(name.text) > 1 and name.text.isalpha()  # as in Bias(f̂)
        plain = head.parameters and all(
            each.isalpha() or (is_word and each in keys) for each in head.parameters
        )
        return (
            head if plain and not (is_known or name.is_name("E", "P") or "'" in name.text) else None
        )
    return None if is_known else head


def _require_grounded(head: Head, body: Node, scope: Scope) -> None:
    others = {key: meaning for key, meaning in scope.symbols.items() if key != head.key}
    require_known(body, Scope(others | dict.fromkeys(head.parameters, value_of(1))))

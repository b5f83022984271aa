"""Parses a line as it is printed, before anything is known of what its symbols mean."""

from dataclasses import replace
from functools import cache, lru_cache

from lark import Lark, Token, Tree, UnexpectedToken

from mlbook.formulas.messages import FormulaError, Say
from mlbook.formulas.tokens import MAX_DEPTH, tokens
from mlbook.formulas.tree import Node, join

_GRAMMAR = """
line: statement (COMMA statement)*
statement: RELATION? chain (IF chain)?
?given: list (MID list)?
?list: chain (COMMA chain)*
?chain: sum (RELATION sum)*
?sum: SIGN? run (SIGN run)*
?run: factor (TIMES? factor)*
?factor: atom (SUB atom | SUP atom | MARK | BANG)*
?atom: NAME | NUMBER
    | LBRACE list RBRACE -> braces
    | OPEN given CLOSE -> brackets
    | OPENBAR sum CLOSEBAR -> bars
    | ACCENT atom -> accent
    | SQRT atom -> sqrt
    | FRACTION atom atom -> fraction
    | BEGIN row (ROW row)* END -> table
row: chain (CELL IF? chain)*
%declare NAME NUMBER SIGN TIMES RELATION COMMA IF MID SUB SUP MARK BANG LBRACE RBRACE OPEN CLOSE
%declare OPENBAR CLOSEBAR ACCENT SQRT FRACTION BEGIN END ROW CELL
"""
_PUNCTUATION = {"comma", "if", "mid", "lbrace", "rbrace", "begin", "end", "row_end", "cell"}
_PAIRS = {
    **{"()": "brackets", "[]": "brackets", r"\{\}": "brackets", "⟨⟩": "inner"},
    **{"||": "abs", r"\lvert\rvert": "abs", "‖‖": "norm", r"\lVert\rVert": "norm"},
}


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="line", parser="lalr", lexer="basic")


@lru_cache(maxsize=512)
def parse(latex: str, names: frozenset[str] = frozenset()) -> Node:
    """A `line` of statements. Each has a chain, and perhaps the condition under which it holds."""
    parser = _parser().parse_interactive("")
    try:
        for kind, text, (start, end) in tokens(latex, names):
            parser.feed_token(Token(kind, text, start_pos=start, end_pos=end))
        return _node(parser.feed_token(Token("$END", "")), depth=0)
    except UnexpectedToken as error:
        if error.token.type == "$END":
            raise FormulaError(Say.UNFINISHED, (len(latex), len(latex))) from None
        raise FormulaError(Say.UNEXPECTED, _node(error.token, 0).span) from None


def _node(tree: Tree[Token] | Token, depth: int) -> Node:
    if isinstance(tree, Token):
        kind = "row_end" if tree.type == "ROW" else tree.type.lower()
        return Node(kind, str(tree), (), (tree.start_pos or 0, tree.end_pos or 0))
    if depth > 4 * MAX_DEPTH:
        raise FormulaError(Say.TOO_DEEP)
    children = [_node(child, depth + 1) for child in tree.children]
    whole = join(str(tree.data), *children)
    first, last = children[0], children[-1]
    parts = tuple(child for child in children if child.kind not in _PUNCTUATION)
    match whole.kind:
        case "factor":
            return _scripted(first, children[1:])
        case "brackets" | "bars":
            if first.text + last.text not in _PAIRS:
                raise FormulaError(Say.UNEXPECTED, last.span)
            style = "[" * (first.text == "[")
            return Node(_PAIRS[first.text + last.text], style, parts[1:-1], whole.span)
        case "accent":
            return _accented(first, last.bare, whole)
        case "sqrt":
            return replace(whole, parts=(last,))
        case "fraction":
            return replace(whole, kind=first.text, parts=parts[1:])
        case "table":
            return replace(whole, kind=first.text, parts=parts)
    return replace(whole, parts=parts)


def _accented(accent: Node, under: Node, whole: Node) -> Node:
    r"""An accent is part of a name, and `\hat{f_i}` is `\hat f_i`."""
    if under.kind == "sub":
        name = _accented(accent, under.parts[0], whole)
        return Node("sub", "", (name, under.parts[1]), whole.span)
    return Node("name", f"{accent.text}{{{under.spelling}}}", (), whole.span)


def _scripted(base: Node, scripts: list[Node]) -> Node:
    """In whichever order they come, a mark joins the name, then a subscript, then a power."""
    found: dict[str, Node] = {}
    pieces = iter(scripts)

    def gathered() -> Node:
        node = base
        for script, kind in (("sub", "sub"), ("sup", "power")):
            node = join(kind, node, found.pop(script)) if script in found else node
        return node

    for count, piece in enumerate(pieces):
        if piece.kind == "bang" and count < MAX_DEPTH:
            inner = gathered()
            base = Node("factorial", "", (inner,), (inner.span[0], piece.span[1]))
        elif piece.kind == "mark" and base.bare.is_name():
            base = Node("name", base.bare.text + piece.text, (), (base.span[0], piece.span[1]))
        elif piece.kind in ("sub", "sup") and piece.kind not in found:
            found[piece.kind] = next(pieces)
        else:
            raise FormulaError(Say.UNEXPECTED, piece.span)
    return gathered()

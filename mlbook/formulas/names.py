"""How a printed symbol is looked up: as a value, a family such as xᵢ, or a function."""

import re
from functools import lru_cache
from typing import NamedTuple

from mlbook.formulas.tree import Node

INDEX_LETTERS = frozenset("ijkl")
CLASSES = "∈"  # the key of `i \in k`, which says what class each sample is in

Keys = frozenset[str]


class Head(NamedTuple):
    """A symbol as it is introduced: its key, and the names of its indices or arguments."""

    key: str
    parameters: tuple[str, ...] = ()


def family_key(base: Node, indices: int) -> str:
    return f"{base.spelling}#{indices}"


def function_key(name: Node) -> str:
    return f"{name.spelling}()"


def as_call(name: Node, keys: Keys) -> tuple[str, str] | None:
    """The kind and key of a function's name, or of its derivative's: f, f′ or f″."""
    for kind, primes in (("call", ""), ("slope", "'"), ("curvature", "''")):
        key = f"{name.spelling.removesuffix(primes)}()"
        if key in keys and not (primes and name.spelling in keys):
            return kind, key
    return None


def indices_of(subscript: Node) -> tuple[Node, ...]:
    """`ij`, `i,j` and `12` as two indices each."""
    node = subscript.bare
    if node.kind == "run" and all(part.kind in ("name", "number") for part in node.parts):
        return node.parts
    if node.kind == "number" and len(node.text) == 2 and node.text.isdigit():
        return tuple(Node("number", digit, (), node.span) for digit in node.text)
    return node.items()


def arguments_of(brackets: Node) -> tuple[Node, ...]:
    inside = brackets.parts[0]
    sides = inside.parts if inside.kind == "given" else (inside,)
    return tuple(item for side in sides for item in side.items())


def head_of(node: Node, varies: bool) -> Head:
    """A subscript is an index if it is i, j, k or l, or if the symbol is known to vary with it."""
    if node.kind == "sub":
        indices = indices_of(node.parts[1])
        letters = tuple(index.text for index in indices)
        if all(map(Node.is_name, indices)) and (varies or INDEX_LETTERS.issuperset(letters)):
            return Head(family_key(node.parts[0], len(letters)), letters)
    if varies and node.kind == "run" and [part.kind for part in node.parts[1:]] == ["brackets"]:
        arguments = arguments_of(node.parts[1])
        return Head(function_key(node.parts[0]), tuple(each.spelling for each in arguments))
    if node.kind == "chain" and node.parts[1].text == CLASSES:
        return Head(CLASSES, ("i",))
    return Head(node.spelling)


@lru_cache(maxsize=64)
def names_in(keys: Keys) -> frozenset[str]:
    """The letters and words that these symbols are made of."""
    return frozenset(re.findall(r"(?<![\\A-Za-z])[A-Za-z]+|[^\x00-\x7f]", " ".join(keys)))

"""A formula as a tree."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from mlbook.formulas.messages import Span


@dataclass(frozen=True, eq=False)
class Node:
    kind: str
    text: str
    parts: tuple["Node", ...]
    span: Span

    @cached_property
    def spelling(self) -> str:
        """The same for two nodes that differ only in spacing, braces or style of brackets."""
        parts = [part.spelling for part in self.parts]
        if not parts:
            return self.text
        if self.kind in ("braces", "run"):
            return " ".join(parts)
        text = "" if self.kind == "brackets" else self.text
        return f"\\{self.kind}{text}{{{','.join(parts)}}}"

    @cached_property
    def nodes(self) -> tuple["Node", ...]:
        """This node and all below it."""
        return (self, *(node for part in self.parts for node in part.nodes))

    @property
    def bare(self) -> "Node":
        """Without the braces that only group it for TeX."""
        return self.parts[0].bare if self.kind == "braces" else self

    def is_name(self, *names: str) -> bool:
        return self.kind == "name" and (not names or self.text in names)

    def items(self) -> tuple["Node", ...]:
        """What commas separate here."""
        return self.bare.parts if self.bare.kind == "list" else (self.bare,)

    def links(self) -> Iterator[tuple["Node", str, "Node"]]:
        """Each comparison in a chain, whose parts are members with relations between them."""
        for at in range(1, len(self.parts), 2):
            yield self.parts[at - 1], self.parts[at].text, self.parts[at + 1]


def join(kind: str, *parts: Node, text: str = "") -> Node:
    """A node that spans its parts."""
    span = min(part.span[0] for part in parts), max(part.span[1] for part in parts)
    return Node(kind, text, parts, span)

"""What a derivation asks for, and when two formulas count as the same words."""

from dataclasses import dataclass
from functools import lru_cache

from mlbook.formulas.claims import Claim
from mlbook.formulas.evaluate import CONSTANTS
from mlbook.formulas.indices import index_of, subscripts
from mlbook.formulas.lines import read_line
from mlbook.formulas.messages import FormulaError, Say
from mlbook.formulas.reading import read
from mlbook.formulas.scope import Scope
from mlbook.formulas.tree import Node


@dataclass(frozen=True)
class Result:
    latex: str
    claim: Claim
    using: str | None  # None if the goal states the result, and asks to show it
    allowed: tuple[Node, ...]

    def allows(self, node: Node, scope: Scope, indices: frozenset[str] = frozenset()) -> bool:
        """Whether a formula is made of nothing but numbers and what the result may use."""
        for each in self.allowed:
            if wording(each, True) == wording(node, True):
                return True
            if each.kind == node.kind == "member" and each.text == node.text:
                return True
        if node.kind == "symbol":
            return node.text in indices or (node.text in CONSTANTS and node.text not in scope.keys)
        if node.kind in ("member", "call", "slope", "curvature", "derivative", "chance"):
            return False
        if node.kind == "over":
            indices |= {index_of(node, scope.keys)}
        parts = (part for part in node.parts if part not in subscripts(node))
        return all(self.allows(part, scope, indices) for part in parts)


def read_result(latex: str, using: str | None, scope: Scope) -> Result:
    claims = read_line(latex, scope).claims
    if len(claims) != 1:
        raise AssertionError(f"A result is one equation or inequality, unlike {latex}")
    try:
        listed = scope.parse(using).parts if using else ()
        allowed = tuple(read(each.parts[0], scope.keys) for each in listed)
    except FormulaError as error:
        raise AssertionError(f"`using` fails: {error.explain(using or Say.EMPTY)}") from None
    result = Result(latex, claims[0], using, allowed)
    sides = result.allows(result.claim.left, scope), result.allows(result.claim.right, scope)
    if using is not None and sides != (False, True):
        raise AssertionError(f"`using` must allow the right side of {latex}, and not the left")
    return result


@lru_cache(maxsize=2048)
def wording(node: Node, any_order: bool = False) -> str:
    """The same for formulas that differ by brackets, the order of terms, a + 0 or a factor 1.

    With `any_order`, the order of factors and the limits of sums are passed over too.
    """
    parts = [wording(part, any_order) for part in node.parts]
    if node.kind == "sum":
        signs = [before if before in ("-", "±", "∓") else "" for before in ["", *parts]]
        terms = zip(signs, parts, node.parts, strict=False)
        parts = sorted(s + text for s, text, part in terms if part.kind != "sign" and text != "0")
        return parts[0] if len(parts) == 1 else f"({'+'.join(parts)})"
    if node.kind == "product" or (node.kind == "operation" and set(node.text) == {"·"}):
        factors = [factor for part in parts for factor in part.split("\n") if factor != "1"]
        return "\n".join(sorted(factors) if any_order else factors) or "1"
    kind, text = ("frac", "") if node.text == "/" else (node.kind, node.text)
    if kind in ("frac", "power") and parts[1] == "1":
        return parts[0]
    if kind == "over" and any_order:
        parts, text = parts[:1], text.split()[0]
    return f"{kind}{text}({','.join(parts)})".replace("\n", " ") if parts else text

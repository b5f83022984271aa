"""Decides what a parsed line means, given the symbols in use: `f(x)` may be a call or a product."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

from mlbook.formulas.messages import FormulaError, Say
from mlbook.formulas.names import Keys, arguments_of, as_call, family_key, function_key, indices_of
from mlbook.formulas.notation import FUNCTIONS, OF_CHANCE
from mlbook.formulas.tokens import MAX_DEPTH
from mlbook.formulas.tree import Node, join

_OVER_AN_INDEX = ("∑", "∏", "max", "min")
_CHANCE_LETTERS = {"E": "𝔼", "P": "ℙ"}
# Each of these may nest what follows it, with no bracket.
_NESTING = ("∇", "∂", *_OVER_AN_INDEX, *_CHANCE_LETTERS, *FUNCTIONS)

Taken = tuple[Node, list[Node]]  # what was read from the front of some factors, and the rest


@lru_cache(maxsize=1024)
def read(node: Node, keys: Keys) -> Node:
    """The tree that `evaluate` takes."""
    if sum(each.is_name(*_NESTING) for each in node.nodes) > 2 * MAX_DEPTH:
        raise FormulaError(Say.TOO_LONG)
    for part in (part for each in node.nodes if each.kind != "sub" for part in each.parts):
        if part.kind == "braces" and part.bare.kind == "chain":  # typed before leaving a root, say
            raise FormulaError(Say.UNEXPECTED, part.bare.parts[1].span)
    return _Reader(keys).read(node)


def _peeled(factor: Node) -> tuple[Node, Callable[[Node], Node]]:
    """A factor without its power, and the function that puts the power on something else."""
    if factor.kind != "power":
        return factor.bare, lambda node: node
    return factor.parts[0].bare, lambda node: join("power", node, factor.parts[1])


def _unscripted(factor: Node) -> tuple[Node, Callable[[Node], Node]]:
    """The same for a subscript too: in `f(x)_j^2`, both belong to the function's value."""
    core, raised = _peeled(factor)
    if core.kind != "sub":
        return core, raised
    return core.parts[0].bare, lambda node: raised(join("sub", node, core.parts[1]))


def _factors(node: Node) -> list[Node]:
    return list(node.bare.parts) if node.bare.kind == "run" else [node.bare]


@dataclass(frozen=True)
class _Reader:
    keys: Keys

    def read(self, node: Node) -> Node:
        if node.kind in ("relation", "sign", "read"):
            return node.parts[0] if node.parts else node
        if node.kind in ("chain", "list", "given", "sum", "row") and node.spelling not in self.keys:
            return self._each_part(node)
        return self._run(list(node.parts) if self._is_product(node) else [node])

    def _is_product(self, node: Node) -> bool:
        return node.kind == "run" and node.spelling not in self.keys

    def _each_part(self, node: Node) -> Node:
        return replace(node, parts=tuple(map(self.read, node.parts)))

    def _run(self, factors: list[Node]) -> Node:
        """Factors side by side bind more tightly than a written operator."""
        groups: list[list[Node]] = [[]]
        operators = ""
        while factors:
            if factors[0].kind == "times":
                if not factors[1:]:
                    raise FormulaError(Say.UNEXPECTED, factors[0].span)
                operators += factors[0].text
                groups.append([])
                factors = factors[1:]
            node, factors = self._take(factors)
            groups[-1].append(node)
            twice_a_number = [each.kind for each in groups[-1][-2:]] == ["number"] * 2
            if twice_a_number or (operators.endswith("/") and len(groups[-1]) > 1):
                raise FormulaError(Say.AMBIGUOUS, join("", *groups[0], node).span)
        products = [join("product", *group) if group[1:] else group[0] for group in groups]
        return join("operation", *products, text=operators) if operators else products[0]

    def _take(self, factors: list[Node]) -> Taken:
        first, *rest = factors
        if first.spelling in self.keys and not self._is_called(first, rest):
            return self._phrase(first, rest) or (self._single(first), rest)
        core, _ = _peeled(first)
        name = core.parts[0].bare if core.kind == "sub" else core
        if phrase := self._phrase(first, rest):
            return phrase
        if self._is_called(core, rest) and (called := as_call(core, self.keys)):
            return self._call(called, first, rest)
        if name.is_name("∑", "∏") or (name.is_name(*_OVER_AN_INDEX) and core.kind == "sub"):
            return self._over_an_index(name, first, rest), []
        if name.is_name("∇"):
            return self._gradient(first, rest)
        if first.kind == "frac" and (derivative := self._derivative(first, rest)):
            return derivative
        is_letter = core.is_name(*_CHANCE_LETTERS) and core.text not in self.keys
        if core.is_name(*FUNCTIONS) or (name.is_name("log") and rest) or (is_letter and rest):
            return self._function(name, first, rest)
        return self._single(first), rest

    def _phrase(self, first: Node, rest: list[Node]) -> Taken | None:
        r"""Two factors that are bound as one symbol, such as `\delta b` or `P(B)`."""
        if not rest:
            return None
        second, raised = _peeled(rest[0])
        if first.is_name("𝟏") and second.kind == "brackets" and second.parts[0].kind == "chain":
            return self._single(rest[0]), rest[1:]  # an indicator
        pair = join("run", first, second)
        return (self._single(raised(pair)), rest[1:]) if pair.spelling in self.keys else None

    def _is_called(self, name: Node, rest: list[Node]) -> bool:
        if not rest or _unscripted(rest[0])[0].kind != "brackets":
            return False
        return as_call(name, self.keys) is not None

    def _call(self, called: tuple[str, str], first: Node, rest: list[Node]) -> Taken:
        (name, raised), (brackets, raised_after) = _peeled(first), _unscripted(rest[0])
        self._refuse_inverse(first)
        arguments = tuple(map(self.read, arguments_of(brackets)))
        call = Node(*called, arguments, join("", name, brackets).span)
        return self._single(raised(raised_after(join("read", call)))), rest[1:]

    def _refuse_inverse(self, function: Node) -> None:
        if function.kind == "power" and function.parts[1].bare.kind != "number":
            raise FormulaError(Say.AMBIGUOUS, function.span)

    def _function(self, name: Node, first: Node, rest: list[Node]) -> Taken:
        if not rest or rest[0].kind == "times":
            raise FormulaError(Say.ARGUMENTS, first.span)
        self._refuse_inverse(first)
        text = _CHANCE_LETTERS.get(name.text, name.text)
        (core, raised), (brackets, raised_after) = _peeled(first), _unscripted(rest[0])
        if brackets.kind == "brackets":
            if text == "𝔼" and rest[0].kind == "power" and brackets.text != "[":
                raise FormulaError(Say.AMBIGUOUS, join("", first, rest[0]).span)
            argument, rest = self.read(brackets.parts[0]), rest[1:]
        else:
            (argument, rest), raised_after = self._bare_argument(first, rest), lambda node: node
        span = join("", first, brackets, argument).span
        node = Node("chance" if text in OF_CHANCE else "function", text, argument.items(), span)
        if core.kind == "sub":  # the base of a logarithm
            base = join("function", self.read(core.parts[1]), text="log")
            node = Node("frac", "", (node, base), span)
        return self._single(raised(raised_after(join("read", node)))), rest

    def _bare_argument(self, function: Node, factors: list[Node]) -> Taken:
        r"""One factor, or a number and its symbols as in `\sin 2\theta`. More is ambiguous."""
        argument, rest = self._take(factors)
        if argument.kind == "number":
            while rest and rest[0].is_name() and not rest[0].is_name(*FUNCTIONS, "∑", "∏"):
                argument, rest = join("product", argument, self._single(rest[0])), rest[1:]
        if rest and not (rest[0].text == "·" or _peeled(rest[0])[0].is_name(*FUNCTIONS)):
            raise FormulaError(Say.AMBIGUOUS, join("", function, *rest[:2]).span)
        return argument, rest

    def _operand(self, operator: Node, rest: list[Node]) -> Node:
        if not rest or rest[0].kind == "times":
            raise FormulaError(Say.ARGUMENTS, operator.span)
        return self._run(rest)

    def _over_an_index(self, name: Node, first: Node, rest: list[Node]) -> Node:
        """A sum reaches to the end of its term. Its parts are the body, then any limits."""
        body, (core, _) = self._operand(first, rest), _peeled(first)
        span = join("", first, *rest).span
        under = core.parts[1].bare if core.kind == "sub" else None
        over = first.parts[1] if first.kind == "power" else None
        limits: tuple[Node, ...] = ()
        if under is None:
            indices: tuple[Node, ...] = ()
        elif under.kind != "chain":
            indices = indices_of(under)
        else:
            indices, limits = under.parts[:1], (self.read(under),)
            if over and len(under.parts) == 3 and under.parts[1].text == "=":
                limits, over = (self.read(under.parts[2]), self.read(over)), None
        if over or len(indices) > MAX_DEPTH // 4 or not all(map(Node.is_name, indices)):
            raise FormulaError(Say.NO_RANGE, first.span)
        for index in indices[:0:-1]:
            body = Node("over", f"{name.text} {index.text}", (body,), span)
        return Node(
            "over", f"{name.text} {indices[0].text if indices else ''}", (body, *limits), span
        )

    def _gradient(self, first: Node, rest: list[Node]) -> Taken:
        core, _ = _peeled(first)
        if first.kind == "power" and first.parts[1].spelling != "2":
            raise FormulaError(Say.NOTATION, first.span)
        if core.kind == "sub":
            node, variable = self._operand(first, rest), self.read(core.parts[1])
            for _ in range(1 + (first.kind == "power")):
                node = Node("derivative", "", (node, variable), join("", first, *rest).span)
            return node, []
        if not rest or function_key(_peeled(rest[0])[0]) not in self.keys:
            raise FormulaError(Say.NO_VARIABLE, join("", first, *rest[:1]).span)
        taken = rest[: 1 + self._is_called(rest[0], rest[1:])]
        last, raised = _unscripted(taken[1]) if taken[1:] else _peeled(taken[0])
        arguments = tuple(map(self.read, arguments_of(last))) if taken[1:] else ()
        kind = "curvature" if first.kind == "power" else "slope"
        key = function_key(_peeled(rest[0])[0])
        node = Node(kind, key, arguments, join("", first, last).span)
        return self._single(raised(join("read", node))), rest[len(taken) :]

    def _derivative(self, fraction: Node, rest: list[Node]) -> Taken | None:
        """`dy/dx`, `d/dx y` and their second derivatives, with d or ∂."""
        (top, *function), bottom = map(_factors, fraction.parts)
        d = _peeled(top)[0]
        if not (d.is_name("d", "∂") and bottom[0].is_name(d.text) and bottom[1:]):
            return None
        variables = []
        for factor in bottom[1::2]:
            squared = factor.kind == "power" and factor.parts[1].spelling == "2"
            variables += [self.read(factor.parts[0])] * 2 if squared else [self.read(factor)]
        order = top.parts[1].spelling if top.kind == "power" else "1"
        spelt_out = all(each.is_name(d.text) for each in bottom[::2]) and len(bottom) % 2 == 0
        if d.text in self.keys or order != str(len(variables)) or not spelt_out:
            raise FormulaError(Say.AMBIGUOUS, fraction.span)
        node = self._operand(fraction, function or rest)
        for variable in variables:
            node = Node("derivative", "", (node, variable), join("", fraction, node).span)
        return node, rest if function else []

    def _single(self, node: Node) -> Node:
        """A factor that needs none of its neighbours."""
        if node.spelling in self.keys:
            return Node("symbol", node.spelling, (), node.span)
        if called := as_call(node, self.keys):  # a function's bare name: its value here and now
            return Node(*called, (), node.span)
        match node.kind:
            case "read":
                return node.parts[0]
            case "name":
                return replace(node, kind="symbol")
            case "braces" | "brackets":
                return replace(self.read(node.parts[0]), span=node.span)
            case "sub":
                return self._subscripted(node)
            case "power":
                return self._power(node)
            case "sqrt" if node.parts[0].kind == "brackets" and node.parts[0].text == "[":
                raise FormulaError(Say.NOTATION, node.span)  # a cube root would be misread
        return self._each_part(node)

    def _subscripted(self, node: Node) -> Node:
        base, subscript = node.parts
        if base.kind == "norm":
            return Node("norm", subscript.spelling, (self.read(base.parts[0]),), node.span)
        for indices in (indices_of(subscript), subscript.items()):
            if (key := family_key(base, len(indices))) in self.keys:
                return Node("member", key, tuple(map(self.read, indices)), node.span)
        if base.is_name("δ") and "δ" not in self.keys and indices_of(subscript)[1:]:
            base = replace(base, text="I")  # Kronecker's delta
        return Node("entry", "", tuple(map(self.read, (base, *indices_of(subscript)))), node.span)

    def _power(self, node: Node) -> Node:
        base, exponent = self.read(node.parts[0]), node.parts[1].bare
        transposes = ("⊤",) if "T" in self.keys else ("⊤", "T")
        if exponent.is_name(*transposes):
            return Node("transpose", "", (base,), node.span)
        if [part.text for part in exponent.parts] in [["-", each] for each in transposes]:
            inverse = Node("power", "", (base, Node("number", "-1", (), exponent.span)), node.span)
            return Node("transpose", "", (inverse,), node.span)
        return Node("power", "T" * exponent.is_name("T"), (base, self.read(exponent)), node.span)

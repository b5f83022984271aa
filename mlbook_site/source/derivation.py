"""The body of a `{derivation}` directive, and the cell that checks it."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from mlbook_site.errors import BookError
from mlbook_site.source.blocks import Block, load_yaml

# A formula that opens with one of these continues the line above it.
RELATIONS = {"=": "==", r"\le ": "<=", r"\ge ": ">="}
_OPENING = re.compile(r"[=<>]|\\(?:[lgn]eq?|propto)(?![a-z])")
_RELATION = re.compile(r"[=<>]|\\(?:[lgn]eq?|propto|in)(?![a-z])")
_SCRIPT = re.compile(r"_\{(?:[^{}]|\{[^{}]*\})*\}")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")

Method = Literal["formula", "numpy", "definition", "unchecked"]


@dataclass(frozen=True)
class Step:
    math: str
    why: str
    method: Method
    numpy: str = ""  # the value of this line or, with `equals`, of its left side
    equals: str = ""  # the value of its right side
    holds: str = ""  # a condition that must be true, for a claim that is not an equation
    symbols: dict[str, str] = field(default_factory=dict)  # rebound from this step on

    @property
    def relation(self) -> str:
        """How NumPy compares this line with the one above, or "" if it starts anew."""
        return next((sign for tex, sign in RELATIONS.items() if self.math.startswith(tex)), "")

    @property
    def continues(self) -> bool:
        return bool(_OPENING.match(self.math))

    @property
    def checked(self) -> bool:
        """False for a definition, and for an expression that only opens a chain."""
        if self.method != "formula":
            return bool(self.method == "numpy" and (self.relation or self.equals or self.holds))
        outermost = _SCRIPT.sub("", self.math)
        while _BRACKETED.search(outermost):
            outermost = _BRACKETED.sub("", outermost)
        return bool(_RELATION.search(outermost))

    def code(self, number: int) -> Iterator[str]:
        yield from _bindings(self.symbols)
        if self.method == "formula":
            yield f"step.formula({number}, {_raw(self.math)})"
        if self.method == "definition":
            yield f"step.define({_raw(self.math)}, {number})"
        if self.numpy:
            call = (
                f'step({number}, "{self.relation}", ' if self.relation else f"step.start({number}, "
            )
            yield f"{call}{self.numpy})"
        if self.equals:
            yield f'step({number}, "==", {self.equals})'
        if self.holds:
            yield f"step.holds({number}, {self.holds})"


@dataclass(frozen=True)
class Result:
    math: str
    using: str = ""  # the symbols to find its right side in; without them, it is to be shown

    def code(self) -> str:
        using = f", using={_raw(self.using)}" if self.using else ""
        return f"step.result({_raw(self.math)}{using})"


@dataclass(frozen=True)
class Derivation:
    name: str
    title: str
    goal: str
    setup: str
    steps: tuple[Step, ...]
    symbols: dict[str, str]  # each printed symbol, with the Python for its value
    define: tuple[str, ...]
    results: tuple[Result, ...]

    def check_code(self) -> str:
        """A cell that evaluates every step on seeded random inputs. It needs no other cell."""
        return self._code("@check\n")

    def function_code(self) -> str:
        """The same, as a function named `derivation` that is not yet called."""
        return self._code("")

    def slips_code(self) -> str:
        """A cell for the build alone, which prints some false versions of the steps as JSON."""
        show = "from mlbook.formulas.slips import as_json\nprint(as_json(derivation))"
        return f"{self.function_code()}\n\n{show}"

    def for_marker(self) -> dict[str, str] | None:
        """What `mlbook.formulas.marker.mark` takes, if a reader can type this derivation."""
        return {"code": self.function_code(), "goal": self.goal} if self.results else None

    def _code(self, decorator: str) -> str:
        lines = [self.setup, "", *_bindings(self.symbols)]
        lines += [f"step.define({_raw(definition)})" for definition in self.define]
        lines += [line for number, step in enumerate(self.steps, 1) for line in step.code(number)]
        lines += [result.code() for result in self.results]
        body = textwrap.indent("\n".join(lines).strip("\n"), "    ")
        module = "formulas" if self.symbols else "derivation"
        helpers = [name for name in ("Random", "every_sample") if self.symbols and name in body]
        names = ", ".join(sorted(["check", *helpers]))
        imports = f"import numpy as np\nimport mlbook\nfrom mlbook.{module} import {names}"
        return f"{imports}\n\n{decorator}def derivation(rng, step):\n{body}"


def _bindings(symbols: dict[str, str]) -> list[str]:
    return [f"step.let({_raw(printed)}, {value})" for printed, value in symbols.items()]


def _raw(latex: str) -> str:
    latex = " ".join(latex.split())
    return repr(latex) if '"' in latex or latex.endswith("\\") else f'r"{latex}"'


def read_derivation(block: Block, origin: str) -> Derivation:
    """Parse a `{derivation}` block, refusing one whose check would leave a step out."""
    where = f"{origin}:{block.line}"
    loaded = load_yaml(block.body, where)
    if not isinstance(loaded, dict) or not isinstance(loaded.get("steps"), list):
        raise BookError(f"{where}: a derivation needs `goal`, `setup` and a list of `steps`")
    if not block.title or "name" not in block.options:
        raise BookError(f"{where}: a derivation needs a title and a `:name:`")
    kinds: dict[str, type] = {"symbols": dict, "define": list, "results": list, "steps": list}
    fields = _fields(loaded, {"goal", "setup"}, kinds, where)
    symbols = _symbols(fields, where)
    steps = tuple(
        _step(step, bool(symbols), f"{where}: step {n}")
        for n, step in enumerate(fields["steps"], 1)
    )
    _require_every_value_compared(steps, where)
    results = tuple(
        Result(**_fields(result, {"math"}, {"using": str}, f"{where}: a result"))
        for result in fields.get("results", [])
    )
    define = tuple(map(str, fields.get("define", [])))
    if not symbols and (define or results or any(step.symbols for step in steps)):
        raise BookError(f"{where}: give the derivation's `symbols` first")
    name, goal, setup = block.options["name"], fields["goal"], fields["setup"]
    return Derivation(name, block.title, goal, setup, steps, symbols, define, results)


def _step(loaded: Any, has_symbols: bool, where: str) -> Step:
    code = dict.fromkeys(["numpy", "equals", "holds"], str)
    others = {"definition": bool, "unchecked": str, "symbols": dict}
    fields = _fields(loaded, {"math", "why"}, code | others, where)
    asked: dict[Method, object] = {
        "numpy": any(fields.get(name) for name in code),
        "definition": fields.pop("definition", False),
        "unchecked": fields.pop("unchecked", ""),
    }
    methods = [method for method, is_asked in asked.items() if is_asked]
    if methods[1:] or (asked["definition"] and not has_symbols):
        raise BookError(
            f"{where} can be only one of NumPy, `unchecked` and, with `symbols`, a `definition`"
        )
    default: Method = "formula" if has_symbols else "unchecked"
    fields["symbols"] = _symbols(fields, where)
    return Step(**fields, method=methods[0] if methods else default)


def _symbols(fields: dict[str, Any], where: str) -> dict[str, str]:
    symbols = fields.get("symbols", {})
    for printed, value in symbols.items():
        if not isinstance(printed, str) or not isinstance(value, str | int | float):
            raise BookError(f"{where}: put the symbol `{printed}` and its value in single quotes")
    return {printed: str(value).strip() for printed, value in symbols.items()}


def _fields(
    fields: Any, required: set[str], optional: dict[str, type], where: str
) -> dict[str, Any]:
    if not isinstance(fields, dict) or not required <= set(fields) <= required | set(optional):
        allowed = f"; it may have {sorted(optional)}"
        raise BookError(f"{where} must have {sorted(required)}{allowed}, and nothing else")
    for key, value in fields.items():
        if not isinstance(value, kind := optional.get(key, str)):
            advice = "in single quotes" if kind is str else f"as a {kind.__name__}"
            raise BookError(f"{where}: put the value of `{key}` {advice}")
    return {
        key: value.strip() if isinstance(value, str) else value for key, value in fields.items()
    }


def _require_every_value_compared(steps: tuple[Step, ...], where: str) -> None:
    for index, step in enumerate(steps):
        here = f"{where}: step {index + 1}"
        continued = index + 1 < len(steps) and steps[index + 1].continues
        is_printed = step.method in ("formula", "definition")
        if step.continues and index == 0:
            raise BookError(f"{here} opens with a relation, but there is no line above it")
        if (step.relation or step.equals or continued) and not (step.numpy or is_printed):
            raise BookError(f"{here} is one side of a comparison, so it needs `numpy`")
        if step.numpy and not (step.relation or step.equals or continued):
            raise BookError(f"{here} has `numpy` that nothing is compared with: add `equals`")
        if step.method == "formula" and not (step.checked or continued):
            raise BookError(f"{here} claims nothing, and the next step does not continue it")
    if not any(step.checked for step in steps):
        raise BookError(f"{where}: no step is compared with anything, so the check cannot fail")

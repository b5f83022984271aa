"""The body of a `{derivation}` directive, and the cell that checks it."""

import textwrap
from dataclasses import dataclass
from typing import Any

from mlbook_site.errors import BookError
from mlbook_site.source.blocks import Block, load_yaml

# A formula that opens with one of these continues the line above it.
RELATIONS = {"=": "==", r"\le ": "<=", r"\ge ": ">="}


@dataclass(frozen=True)
class Step:
    math: str
    why: str
    numpy: str = ""  # the value of this line or, with `equals`, of its left side
    equals: str = ""  # the value of its right side
    holds: str = ""  # a condition that must be true, for a claim that is not an equation

    @property
    def relation(self) -> str:
        """How this line compares with the one above: "==", "<=", ">=", or "" if it starts anew."""
        return next((sign for tex, sign in RELATIONS.items() if self.math.startswith(tex)), "")

    @property
    def checked(self) -> bool:
        return bool(self.relation or self.equals or self.holds)


@dataclass(frozen=True)
class Derivation:
    name: str
    title: str
    goal: str
    setup: str
    steps: tuple[Step, ...]

    def check_code(self) -> str:
        """A cell that evaluates every step on seeded random inputs. It needs no other cell."""
        lines = [self.setup, ""]
        for number, step in enumerate(self.steps, start=1):
            if step.relation:
                lines.append(f'step({number}, "{step.relation}", {step.numpy})')
            elif step.numpy:
                lines.append(f"step.start({number}, {step.numpy})")
            if step.equals:
                lines.append(f'step({number}, "==", {step.equals})')
            if step.holds:
                lines.append(f"step.holds({number}, {step.holds})")
        body = textwrap.indent("\n".join(lines).strip("\n"), "    ")
        imports = "import numpy as np\nimport mlbook\nfrom mlbook.derivation import check"
        return f"{imports}\n\n@check\ndef derivation(rng, step):\n{body}"


def read_derivation(block: Block, origin: str) -> Derivation:
    """Parse a `{derivation}` block, refusing one whose check would leave a step out."""
    where = f"{origin}:{block.line}"
    fields = load_yaml(block.body, where)
    if not isinstance(fields, dict) or not isinstance(fields.get("steps"), list):
        raise BookError(f"{where}: a derivation needs `goal`, `setup` and a list of `steps`")
    if not block.title or "name" not in block.options:
        raise BookError(f"{where}: a derivation needs a title and a `:name:`")
    steps = tuple(
        Step(**_texts(step, {"math", "why"}, {"numpy", "equals", "holds"}, f"{where}: step {n}"))
        for n, step in enumerate(fields["steps"], start=1)
    )
    _require_every_value_compared(steps, where)
    others = {key: value for key, value in fields.items() if key != "steps"}
    header = _texts(others, {"goal", "setup"}, set(), where)
    return Derivation(block.options["name"], block.title, steps=steps, **header)


def _texts(fields: Any, required: set[str], optional: set[str], where: str) -> dict[str, str]:
    if not isinstance(fields, dict) or not required <= set(fields) <= required | optional:
        allowed = f"; it may have {sorted(optional)}" if optional else ""
        raise BookError(f"{where} must have {sorted(required)}{allowed}, and nothing else")
    for key, value in fields.items():
        if not isinstance(value, str):
            raise BookError(f"{where}: put the value of `{key}` in single quotes")
    return {key: value.strip() for key, value in fields.items()}


def _require_every_value_compared(steps: tuple[Step, ...], where: str) -> None:
    if not any(step.checked for step in steps):
        raise BookError(f"{where}: no step is compared with anything, so the check cannot fail")
    for index, step in enumerate(steps):
        here = f"{where}: step {index + 1}"
        continued = index + 1 < len(steps) and steps[index + 1].relation
        if (step.relation or step.equals or continued) and not step.numpy:
            raise BookError(f"{here} is one side of a comparison, so it needs `numpy`")
        if step.relation and index == 0:
            raise BookError(f"{here} opens with a relation, but there is no line above it")
        if step.numpy and not (step.relation or step.equals or continued):
            raise BookError(f"{here} has `numpy` that nothing is compared with: add `equals`")

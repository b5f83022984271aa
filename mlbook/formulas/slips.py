"""Wrong versions of a derivation's steps, made with the slips that people make."""

import json
import random
import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from functools import cache, partial
from itertools import pairwise

from mlbook.derivation import TRIALS
from mlbook.formulas.claims import require_known
from mlbook.formulas.messages import FormulaError, Say, ShapeError, Span
from mlbook.formulas.steps import Derivation, Printed, record
from mlbook.formulas.tree import Node

_OPPOSITES = {"+": "-", "-": "+", "≤": r"\ge", "≥": r"\le", "<": ">", ">": "<"}
_POWERS = {"⊤": Say.SLIP_TRANSPOSE, r"\sum{-,1}": Say.SLIP_INVERSE}
_ACCENT = re.compile(r"\\(?:bar|hat|tilde)\b\s*|'")

Edit = tuple[Say, Span, str]


@dataclass(frozen=True)
class Slip:
    step: int
    latex: str
    kind: str  # a sentence in English, to translate where it is shown


class Slips:
    def __init__(self, derivation: Derivation) -> None:
        self._trial = cache(partial(record, derivation))

    def candidates(self) -> Iterator[Slip]:
        """Every slip in every step that is evaluated. Some may happen to leave the step true."""
        for number, step in self._trial(0).printed.items():
            seen = {step.latex}
            for node in step.scope.parse(step.latex).nodes:
                for kind, (start, end), text in _edits(node, step.latex):
                    latex = _spliced(step.latex[:start], text, step.latex[end:])
                    if latex not in seen and _is_readable(replace(step, latex=latex)):
                        seen.add(latex)
                        yield Slip(number, latex, kind.value)

    def fate(self, slip: Slip) -> str:
        """What the check makes of it: "false", "shapes", "refused" or, if nothing, "survives"."""
        try:
            for seed in range(TRIALS):
                printed = self._trial(seed).printed
                step = replace(printed[slip.step], latex=slip.latex)
                if not step.line.claims and slip.step + 1 in printed:  # the next line tests it
                    step = replace(printed[slip.step + 1], above=step.line.chains[-1])
                if step.refute():
                    return "false"
        except FormulaError as error:
            return "shapes" if isinstance(error, ShapeError) else "refused"
        return "survives"

    def proven(self, count: int = 4) -> list[Slip]:
        """A few that make their own step false, spread over the steps and the kinds of slip."""
        printed = self._trial(0).printed
        waiting = [slip for slip in self.candidates() if printed[slip.step].line.claims]
        random.Random(0).shuffle(waiting)
        chosen: list[Slip] = []

        def staleness(slip: Slip) -> tuple[int, bool]:
            repeats = sum(
                2 * (each.step == slip.step) + (each.kind == slip.kind) for each in chosen
            )
            return repeats, slip.kind in (Say.SLIP_TERM, Say.SLIP_UPSIDE_DOWN)  # the least subtle

        while waiting and len(chosen) < count:
            waiting.remove(slip := min(waiting, key=staleness))
            fate = self.fate(slip)
            if fate == "false" or (fate == "shapes" and slip.kind == Say.SLIP_TRANSPOSE):
                chosen.append(slip)
        return chosen


def as_json(derivation: Derivation) -> str:
    return json.dumps([asdict(slip) for slip in Slips(derivation).proven()])


def _is_readable(step: Printed) -> bool:
    try:
        for claim in step.line.claims:
            require_known(claim.whole, step.scope)
    except FormulaError:
        return False
    return True


def _spliced(before: str, text: str, after: str) -> str:
    """Join them, without running a command into a letter or leaving a stray space."""
    after = after if text else re.sub(r"^(\s|\\[,;])+(?=[^-+=\s])", " ", after)
    for piece in (text, after):
        runs_on = re.search(r"\\[A-Za-z]+$", before) and piece[:1].isalpha()
        before += " " * bool(runs_on) + piece
    return re.sub(r"(?<!\\) {2,}", " ", before).strip()


def _edits(node: Node, latex: str) -> Iterator[Edit]:
    def source(part: Node) -> str:
        return latex[slice(*part.span)]

    def inside(part: Node) -> str:
        return source(part.bare)

    parts = node.parts
    match node.kind:
        case "relation" if node.text in _OPPOSITES:
            yield Say.SLIP_DIRECTION, node.span, _OPPOSITES[node.text]
        case "name" if _ACCENT.search(source(node)):
            yield Say.SLIP_SYMBOL, node.span, _ACCENT.sub("", source(node))
        case "sum":
            yield from _in_a_sum(node, latex)
        case "power" if not parts[0].nodes[parts[0].kind == "sub"].is_name("∑", "∏"):
            exponent = parts[1].bare
            kind = Say.SLIP_SQUARE if exponent.kind == "number" else _POWERS.get(exponent.spelling)
            if kind and parts[0].span[1] < parts[1].span[0]:
                yield kind, node.span, source(parts[0])
        case "sqrt" if parts[0].bare.kind != "sum":
            yield Say.SLIP_ROOT, node.span, inside(parts[0])
        case "frac" if not parts[1].bare.nodes[parts[1].bare.kind == "run"].is_name("d", "∂"):
            command = latex[node.span[0] : parts[0].span[0]].strip()
            top, bottom = map(inside, parts)
            if top != "1":
                yield Say.SLIP_UPSIDE_DOWN, node.span, f"{command}{{{bottom}}}{{{top}}}"
            if bottom in ("n", "m", "N"):
                yield Say.SLIP_BY_ONE, node.span, f"{command}{{{top}}}{{{bottom}-1}}"
            if top != "1" and parts[0].bare.kind != "sum":
                yield Say.SLIP_FACTOR, node.span, top
        case "run":
            first, second = parts[:2]
            is_scale = first.kind in ("number", "frac") or first.is_name("n", "m", "λ", "η")
            if is_scale and second.kind != "times":
                yield Say.SLIP_FACTOR, first.span, ""
    for part in parts if node.kind not in ("brackets", "braces") else ():  # n for n ± 1
        count = part.parts[0] if part.kind in ("brackets", "braces") else part
        is_count = re.fullmatch(r"\\sum\{([a-zA-Z]'?),[-+],1\}", count.spelling)
        if is_count and not any(each.is_name(is_count[1]) for each in parts):  # not n(n − 1) as nn
            span = part.span if part.kind == "brackets" else count.span
            yield Say.SLIP_BY_ONE, span, source(count.parts[0])


def _in_a_sum(node: Node, latex: str) -> Iterator[Edit]:
    for at, (sign, term) in enumerate(pairwise(node.parts)):
        if sign.kind == "sign" and sign.text in _OPPOSITES:
            yield Say.SLIP_SIGN, sign.span, _OPPOSITES[sign.text] if at else ""
            span = sign.span[0], term.span[1]
            if at and len(node.parts) > 4 and "&" not in latex[slice(*span)]:
                yield Say.SLIP_TERM, span, ""

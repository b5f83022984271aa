"""Chooses the cells to run so that one cell sees what it would if the page ran from the top."""

import ast
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NotRequired, TypedDict

from mlbook_site.kernel.effects import Analysis, Effects


class Source(TypedDict):
    name: str
    code: str
    original: str  # the book's code, which differs from `code` if the reader has edited it
    runs: NotRequired[int]  # an edit may draw random numbers, so each press of Run is a new version
    standalone: NotRequired[bool]  # it starts from no names, and shares only what it defines


@dataclass(frozen=True)
class Step:
    source: Source
    version: int  # stands for this code, run on these inputs
    inputs: dict[str, int]  # for each name that it reads, the position of the cell that sets it
    writes: set[str]
    unset: set[str]  # names that it reads and that no cell above sets


class Planner:
    def __init__(self) -> None:
        self._versions: dict[str, int | None] = {}  # which run last set each name

    def plan(self, sources: Sequence[Source]) -> list[Step]:
        """The steps that lead to the last of these cells, which is always one of them."""
        steps = steps_of(sources)
        chosen = {len(steps) - 1}
        while missing := self._missing(steps, chosen):
            chosen |= missing
        return [steps[position] for position in sorted(chosen)]

    def take_leftovers(self, step: Step) -> set[str]:
        """The names that the step must not find: a cell below set them, or code that is gone."""
        leftovers = step.unset & self._versions.keys()
        for name in leftovers:
            del self._versions[name]
        return leftovers

    def record(self, step: Step, *, ok: bool) -> None:
        self._versions |= dict.fromkeys(step.writes, step.version if ok else None)

    def _missing(self, steps: list[Step], chosen: set[int]) -> set[int]:
        """The other cells whose values these would find absent or overwritten."""
        versions, missing = dict(self._versions), set()
        for step in (steps[position] for position in sorted(chosen)):
            for name, setter in step.inputs.items():
                if versions.get(name) != steps[setter].version:
                    missing.add(setter)
            versions |= dict.fromkeys(step.unset) | dict.fromkeys(step.writes, step.version)
        return missing - chosen


def steps_of(sources: Sequence[Source]) -> list[Step]:
    analysis, steps = Analysis(), list[Step]()
    setters: dict[str, int] = {}
    edits: set[str] = set()
    for position, source in enumerate(sources):
        tree, standalone = _parse(source), source.get("standalone")
        effects = Effects(writes=_definitions(tree)) if standalone else analysis.effects(tree)
        needs = set() if standalone else effects.reads | edits
        inputs = {name: setters[name] for name in needs & setters.keys()}
        if source["code"] != source["original"] and not standalone:
            # A reader's code may act in ways that the analysis misses, so all below depend on it.
            edits.add(f"edit of {source['name']}")
            effects.writes.add(f"edit of {source['name']}")
        versions = frozenset(steps[setter].version for setter in inputs.values())
        version = hash((source["code"], source.get("runs"), versions))
        steps.append(Step(source, version, inputs, effects.writes, needs - inputs.keys()))
        setters |= dict.fromkeys(effects.writes, position)
    return steps


def _definitions(tree: ast.Module) -> set[str]:
    return {node.name for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)}


def _parse(source: Source) -> ast.Module:
    with suppress(SyntaxError):  # it is reported when the cell runs
        return ast.parse(source["code"])
    return ast.Module([], [])

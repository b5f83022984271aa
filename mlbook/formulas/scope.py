"""What each symbol stands for, on one set of inputs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from mlbook.arrays import Array
from mlbook.formulas.chance import Random
from mlbook.formulas.messages import FormulaError, Say
from mlbook.formulas.names import Head, Keys, head_of, names_in
from mlbook.formulas.syntax import parse
from mlbook.formulas.tree import Node
from mlbook.formulas.values import value_of

MAX_WORK = 20_000  # operations for one line on one set of inputs


@dataclass(frozen=True)
class Table:
    """A family such as xᵢ: its members, by their indices."""

    parameters: tuple[str, ...]
    members: Mapping[tuple[int, ...], Array]


@dataclass(frozen=True)
class Computed:
    """A function or a family that the setup gives as Python."""

    parameters: tuple[str, ...]
    compute: Callable[..., Any]


@dataclass(frozen=True)
class Defined:
    """A symbol that stands for a formula. It is evaluated at each use, so derivatives see it."""

    parameters: tuple[str, ...]
    body: Node


Meaning = Array | range | Table | Computed | Defined


@dataclass
class Work:
    done: float = 0

    def spend(self, amount: float) -> None:
        self.done += amount
        if self.done > MAX_WORK:
            raise FormulaError(Say.TOO_MUCH)


@dataclass(frozen=True)
class Scope:
    symbols: Mapping[str, Meaning] = field(default_factory=dict)
    printed: Mapping[str, str] = field(default_factory=dict)  # the LaTeX of each key
    weights: Array | None = None  # of the outcomes, if anything is random
    work: Work = field(default_factory=Work)
    noise: np.random.Generator | None = None  # shakes each value, to see how much rounding matters

    @cached_property
    def keys(self) -> Keys:
        return frozenset(self.symbols)

    @property
    def exact(self) -> "Scope":
        return replace(self, noise=None) if self.noise else self

    def numbers(self) -> Iterator[Array]:
        for meaning in self.symbols.values():
            if isinstance(meaning, Table):
                yield from meaning.members.values()
            elif isinstance(meaning, np.ndarray):
                yield meaning

    def parse(self, latex: str) -> Node:
        return parse(latex, names_in(self.keys))

    def at(self, meanings: Mapping[str, Meaning]) -> "Scope":
        return Scope(
            {**self.symbols, **meanings}, self.printed, self.weights, self.work, self.noise
        )

    def introduce(self, key: str, latex: str, meaning: Meaning) -> "Scope":
        return replace(self.at({key: meaning}), printed={**self.printed, key: latex})

    def let(self, latex: str, values: Sequence[object]) -> "Scope":
        """Bind the symbols that commas separate in `latex` to Python's values."""
        if latex == r"\pm":
            return self.at({"±": _value(values[0])})
        scope, symbols = self, parse(latex).parts
        if len(symbols) != len(values):
            raise FormulaError(Say.ARGUMENTS)
        for symbol, value in zip(symbols, values, strict=True):
            head = head_of(symbol.parts[0], varies=callable(value) or isinstance(value, dict))
            scope = scope.introduce(head.key, latex[slice(*symbol.span)], _meaning(head, value))
            if isinstance(value, Random):
                scope = replace(scope, weights=_weights(value, scope.weights))
        return scope


def _value(value: Any) -> Array:
    return value_of(value.outcomes, random=True) if isinstance(value, Random) else value_of(value)


def _meaning(head: Head, value: Any) -> Meaning:
    if callable(value):
        return Computed(head.parameters, value)
    if not head.parameters:
        return value if isinstance(value, range) else _value(value)
    if isinstance(value, dict):
        members = {k if isinstance(k, tuple) else (k,): _value(v) for k, v in value.items()}
        return Table(head.parameters, members)
    members = {(): value}
    for _ in head.parameters:  # mathematics counts from 1
        members = {(*at, i): v for at, row in members.items() for i, v in enumerate(_rows(row), 1)}
    return Table(head.parameters, {at: _value(member) for at, member in members.items()})


def _rows(value: Any) -> list[Any]:
    if isinstance(value, Random):
        return [Random(row) for row in np.moveaxis(np.asarray(value.outcomes), 1, 0)]
    return list(value)


def _weights(value: Random, so_far: Array | None) -> Array:
    count = len(np.asarray(value.outcomes))
    even = np.full(count, 1 / count) if so_far is None else so_far
    weights = even if value.p is None else np.asarray(value.p, dtype=float)
    if not (count == len(weights) == len(even) and np.isclose(weights.sum(), 1)):
        raise ValueError("Random symbols must list the same outcomes, whose chances add up to 1.")
    return weights

"""One coding exercise: its words, its model solution, and how answers to it are tested."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np

from mlbook.exercises.compare import close
from mlbook.exercises.source import solution_source, starter_source
from mlbook.practice import Asked, check_choices

Arguments = tuple[Any, ...]
Function = Callable[..., Any]
Draw = Callable[[np.random.Generator, int], Arguments]
Change = Callable[..., Arguments]
"""Given a random generator and then the arguments, other arguments."""


class Mistake(NamedTuple):
    """A typical wrong implementation, and what to tell a reader whose results match it."""

    advice: str
    function: Function
    accepts: Callable[..., object] | None = None
    """Given a result and the arguments, whether it shows the mistake: for when many do."""


class Trap(NamedTuple):
    """An awkward input, and what to tell a reader who passes the ordinary ones but fails on it."""

    advice: str
    arguments: Arguments


class Variation(NamedTuple):
    """A kind of awkward input, made from ordinary ones, and what to tell a reader who fails it."""

    advice: str
    change: Change = lambda _rng, *arguments: arguments
    sizes: tuple[int, ...] = (2, 4, 8, 16)
    argument_units: tuple[float, ...] = ()
    """What each argument is multiplied by on its way to the reader's function."""
    result_units: tuple[float, ...] = ()
    """What each result is divided by before it is judged, so that tolerances follow the scale."""
    as_integers: bool = False
    """Whether arrays of whole numbers reach the reader's function with an integer type."""
    same: Callable[[Any, Any], bool] | None = None
    """A stricter comparison than the exercise's own."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Exercise:
    """A problem for the reader. docs/exercises.md shows how to write one."""

    solve: Function
    """The model solution. Its module names the chapter, and its source gives the starter."""
    title: str
    statement: str
    difficulty: Literal["easy", "medium", "hard"]
    asked: Asked
    minutes: int
    hints: tuple[str, ...]
    mistakes: Sequence[Mistake]
    draw: Draw
    """Random arguments of about the given size."""
    examples: Sequence[Arguments] = ()
    """Arguments that chance would miss. Lists become arrays."""
    traps: Sequence[Trap] = ()
    variations: Sequence[Variation] = ()
    allows: Callable[..., object] = lambda *_arguments: True
    """Whether arguments keep the statement's promises. Drawn, varied and shrunk ones must."""
    ordinary: Callable[..., object] = lambda *_arguments: True
    """Keeps out of the first inputs what a trap or a variation is there to explain."""
    samples: tuple[int, ...] = ()
    """Positions of the arguments that hold one sample a row, which shrinking may remove."""
    reference: Function | None = None
    """Where expected answers come from, if the library has the function."""
    same: Callable[[Any, Any], bool] = close
    """Whether two results of one shape say the same thing."""
    accepts: Callable[..., object] | None = None
    """Given a result and the arguments, whether it is right: for when many results are."""
    large: Draw | None = None
    """Arguments of exactly the given size, if the answer must take O(n log n) work."""

    def __post_init__(self) -> None:
        check_choices(self)

    @property
    def chapter(self) -> str:
        """The chapter's slug."""
        return self.solve.__module__.rpartition(".")[2].replace("_", "-")

    @property
    def name(self) -> str:
        """The stable id: the chapter's slug, then the function's name."""
        return f"{self.chapter}-{self.solve.__name__.replace('_', '-').lower()}"

    @property
    def solution(self) -> str:
        """The model solution as a reader would type it. Needs the module's source file."""
        return solution_source(self.solve)

    @property
    def starter(self) -> str:
        """The cell that the reader starts from: imports, a stub and the call to `grade`."""
        return starter_source(self.solve, self.name)

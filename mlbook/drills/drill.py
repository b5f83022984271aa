"""A kind of by-hand problem, and one instance of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from mlbook.practice import Asked, check_choices

# A decimal rounded or cut to three places is right.
TOLERANCE = 1e-3

Variant = tuple[dict[str, str], Sequence[float]]
"""What fills a drill's templates, and its answers in the order of its labels."""


@dataclass(frozen=True)
class Answer:
    """A number to find. A reply is right if it is within `tolerance` of `value`."""

    value: float
    tolerance: float


@dataclass(frozen=True)
class Problem:
    """`question` and `solution` are Markdown templates, to be filled from `values`.

    Words are in the templates and formulas in the values, so TeX's braces never meet a template's.
    """

    question: str
    solution: str
    values: dict[str, str]
    answers: tuple[Answer, ...]


@dataclass(frozen=True, kw_only=True)
class Drill:
    """Makes problems of one kind."""

    name: str
    """The stable id, which no other drill in the book may have."""
    title: str
    asked: Asked
    question: str
    solution: str
    labels: tuple[str, ...]
    draw: Callable[[np.random.Generator], Variant]

    def __post_init__(self) -> None:
        check_choices(self)

    def make(self, rng: np.random.Generator) -> Problem:
        values, numbers = self.draw(rng)
        answers = tuple(Answer(round(float(number), 10) + 0.0, TOLERANCE) for number in numbers)
        return Problem(self.question, self.solution, values, answers)

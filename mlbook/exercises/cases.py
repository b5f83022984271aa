"""The inputs that an answer is tested on, smallest first, and how a failing one is shrunk."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from mlbook.exercises.exercise import Arguments, Exercise, Variation
from mlbook.exercises.verdict import Say

SIZES = (1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 9, 10, 12, 16, 24, 40)
DRAWS_PER_SIZE = 40
SHRINK_TRIES = 200
MOST_SAMPLES_IN_A_SMALL_CASE = 100
ORDINARY = Variation(advice="", sizes=SIZES)
INTEGERS = Variation(Say.INTEGERS, sizes=(2, 3, 4, 6, 8, 16), as_integers=True)


class Case(NamedTuple):
    arguments: Arguments
    kind: Variation = ORDINARY

    @property
    def posed(self) -> Arguments:
        """The arguments in the units and types that the reader's function gets them in."""
        if self.kind.as_integers:
            return tuple(
                each.astype(np.intp) if _whole_floats(each) else each for each in self.arguments
            )
        return tuple(in_units(self.arguments, self.kind.argument_units))

    @property
    def is_large(self) -> bool:
        return (
            np.ndim(self.arguments[0]) > 0 and len(self.arguments[0]) > MOST_SAMPLES_IN_A_SMALL_CASE
        )


def _whole_floats(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.dtype == float and bool(np.all(value % 1 == 0))


def in_units(values: Any, units: tuple[float, ...], power: int = 1) -> Any:
    """One value, or each of a tuple, times this power of its unit."""
    if not units:
        return values
    if not isinstance(values, tuple):
        return values * units[0] ** power
    pairs = zip(values, units, strict=True)
    return tuple(value if unit == 1 else value * unit**power for value, unit in pairs)


def as_arguments(values: Arguments) -> Arguments:
    return tuple(_as_argument(value) for value in values)


def _as_argument(value: Any) -> Any:
    if isinstance(value, np.generic):
        return value.item()
    if not isinstance(value, list | np.ndarray):
        return value
    array = np.array(value)
    # In the browser np.intp has 32 bits, and np.bincount and np.repeat refuse wider integers.
    return array.astype(np.intp if array.dtype.kind in "biu" else float)


def ordinary_cases(exercise: Exercise) -> list[Case]:
    cases = [Case(as_arguments(example)) for example in exercise.examples]
    cases += drawn_cases(exercise, ORDINARY)
    return sorted(cases, key=lambda case: sum(np.size(argument) for argument in case.arguments))


def awkward_cases(exercise: Exercise) -> Iterator[Case]:
    """The traps, whose advice is the more exact, then the variations, then arrays of integers."""
    for advice, arguments in exercise.traps:
        yield Case(as_arguments(arguments), Variation(advice, sizes=()))
    for seed, variation in enumerate(exercise.variations, 1):
        yield from drawn_cases(exercise, variation, seed)
    for case in drawn_cases(exercise, INTEGERS):
        if any(map(_whole_floats, case.arguments)):
            yield case


def drawn_cases(exercise: Exercise, kind: Variation, seed: int = 0) -> Iterator[Case]:
    """The same inputs on every run, so that a verdict changes only when the answer does."""
    rng = np.random.default_rng(seed)
    for size in kind.sizes:
        for _ in range(DRAWS_PER_SIZE):
            drawn = as_arguments(exercise.draw(rng, size))
            case = Case(as_arguments(kind.change(rng, *drawn)), kind)
            if _allowed(exercise, case):
                yield case
                break


def _allowed(exercise: Exercise, case: Case) -> bool:
    if not exercise.allows(*case.arguments):
        return False
    return case.kind is not ORDINARY or bool(exercise.ordinary(*case.arguments))


def shrink(exercise: Exercise, case: Case, fails: Callable[[Case], bool]) -> Case:
    """Remove samples for as long as the input stays allowed and keeps failing."""
    if case.is_large or not case.kind.sizes:  # Its size, or the trap as written, is the point.
        return case
    candidates = _with_fewer_samples(case.arguments, exercise.samples)
    for _ in range(SHRINK_TRIES):
        arguments = next(candidates, None)
        if arguments is None:
            break
        smaller = Case(arguments, case.kind)
        if _allowed(exercise, smaller) and fails(smaller):
            case, candidates = smaller, _with_fewer_samples(arguments, exercise.samples)
    return case


def _with_fewer_samples(case: Arguments, positions: tuple[int, ...]) -> Iterator[Arguments]:
    count = len(case[positions[0]]) if positions else 0
    run = count // 2
    while run:
        for start in range(0, count, run):
            dropped = slice(start, start + run)
            yield tuple(
                np.delete(argument, dropped, axis=0) if position in positions else argument
                for position, argument in enumerate(case)
            )
        run //= 2

"""The inputs that an answer is tested on, smallest first, and how a failing one is shrunk."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from mlbook.exercises.exercise import Arguments, Exercise

SIZES = (1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 9, 10, 12, 16, 24, 40)
DRAWS_PER_SIZE = 20
SHRINK_TRIES = 200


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


def cases_of(exercise: Exercise) -> list[Arguments]:
    """The same inputs on every run, so that a verdict changes only when the answer does."""
    rng = np.random.default_rng(0)
    cases = [as_arguments(example) for example in exercise.examples]
    for size in SIZES:
        for _ in range(DRAWS_PER_SIZE):
            drawn = as_arguments(exercise.draw(rng, size))
            if exercise.allows(*drawn):
                cases.append(drawn)
                break
    return sorted(cases, key=lambda case: sum(np.size(argument) for argument in case))


def shrink(exercise: Exercise, case: Arguments, fails: Callable[[Arguments], bool]) -> Arguments:
    """Remove samples for as long as the input stays allowed and keeps failing."""
    candidates = _with_fewer_samples(case, exercise.samples)
    for _ in range(SHRINK_TRIES):
        smaller = next(candidates, None)
        if smaller is None:
            break
        if exercise.allows(*smaller) and fails(smaller):
            case, candidates = smaller, _with_fewer_samples(smaller, exercise.samples)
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

"""Marks an answer: shape, then values, then growth. A failure comes with its likely cause."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

import numpy as np

from mlbook.exercises.attempt import Attempt, attempt, quietly, read
from mlbook.exercises.cases import Case, awkward_cases, in_units, ordinary_cases, shrink
from mlbook.exercises.catalogue import find
from mlbook.exercises.compare import (
    close,
    close_at_any_offset,
    close_in_ratio,
    close_in_tails,
    parts,
)
from mlbook.exercises.exercise import Exercise, Function, Mistake
from mlbook.exercises.growth import judge_growth
from mlbook.exercises.source import parameters
from mlbook.exercises.verdict import Message, Say, Verdict

# A known mistake is named only if it gives the reader's results on this many failing inputs, or
# on all of them if there are fewer: on one small input many mistakes coincide.
EVIDENCE = 8
LONGEST_VALUE = 600


@dataclass(frozen=True)
class Failure:
    """Both results are in the units of the case's own arguments, not of those posed."""

    case: Case
    expected: Any
    got: Attempt
    reason: tuple[Message, ...]


def grade(name: str, function: Function) -> Verdict:
    """Test `function` as the answer to the exercise called `name`."""
    exercise = find(name)
    if not callable(function):
        return Verdict(name, False, (Say.NOT_A_FUNCTION(),))
    ordinary = ordinary_cases(exercise)
    if failures := _failures(exercise, function, ordinary, most=EVIDENCE):
        advice = _likely_mistake(exercise, ordinary, failures)
        return Verdict(name, False, _report(exercise, function, failures[0], advice))
    awkward = list(awkward_cases(exercise))
    if objection := _first_report(exercise, function, [c for c in awkward if not c.is_large]):
        return Verdict(name, False, objection)
    # Growth comes before the large inputs, on which a quadratic answer would take minutes.
    scales, growth = judge_growth(function, exercise.large) if exercise.large else (True, ())
    if not scales:
        return Verdict(name, False, growth)
    if objection := _first_report(exercise, function, [c for c in awkward if c.is_large]):
        return Verdict(name, False, objection)
    return Verdict(name, True, (Say.PASSED(count=len(ordinary) + len(awkward)), *growth))


def _failures(
    exercise: Exercise, function: Function, cases: Iterable[Case], most: int
) -> list[Failure]:
    failures = []
    for case in cases:
        if failure := _test(exercise, function, case):
            failures.append(failure)
            if failure.got.fault or len(failures) == most:
                break
    return failures


def _first_report(exercise: Exercise, function: Function, cases: list[Case]) -> tuple[Message, ...]:
    for failure in _failures(exercise, function, cases, most=1):
        return _report(exercise, function, failure, [Message(str(failure.case.kind.advice))])
    return ()


def _count(result: Any) -> int | None:
    return len(result) if isinstance(result, tuple) else None


def _shapes(result: Any) -> str:
    return ", ".join(str(part.shape) for part in parts(result))


def _test(exercise: Exercise, function: Function, case: Case) -> Failure | None:
    known = (exercise.reference or exercise.solve)(*case.arguments)
    expected = read(known, _count(known))
    got = attempt(function, case.posed, _count(known))
    if got.fault:
        return Failure(case, expected, got, got.fault)
    with quietly():
        got = replace(got, result=in_units(got.result, case.kind.result_units, power=-1))
        reason = _objection(exercise, case, got.result, expected)
    return Failure(case, expected, got, reason) if reason else None


def _objection(exercise: Exercise, case: Case, got: Any, expected: Any) -> tuple[Message, ...]:
    if _shapes(got) != _shapes(expected):
        return (Say.SHAPE(expected=_shapes(expected), got=_shapes(got)),)
    if any(np.isnan(part).any() for part in parts(got)):
        return (Say.NOT_FINITE(),)
    if exercise.accepts:  # Infinity may be a fair try here, as it is for a threshold.
        return () if exercise.accepts(got, *case.arguments) else (Say.WRONG(),)
    if any(np.isinf(part).any() for part in parts(got)) and not close(got, expected):
        return (Say.NOT_FINITE(),)
    return () if (case.kind.same or exercise.same)(got, expected) else (Say.WRONG(),)


def _report(
    exercise: Exercise, function: Function, first: Failure, advice: list[Message]
) -> tuple[Message, ...]:
    if first.reason == (Say.STUB(),):
        return first.reason

    def fails_alike(case: Case) -> bool:
        failure = _test(exercise, function, case)
        return failure is not None and failure.reason[0].template == first.reason[0].template

    shown = _test(exercise, function, shrink(exercise, first.case, fails_alike)) or first
    named = zip(parameters(exercise.solve), shown.case.posed, strict=True)
    exact = _digits_to_tell_apart(shown.case)
    call = ", ".join(f"{parameter}={_show(value, exact)}" for parameter, value in named)
    unique = exercise.accepts is None and exercise.same in (close, close_in_ratio, close_in_tails)
    # A threshold that is shown beside close scores needs as many digits as they do.
    digits = exact if not unique and _shapes(shown.expected) == "()" else 7
    if shown.case.kind.same is close_at_any_offset:
        digits = 15  # With 7, every mean near 10⁹ is shown as 1e+09.
    expected = _show(in_units(shown.expected, shown.case.kind.result_units), digits)
    messages = [
        *shown.reason,
        *advice,
        Say.INPUT(call=f"{exercise.solve.__name__}({call})"),
        (Say.EXPECTED if unique else Say.ONE_RIGHT_ANSWER)(value=expected),
    ]
    if not shown.got.fault:
        messages.append(
            Say.GOT(value=_show(in_units(shown.got.result, shown.case.kind.result_units), digits))
        )
    if printed := shown.got.printed.strip():
        messages.append(Say.PRINTED(text=_cut(printed)))
    return tuple(messages)


def _likely_mistake(
    exercise: Exercise, cases: list[Case], failures: list[Failure]
) -> list[Message]:
    """The first known mistake that fails as the reader did, and passes where they passed."""
    failed = [id(failure.case) for failure in failures]
    tried = takewhile(lambda case: id(case) != failed[-1], cases)
    passed = [case for case in tried if id(case) not in failed]
    for mistake in exercise.mistakes:
        if all(_reproduces(exercise, mistake, failure) for failure in failures) and (
            mistake.accepts or not _failures(exercise, mistake.function, passed, most=1)
        ):
            return [Message(mistake.advice)]
    return []


def _reproduces(exercise: Exercise, mistake: Mistake, failure: Failure) -> bool:
    arguments, theirs = failure.case.arguments, failure.got
    ours = attempt(mistake.function, arguments, _count(failure.expected))
    if theirs.fault or ours.fault or _shapes(theirs.result) != _shapes(ours.result):
        return False
    with quietly():
        if mistake.accepts:
            return bool(mistake.accepts(theirs.result, *arguments))
        return exercise.same(theirs.result, ours.result)


def _digits_to_tell_apart(case: Case) -> int:
    """17 digits tell any two floats apart, but show 0.1 as 0.10000000000000001."""
    values = np.unique(np.hstack([np.ravel(argument) for argument in case.posed]))
    return 15 if len({f"{value:.15g}" for value in values}) == len(values) else 17


def _show(value: Any, digits: int = 7) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(_show(part, digits) for part in value)})"
    if np.ndim(value):
        return _cut(f"[{', '.join(_show(item, digits) for item in value[: LONGEST_VALUE // 3])}]")
    return f"{value + 0:.{digits}g}"


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]} …"

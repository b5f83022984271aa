"""Marks an answer: shape, then values, then growth. A failure comes with its likely cause."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from mlbook.exercises.attempt import Attempt, attempt, explain, quietly, read
from mlbook.exercises.cases import as_arguments, cases_of, shrink
from mlbook.exercises.catalogue import find
from mlbook.exercises.compare import close, close_in_ratio, parts
from mlbook.exercises.exercise import Arguments, Exercise, Function
from mlbook.exercises.growth import too_slow
from mlbook.exercises.source import parameters
from mlbook.exercises.verdict import Message, Say, Verdict

# A known mistake is named only if it gives the reader's results on this many failing inputs,
# or on all of them if there are fewer: on one small input many mistakes coincide.
EVIDENCE = 8
LONGEST_VALUE = 600


@dataclass(frozen=True)
class Failure:
    case: Arguments
    expected: Any
    got: Attempt
    reason: tuple[Message, ...]


def grade(name: str, function: Function) -> Verdict:
    """Test `function` as the answer to the exercise called `name`."""
    exercise = find(name)
    if not callable(function):
        return Verdict(name, False, (Say.NOT_A_FUNCTION(),))
    cases = cases_of(exercise)
    failures = []
    for case in cases:
        if failure := _test(exercise, function, case):
            failures.append(failure)
            if failure.got.fault or len(failures) == EVIDENCE:
                break
    if failures:
        advice = _likely_mistake(exercise, failures)
        return Verdict(name, False, _report(exercise, function, failures[0], advice))
    for warning, trap in exercise.traps:
        if failure := _test(exercise, function, as_arguments(trap)):
            return Verdict(name, False, _report(exercise, function, failure, [Message(warning)]))
    passed = Say.PASSED(count=len(cases) + len(exercise.traps))
    if exercise.large is None:
        return Verdict(name, True, (passed,))
    try:
        objection = too_slow(function, exercise.large)
    except Exception as error:
        objection = explain(error, function)
    return Verdict(name, not objection, objection or (passed, Say.SCALES()))


def _count(result: Any) -> int | None:
    return len(result) if isinstance(result, tuple) else None


def _shapes(result: Any) -> str:
    return ", ".join(str(part.shape) for part in parts(result))


def _test(exercise: Exercise, function: Function, case: Arguments) -> Failure | None:
    known = (exercise.reference or exercise.solve)(*case)
    expected = read(known, _count(known))
    got = attempt(function, case, _count(known))
    reason = got.fault or _objection(exercise, case, got.result, expected)
    return Failure(case, expected, got, reason) if reason else None


def _objection(exercise: Exercise, case: Arguments, got: Any, expected: Any) -> tuple[Message, ...]:
    if _shapes(got) != _shapes(expected):
        return (Say.SHAPE(expected=_shapes(expected), got=_shapes(got)),)
    if any(np.isnan(part).any() for part in parts(got)):
        return (Say.NOT_FINITE(),)
    with quietly():
        right = exercise.accepts(got, *case) if exercise.accepts else exercise.same(got, expected)
    if right:
        return ()
    return (Say.NOT_FINITE() if any(np.isinf(part).any() for part in parts(got)) else Say.WRONG(),)


def _report(
    exercise: Exercise, function: Function, first: Failure, advice: list[Message]
) -> tuple[Message, ...]:
    if first.reason == (Say.STUB(),):
        return first.reason

    def fails_alike(case: Arguments) -> bool:
        failure = _test(exercise, function, case)
        return failure is not None and failure.reason[0].template == first.reason[0].template

    shown = _test(exercise, function, shrink(exercise, first.case, fails_alike)) or first
    named = zip(parameters(exercise.solve), shown.case, strict=True)
    call = ", ".join(f"{parameter}={_show(value, digits=15)}" for parameter, value in named)
    unique = exercise.accepts is None and exercise.same in (close, close_in_ratio)
    messages = [
        *shown.reason,
        *advice,
        Say.INPUT(call=f"{exercise.solve.__name__}({call})"),
        (Say.EXPECTED if unique else Say.ONE_RIGHT_ANSWER)(value=_show(shown.expected)),
    ]
    if not shown.got.fault:
        messages.append(Say.GOT(value=_show(shown.got.result)))
    if printed := shown.got.printed.strip():
        messages.append(Say.PRINTED(text=_cut(printed)))
    return tuple(messages)


def _likely_mistake(exercise: Exercise, failures: list[Failure]) -> list[Message]:
    for advice, mistake in exercise.mistakes:
        if all(_reproduces(exercise, mistake, failure) for failure in failures):
            return [Message(advice)]
    return []


def _reproduces(exercise: Exercise, mistake: Function, failure: Failure) -> bool:
    theirs, ours = failure.got, attempt(mistake, failure.case, _count(failure.expected))
    if theirs.fault or ours.fault or _shapes(theirs.result) != _shapes(ours.result):
        return False
    with quietly():
        return close(theirs.result, ours.result) or exercise.same(theirs.result, ours.result)


def _show(value: Any, digits: int = 7) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(_show(part, digits) for part in value)})"
    if np.ndim(value):
        return _cut(f"[{', '.join(_show(item, digits) for item in value)}]")
    return f"{value + 0:.{digits}g}"


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]} …"

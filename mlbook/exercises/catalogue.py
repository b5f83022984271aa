"""Finds the exercises in `problems/`, importing only the chapters that are asked for."""

from mlbook.exercises import problems
from mlbook.exercises.exercise import Exercise, Mistake, Trap, Variation
from mlbook.exercises.verdict import Say
from mlbook.practice import chapters_in, written_for


def exercises_of(slug: str) -> list[Exercise]:
    """A chapter's exercises in the order they are written; none if it has no module."""
    return written_for(slug, problems, Exercise)


def all_exercises() -> list[Exercise]:
    """Every exercise, with the chapters in alphabetical order."""
    return [exercise for slug in chapters_in(problems) for exercise in exercises_of(slug)]


def find(name: str) -> Exercise:
    """The exercise of this name, which begins with its chapter's slug."""
    for slug in filter(name.startswith, reversed(chapters_in(problems))):  # The longest first.
        for exercise in exercises_of(slug):
            if exercise.name == name:
                return exercise
    raise ValueError(f"There is no exercise named {name!r}: all_exercises() lists them.")


def texts(chapter: str) -> list[str]:
    """Every English text that a chapter's exercises can show."""
    found = []
    for exercise in exercises_of(chapter):
        found += [exercise.title, exercise.statement, *exercise.hints]
        advising: list[Mistake | Trap | Variation] = [
            *exercise.mistakes,
            *exercise.traps,
            *exercise.variations,
        ]
        found += [each.advice for each in advising if not isinstance(each.advice, Say)]
    return list(dict.fromkeys(found))


def grader_texts() -> list[str]:
    """The sentences that any verdict can show, with placeholders unfilled."""
    return [template.value for template in Say]

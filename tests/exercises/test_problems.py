"""What must hold for every exercise. A new one fails here until it has its answers and slips."""

import pytest

from mlbook.drills import drills_of
from mlbook.exercises import all_exercises, exercises_of, grade, grader_texts, texts
from mlbook.exercises.cases import INTEGERS, ORDINARY, drawn_cases
from mlbook.exercises.verdict import Say
from tests.chapters import SLUGS, kept_for

each_exercise = pytest.mark.parametrize("exercise", all_exercises(), ids=lambda each: each.name)


def grade_source(exercise, source):
    scope = {}
    exec(source, scope)
    return grade(exercise.name, scope[exercise.solve.__name__])


@each_exercise
def test_the_printed_solution_passes(exercise):
    assert grade_source(exercise, exercise.solution)
    assert "Array" not in exercise.solution  # a name that the reader has not imported


@each_exercise
def test_every_kind_of_input_can_be_drawn(exercise):
    assert len(list(drawn_cases(exercise, ORDINARY))) == len(ORDINARY.sizes)
    for seed, kind in enumerate(exercise.variations, 1):
        assert 2 * len(list(drawn_cases(exercise, kind, seed))) >= len(kind.sizes), kind.advice


@each_exercise
def test_another_right_answer_passes(exercise):
    assert grade(exercise.name, getattr(kept_for(exercise.chapter), exercise.solve.__name__))


@each_exercise
def test_the_starter_has_lost_the_answer(exercise):
    verdict = grade_source(exercise, exercise.starter)
    assert not verdict
    assert verdict.messages == (Say.STUB(),)
    body = [line for line in exercise.solution.splitlines() if line.startswith(" ")]
    assert body
    assert not set(body) & set(exercise.starter.splitlines())


@each_exercise
def test_typical_slips_get_their_own_hints(exercise):
    hints = set()
    advising = (*exercise.mistakes, *exercise.traps, *exercise.variations, INTEGERS)
    known = {each.advice for each in advising}
    for old, new, words in kept_for(exercise.chapter).SLIPS[exercise.solve.__name__]:
        assert old in exercise.solution
        verdict = grade_source(exercise, exercise.solution.replace(old, new))
        advice = {message.template for message in verdict.messages} & known
        assert not verdict
        assert [words in hint for hint in advice] == [True], verdict
        assert advice <= {*texts(exercise.chapter), *grader_texts()}
        hints |= advice
    assert len(hints) >= 2


@each_exercise
def test_every_known_mistake_is_told_from_the_others(exercise):
    for mistake in exercise.mistakes:
        assert mistake.advice in repr(grade(exercise.name, mistake.function))


@pytest.mark.parametrize("slug", SLUGS)
def test_every_chapter_has_two_exercises_and_a_drill(slug):
    assert len(exercises_of(slug)) >= 2
    assert drills_of(slug)


def test_names_are_unique():
    exercises = all_exercises()
    assert len({exercise.name for exercise in exercises}) == len(exercises)

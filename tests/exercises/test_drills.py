"""Each drill is solved again from the numbers printed in its question, without mlbook."""

import re
from fractions import Fraction
from string import Formatter

import numpy as np
import pytest

from mlbook.drills import all_drills, drills_of, texts
from tests.chapters import SLUGS, kept_for

SEEDS = range(60)


def numbers(text):
    text = re.sub(r"\\frac\{(\d+)\}\{(\d+)\}", r"\1/\2", text)
    return np.array([float(Fraction(x)) for x in re.findall(r"-?\d+(?:[./]\d+)?", text)])


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize(
    ("slug", "drill"),
    [
        pytest.param(slug, drill, id=f"{slug}-{drill.name}")
        for slug in SLUGS
        for drill in drills_of(slug)
    ],
)
def test_answers_follow_from_the_question(slug, drill):
    questions = set()
    for seed in SEEDS:
        problem = drill.make(np.random.default_rng(seed))
        given = {name: numbers(problem.values[name]) for name in placeholders(problem.question)}
        expected = np.ravel(kept_for(slug).SOLVERS[drill.name](**given))
        assert [answer.value for answer in problem.answers] == pytest.approx(expected, abs=1e-8)
        assert len(problem.answers) == len(drill.labels)
        assert placeholders(problem.question + problem.solution) == set(problem.values)
        assert {problem.question, problem.solution} <= set(texts(slug))
        questions.add(problem.question.format(**problem.values))
    assert len(questions) >= 25


def test_names_are_unique():
    names = [drill.name for drill in all_drills()]
    assert len(set(names)) == len(names)

"""A mistake in the module of an exercise or a drill is reported by file, line and cause."""

import pytest

from tests.support.scratch import PROSE, ScratchBook, fails_in_one_line

EXERCISE = "mlbook/exercises/problems/tiny.py"
DRILL = "mlbook/drills/problems/tiny.py"
MISRATED = """\
from mlbook.exercises import Exercise
TWICE = Exercise(
    solve=len, title="", statement="", asked="often",
    difficulty="tough", minutes=1, hints=(), mistakes=[], draw=0
)"""


@pytest.fixture
def scratch(tmp_path):
    return ScratchBook(tmp_path, tiny=PROSE).with_own_library()


@pytest.mark.parametrize(
    ("file", "code", "cause"),
    [
        (EXERCISE, "x = 1\ny = (", "SyntaxError: '(' was never closed"),
        (EXERCISE, "import mlbook\nmlbook.auc([1, 1], [0, 1])", "ValueError: "),
        (
            EXERCISE,
            MISRATED,
            "ValueError: difficulty must be one of easy, medium, hard, not 'tough'",
        ),
        (DRILL, "x = 1\nx + y", "NameError: name 'y' is not defined"),
    ],
    ids=["syntax", "call", "difficulty", "drill"],
)
def test_a_build_names_it_in_one_line(scratch, file, code, cause):
    scratch.write(file, code)
    assert fails_in_one_line(scratch.build()).startswith(f"mlbook: {file}:2: {cause}")


def test_so_does_the_check_of_translations(scratch):
    scratch.write(EXERCISE, "x = 1\nx / 0")
    said = fails_in_one_line(scratch.run("mlbook", "translate", "tiny"))
    assert said.startswith(f"mlbook: {EXERCISE}:2: ZeroDivisionError")

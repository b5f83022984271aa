"""The kernel in Pyodide: what cells see, what they show, and how wide their integers are."""

import contextlib
import html
import io
import re

import pytest

from mlbook.exercises import exercises_of

IMPORTS = "import math, numpy as np, mlbook\nfrom functools import reduce\n"
DATA = (
    "rng = np.random.default_rng(0); y = rng.random(200_000) < 0.5; s = rng.random(200_000) + y\n"
)
# Each prints here what it prints on a computer.
INTEGER_CODE = [
    "print(np.arange(100_000).sum(), np.arange(100_000).cumsum()[-1], np.r_[:100_000].sum())",
    "print(np.array([50_000, 3]) ** 2, np.array([1]).dtype, repr(np.arange(3)))",
    DATA + "r = s.argsort().argsort() + 1; m, n = y.sum(), (~y).sum()\n"
    "print(round((r[y].sum() - m * (m + 1) // 2) / (m * n), 9))",
    DATA + "print(round(mlbook.auc_by_ranks(y, s), 9), np.count_nonzero(y) * sum(~y[:99_999]))",
    DATA + "print(np.flatnonzero(y).sum(), np.searchsorted(np.sort(s), s[y]) @ np.where(y)[0])",
    DATA + "_, c = np.unique(y, return_counts=True); c *= 10**6; print(c, np.bincount(y) ** 3)",
    DATA + "print((y * 10**5).sum(), (1 - y) @ (y[::-1] * 10**5), y.astype(int).sum() ** 2)",
    DATA + "print(rng.integers(10**5, size=9).prod(), rng.permutation(10**5).sum())",
    "print(reduce(np.convolve, [[1, 1]] * 40)[20], np.convolve([10**5], [10**5]))",
    "from numpy import prod, dot\nprint(prod(range(1, 21)), dot([10**5], [10**5]))",
    "print(np.power(2, 40), np.multiply.outer([10**5], [10**5]), np.sum((2**30, 2**30)))",
    "print(np.linalg.matrix_power([[1, 1], [1, 0]], 60), np.where([True], 2**40, 0))",
    "print(np.array([1e12]).astype(int), np.array([2**40], dtype=int), np.full(1, 2**40, int))",
    "a = np.zeros(2, dtype='int'); a += 2**40; print(a, a.dtype == int, np.iinfo(np.int_).max)",
    "i = np.arange(3); print(np.repeat(i, i), i.repeat(repeats=i), np.bincount(i), i.take(i))",
    "i = np.arange(3); np.put(i, i[:1], 2); print(np.choose(i, [5, 6, 7]), np.add.reduceat(i, i))",
    "i = np.arange(3); np.add.at(i, i, 1); print(i.searchsorted(2, sorter=i.argsort()))",
    "print(np.random.binomial(np.arange(3), 1), np.ones((2, 2)).sum((0, 1)))",
    "a = 1 - np.zeros(2, bool); a.ravel()[0] = 2 * 10**9; print(a + a)",
    "a = 0; a += np.ones(2, bool); a += np.array([2**40]); g = np.r_[2**30]; print(a, g + g)",
    "f = np.add; print(np.convolve.__doc__.split()[:3], f.identity, f.reduce([2**30] * 4))",
    "_, c = np.unique_counts(np.zeros(10**5)); print(c * c)",
    # Narrow types that are asked for stay narrow.
    "a = np.array([2**30], dtype=np.int32); print(a * 4, (a + 1).dtype, a.repeat(8).sum())",
    "a = np.ones(2, np.int8); print(np.add(1, a).dtype, a.sum().dtype, a.astype('int32').dtype)",
    "print(np.float32(1).view(np.int32), (np.ones(1, np.float32) * 2).dtype)",
    # Python is left as it is.
    "class A(list):\n def add(self): return super().__len__() * 2\nprint(A([1]).add())",
    "match 1 + 2j:\n case 1 + 2j if sum([1]): print(math.prod([2**70]), [0] * 2, f'{2 * 3 = }')",
]
STILL_NARROW = ["np.random.randint(2**40)", "np.ones(2, bool) * 2**40"]

COIN = next(each for each in exercises_of("bernoulli-binomial") if "coin" in each.name)
GRADE = f"grade({COIN.name!r}, answer)"
BY_CONVOLVING = """\
import numpy as np
from mlbook.exercises import grade

def answer(heads, flips):
    ways = np.array([1])
    for _ in range(flips):
        ways = np.convolve(ways, [1, 1])
    far = abs(2 * np.arange(flips + 1) - flips) >= abs(2 * heads - flips)
    return ways[far].sum() / ways.sum()

"""
GRADINGS = [
    GRADE,
    f"{GRADE}\nprint('after')",
    f"{GRADE};",
    f"verdict = {GRADE}\nverdict",
    f"if True:\n    {GRADE}\n1 / 0",
    f"print('x' * 60_000)\n{GRADE}",
]


def run(*codes, alone=(), runs=0):
    """Run the last of these cells. `alone` holds the positions of the standalone ones."""
    common = {"original": "", "alt": "", "runs": runs}
    cells = [
        {**common, "name": f"c{at}", "code": code, "standalone": at in alone}
        for at, code in enumerate(codes)
    ]
    return {"kind": "run", "cells": cells}


def touch(cell, trait, value):
    return {"kind": "touch", "cell": cell, "changes": [{"trait": trait, "value": value}]}


def call(name, *arguments):
    return [{"kind": "call", "name": name, "arguments": arguments}]


WIDGET = "import ipywidgets\nw = ipywidgets.Dropdown(options=[1, 2])\n"
WIDGET += "w.observe(lambda change: print(x, change.new), 'value')\nw"
COUNT = "import builtins\nbuiltins.n = x = getattr(builtins, 'n', 0) + 1"
REQUESTS = {
    "call": call("mlbook.stats.binomial.binomial_pmf", 1, 2, 0.5),
    "bad argument": call("mlbook.stats.binomial.binomial_pmf", "print(1)", 2, 0.5),
    "foreign": call("os.getcwd"),
    "imported": call("mlbook.exercises.verdict.field"),
    "light": [run("import sys; print('matplotlib' in sys.modules)")],
    **{code: [run(IMPORTS + code)] for code in INTEGER_CODE + STILL_NARROW},
    **{code: [run(BY_CONVOLVING + code, alone=[0])] for code in GRADINGS},
    "renamed": [run("old = 1", "old"), run("new = 1", "old")],
    "from below": [run("1", "later = 1"), run("later")],
    "run again": [run(COUNT, "y = x", "y"), run(COUNT, "y = x", "y", runs=1)],
    "lent": [run("k = 3", "k = 7\ndef f(): return k", "f(), k", alone=[1])],
    "own names": [run("x = 1", WIDGET), run("x = 1", WIDGET, "x = 2"), touch("c1", "index", 5)],
}


@pytest.fixture(scope="module")
def replies(serve_in_pyodide):
    return serve_in_pyodide(REQUESTS)


def markup(replies):
    return [reply["html"] for reply in replies if reply.get("html") is not None][-1]


def text(replies):
    return html.unescape(re.sub("<[^>]*>", "", markup(replies))).strip()


@pytest.mark.parametrize("code", INTEGER_CODE, ids=range(len(INTEGER_CODE)))
def test_integer_code_gives_what_it_gives_on_a_computer(replies, code):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(IMPORTS + code, {})
    assert text(replies[code]) == printed.getvalue().strip()


@pytest.mark.parametrize("code", STILL_NARROW)
def test_what_still_has_32_bits_names_overflow(replies, code):
    assert "This is an integer overflow" in text(replies[code])


@pytest.mark.parametrize("code", GRADINGS, ids=range(len(GRADINGS)))
def test_a_right_answer_passes_once_wherever_it_is_graded(replies, code):
    assert markup(replies[code]).count("output-verdict passed") == 1, text(replies[code])
    assert replies[code][-1]["grade"]["passed"]


@pytest.mark.parametrize("name", ["renamed", "from below"])
def test_a_name_that_no_cell_above_sets_is_gone(replies, name):
    assert "NameError" in text(replies[name])


def test_an_edit_that_is_run_again_reaches_the_cells_below(replies):
    assert text(replies["run again"]) == "2"


def test_an_exercise_lends_its_functions_and_nothing_else(replies):
    assert text(replies["lent"]) == "(7, 3)"


def test_a_widget_keeps_its_own_values_and_a_choice_that_is_gone_becomes_the_last(replies):
    assert text(replies["own names"]).endswith("1 2")


def test_only_the_librarys_functions_are_called_and_on_data(replies):
    assert replies["call"] == [{"kind": "returned", "value": pytest.approx(0.5)}]
    assert text(replies["light"]) == "False"
    assert [reply["kind"] for reply in replies["bad argument"]] == ["raised"]
    for name in ("foreign", "imported"):
        assert "is not a function of mlbook" in replies[name][0]["message"]

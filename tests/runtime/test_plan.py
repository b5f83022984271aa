"""Which cells run before the one that the reader asked for."""

import pytest

from mlbook_site.kernel.plan import Planner


def sources(*codes, edited=()):
    return [
        {"name": position, "code": code, "original": "" if position in edited else code}
        for position, code in enumerate(codes)
    ]


def run(planner, cells):
    steps = planner.plan(cells)
    for step in steps:
        planner.record(step, ok=True)
    return [step.source["name"] for step in steps]


@pytest.mark.parametrize(
    ("codes", "expected"),
    [
        (["x = 1", "draw(x)", "print(x)"], [0, 2]),
        (["x = 1", "x = 2", "print(x)"], [1, 2]),
        (["x = 1", "if c: x = 2", "print(x)"], [0, 1, 2]),
        (["x = 1", "x += 1", "print(x)"], [0, 1, 2]),
        (["x = 1", "del x", "x"], [0, 1, 2]),
        (["x = 1", "[x for x in 'ab']", "x"], [0, 2]),
        (["x = 1", "def f(x): return x", "f(2)"], [1, 2]),
        (["x = [1]", "x.append(2)", "x.count(1)", "x"], [0, 1, 3]),
        (["x = [1]", "x[0] = 2", "x"], [0, 1, 2]),
        (["x = [1]", "y = x", "y[0] = 2", "x"], [0, 1, 2, 3]),
        (["x = a()", "y = x[:2].T", "y += 1", "x"], [0, 1, 2, 3]),
        (["x = a()", "np.add(x, 1, out=x)", "x"], [0, 1, 2]),
        (["x = a()", "np.fill_diagonal(x, 0)", "x"], [0, 1, 2]),
        (["x = [1]", "def f(v): v.clear()", "f(x)", "x"], [0, 1, 2, 3]),
        (["def f(): return x", "x = 1", "x = 2", "f()"], [0, 2, 3]),
        (["def f(): return g()", "def g(): return x", "x = 1", "f()"], [0, 1, 2, 3]),
        (["def f():\n global x\n x = 1", "f()", "x"], [0, 1, 2]),
        (["rng = default_rng(0)", "draw(rng)", "rng.normal()"], [0, 1, 2]),
        (["import numpy as np", "np.sum(1)", "np.ones(1)"], [0, 2]),
        (["import numpy as np", "np.random.seed(0)", "np.ones(1)"], [0, 1, 2]),
        (["from math import *", "x = 1", "pi"], [0, 2]),
    ],
)
def test_a_cell_runs_after_just_the_cells_that_it_needs(codes, expected):
    assert run(Planner(), sources(*codes)) == expected


def test_a_cell_above_runs_again_only_when_its_value_is_gone_or_out_of_date():
    planner, cells = Planner(), sources("x = 1", "y = x", "x = 2", "x, y")
    assert run(planner, cells) == [0, 1, 2, 3]
    assert run(planner, cells) == [3]
    assert run(planner, cells[:2]) == [0, 1]
    assert run(planner, cells) == [2, 3]
    assert run(planner, sources("x = 5", "y = x", "x = 2", "x, y")) == [0, 1, 2, 3]


def test_an_edited_cell_above_always_runs_once():
    planner, cells = Planner(), sources("globals()['x'] = 1", "x", edited=[0])
    assert run(planner, cells) == [0, 1]
    assert run(planner, cells) == [1]

import json
import re
from itertools import pairwise

import pytest

from mlbook.formulas.marker import load, mark
from mlbook.formulas.messages import Say
from mlbook.formulas.slips import Slips
from mlbook_site.source.blocks import split_blocks
from mlbook_site.source.derivation import read_derivation
from mlbook_site.typeset.katex import display_math


def derivation(body):
    [block] = split_blocks(f"```{{derivation}} Title\n:name: d\n{body}```", "page.md")
    return read_derivation(block, "page.md")


SHOW = derivation(r"""
goal: Given $\bar x = \frac1n \sum_i x_i$, show that $E[\sum_i (x_i - \bar x)^2] = (n-1)\sigma^2$.
setup: |
  n, faces = rng.integers(2, 5), rng.normal(size=3)
  x = every_sample(faces, n)
symbols:
  n, \mu, \sigma: n, faces.mean(), faces.std()
  x_i, \bar x: Random(x), Random(x.mean(axis=1))
steps:
  - {math: 'E\Big[\sum_i (x_i - \bar x)^2\Big]', why: W.}
  - {math: '= n\sigma^2 - n \cdot \frac{\sigma^2}{n}', why: W.}
  - {math: '= (n - 1)\,\sigma^2', why: W.}
results:
  - math: E[\sum_i (x_i - \bar x)^2] = (n-1)\sigma^2
""")
FIND = derivation(r"""
goal: Find the unit vector $w$ that maximises $w^\top C w$, and the variance along it.
setup: |
  C = np.cov(rng.normal(size=(3, 9)))
  values, directions = np.linalg.eigh(C)
symbols:
  C, w, \lambda: C, rng.normal(size=3), rng.normal()
steps:
  - {math: 'L = w^\top C w - \lambda (w^\top w - 1)', why: W., definition: true}
  - {math: '\nabla_w L = 2Cw - 2\lambda w', why: W.}
  - math: Cw = \lambda w
    why: W.
    symbols:
      w, \lambda: directions[:, -1], values[-1]
results:
  - {math: Cw = \lambda w, using: '\lambda, w'}
  - {math: w^\top C w = \lambda, using: \lambda}
""")
GOAL = r"E[\sum_i (x_i - \bar x)^2] = \sigma^2 (n-1)"
LAGRANGIAN = r"G = w^T C w + \lambda (1 - \|w\|^2)"


def write(derivation, *typed, words=None):
    """The reply to the last line. Those before it must be accepted, and must not finish."""
    for count, line in enumerate(typed):
        request = {"derivation": derivation.for_marker(), "lines": typed[:count], "line": line}
        reply = json.loads(json.dumps(mark(request | {"words": words or {}})))
        assert count == len(typed) - 1 or (reply["accepted"] and not reply["finished"]), reply
    return reply


@pytest.mark.parametrize(
    ("derivation", "route"),
    [
        (
            SHOW,
            [
                r"E[x_i^2] = \sigma^2 + \mu^2",
                r"E[\sum_{i=1}^n (x_i - \bar x)^2]",
                r"= \sum_i E[x_i^2] - n E[\bar x^2]",
                r"= \sigma^2 (n - 1)",
            ],
        ),
        (SHOW, [r"S = \sum (x_i - \bar x)^2", r"E[S] = n\sigma^2 - n Var(\bar x)", GOAL]),
        (FIND, [LAGRANGIAN, r"\nabla_w G = 2(C - λI)w = 0", "Cw = λw", "λ = w^T C w"]),
        (SHOW, [r"E[x_i^2] = \sigma^2 + \mu^2", r"\sum_j E[(x_j - \bar x)^2] = (n-1)\sigma^2"]),
        (SHOW, [r"s^2 = \sum (x_i - \bar x)^2 / (n-1)", r"E[s^2] = \sigma^2", GOAL]),
        (FIND, ["Cw = λw", "λ = w^T C w", r"\nabla_w (w^T C w) = 2Cw"]),
        (SHOW, [r"S = \sum (x_i - \bar x)^2", r"S = \sum x_i^2 - n \bar x^2", r"E[S] = (n-1)σ^2"]),
    ],
)
def test_another_route_finishes(derivation, route):
    reply = write(derivation, *route)
    assert (reply["finished"], reply["message"]) == (True, Say.FINISHED)


@pytest.mark.parametrize(
    ("derivation", "lines", "verdict", "say"),
    [
        (SHOW, [GOAL], "repeats", Say.RESTATES),
        (SHOW, [GOAL.split("=")[0], r"= (n-1) \sigma^2"], "repeats", Say.RESTATES),
        (SHOW, [GOAL.replace("=", "+ 0 = 1 \\cdot")], "repeats", Say.RESTATES),
        (SHOW, [GOAL.replace("=", "-") + " = 0", GOAL], "repeats", Say.RESTATES),
        (SHOW, ["n + n = 2n", GOAL], "repeats", Say.RESTATES),
        (SHOW, [r"\frac1n \sum_i x_i = \bar x"], "repeats", Say.REPEATS),
        (SHOW, [r"E[x_i] = \mu", r"\mu = E\left[x_i\right]"], "repeats", Say.REPEATS),
        (SHOW, [r"n + \mu = (\mu + n)"], "repeats", Say.TRIVIAL),
        (SHOW, ["1 + 1 = 2"], "repeats", Say.TRIVIAL),
        (SHOW, ["= n"], "unreadable", Say.NOTHING_ABOVE),
        (SHOW, [" "], "unreadable", Say.EMPTY),
        (FIND, [LAGRANGIAN], "defines", Say.DEFINES),
        (FIND, [r"w^T C w = \lambda w^T w"], "holds", Say.HOLDS_THERE),
        (FIND, ["Cw = λw", r"w^T C w = \lambda w^T w"], "holds", Say.HOLDS_THERE),
        (FIND, ["Cw = λw", r"y = \lambda", r"w^T C w = y"], "holds", Say.UNEARNED),
        (FIND, ["Cw = λw"], "holds", Say.PART),
        (FIND, ["Cw = λw", "w^T C w = λ"], "holds", Say.UNEARNED),
        (FIND, [r"\|w\| = 1", "Cw = λw", "y = λ", "y = λ"], "holds", Say.HOLDS),
        (FIND, ["Cw = λw", r"w^T C w = λ w^T w \le λ"], "holds", Say.HOLDS_THERE),
        (SHOW, [r"n\sigma = \sigma n", GOAL], "repeats", Say.RESTATES),
        (SHOW, [r"(n-1)\sigma^2 = n\sigma^2 - \sigma^2", GOAL], "repeats", Say.RESTATES),
        (
            SHOW,
            [r"S = \sum_i (x_i - \bar x)^2", r"E[S] = (n-1)\sigma^2", GOAL],
            "repeats",
            Say.RESTATES,
        ),
    ],
)
def test_what_does_not_finish(derivation, lines, verdict, say):
    reply = write(derivation, *lines)
    assert (reply["verdict"], reply["message"], reply["finished"]) == (verdict, say, False)


@pytest.mark.parametrize("line", [r"\lambda := 0", "y = y + 1", "y = 2z, z = 2y", "y = w + 1"])
def test_a_definition_needs_a_new_symbol_and_a_value(line):
    assert not write(FIND, line)["accepted"]


def test_definitions_that_multiply_at_each_line_are_not_all_written_out():
    growing = [f"{new}(t) = " + "+".join([f"{old}(t)"] * 20) for old, new in pairwise("fghmpqrs")]
    assert write(FIND, "f(t) = t", *growing, "Cw = λw")["accepted"]


def test_a_gradient_that_is_right_only_where_it_vanishes_fails_with_its_numbers():
    reply = write(FIND, LAGRANGIAN, r"\nabla_w G = Cw - \lambda w = 0")
    assert (reply["verdict"], reply["span"]) == ("fails", [0, 27])
    assert [each.split(" = ")[0] for each in reply["example"]] == ["C", "w", r"\lambda"]
    display_math(r" \quad ".join(reply["example"]))


def test_false_matrices_are_compared_in_one_entry():
    reply = write(FIND, "C C^{-1} = 0")
    assert re.fullmatch(r".* Entry \((.), \1\) is 1 on the left, 0 on the right.", reply["message"])


def test_shapes_are_named_in_the_readers_language():
    reply = write(FIND, "λ = w C w", words={Say.PRODUCT_SHAPES: "{text}：{left} 乘以 {right}"})
    assert reply["verdict"] == "shapes"
    assert reply["message"] == "w C w：3×1 乘以 3×3"


def test_buttons_hold_the_readers_own_symbols():
    assert write(FIND, LAGRANGIAN)["symbols"] == ["C", "w", r"\lambda", "G"]


def test_a_revealed_line_that_cannot_be_read_is_passed_over():
    request = {"derivation": FIND.for_marker(), "lines": [r"\int w"], "line": "Cw = λw"}
    assert mark(request)["accepted"]


def test_slips_look_natural_and_only_false_ones_are_kept():
    slips = Slips(load(SHOW.function_code()))
    made = {(slip.latex, slip.kind) for slip in slips.candidates() if slip.step == 3}
    assert made == {
        (r"= n\,\sigma^2", Say.SLIP_BY_ONE),
        (r"= (n + 1)\,\sigma^2", Say.SLIP_SIGN),
        (r"= (n - 1)\,\sigma", Say.SLIP_SQUARE),
    }
    proven = slips.proven()
    assert {slip.step for slip in proven} == {2, 3}
    for slip in proven:
        lines = [step.math for step in SHOW.steps[: slip.step - 1]]
        assert write(SHOW, *lines, slip.latex)["verdict"] == "fails"


def test_a_gradient_is_tested_away_from_an_optimum_that_step_1_moves_to():
    parabola = derivation(r"""
goal: Minimise $(x - a)^2$.
setup: a = rng.normal()
symbols:
  a, x: a, rng.normal()
steps:
  - {math: x = a, why: W., symbols: {x: a}}
results:
  - {math: x = a, using: a}
""")
    assert write(parabola, r"\frac{d}{dx} (x - a)^2 = 2(x - a)")["accepted"]
    assert write(parabola, r"\frac{d}{dx} (x - a)^2 = x - a")["verdict"] == "fails"

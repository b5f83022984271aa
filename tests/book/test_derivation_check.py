import re

import pytest

from mlbook_site.directives.derivation import derivation_html
from mlbook_site.errors import BookError
from mlbook_site.source.blocks import split_blocks
from mlbook_site.source.derivation import read_derivation

START = "- {math: x, why: Start., numpy: x}"
SYMBOLS = "symbols: {'x_i, n, a': 'x, 3, x[0]'}"


def read(*steps):
    body = "\n".join(["goal: A goal.", "setup: x = rng.normal(size=3)", "steps:", *steps])
    [block] = split_blocks(f"```{{derivation}} Title\n:name: d\n\n{body}\n```", "page.md")
    return read_derivation(block, "page.md")


def run(*steps):
    exec(read(*steps).check_code(), {})


def printed(*formulas):
    return [f"- {{math: '{formula}', why: W.}}" for formula in formulas]


@pytest.mark.parametrize(
    "step",
    [
        "- {math: = y, why: W., numpy: 2 * x / 2}",
        r"- {math: \le y, why: W., numpy: np.abs(x)}",
        r"- {math: \ge y, why: W., numpy: x - 1}",
    ],
)
def test_a_right_step_holds(step, capsys):
    run(START, step)
    assert capsys.readouterr().out == "Held on 25 random inputs: step 2.\n"


@pytest.mark.parametrize(
    "step",
    [
        "- {math: = y, why: W., numpy: x * 1.000001}",
        "- {math: = y, why: W., numpy: np.abs(x)}",
        "- {math: = y, why: W., numpy: x * np.nan}",
        "- {math: = y, why: W., numpy: 'np.stack([x, x])'}",
        "- {math: = y = z, why: W., numpy: x, equals: -x}",
        "- {math: = y, why: W., numpy: x, holds: x > 0}",
        r"- {math: \le y, why: W., numpy: x - 1}",
        r"- {math: \ge y, why: W., numpy: x + 1}",
    ],
)
def test_a_wrong_step_is_named(step):
    with pytest.raises(AssertionError, match="Step 2 fails"):
        run(START, step)


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        (["- {math: x, why: W.}"], "cannot fail"),
        ([START, "- {math: = y, why: W.}"], "step 2 is one side of a comparison"),
        (["- {math: = y, why: W., numpy: x}"], "no line above it"),
        ([START, "- {math: y, why: W., holds: x == x}"], "step 1 has `numpy` that nothing"),
        ([START, "- {math: = y, numpy: x}"], "step 2 must have"),
        ([START, "- {math: = y, why: W., numpi: x}"], "step 2 must have"),
        ([START, "- {math: = 0, why: W., numpy: 0}"], "single quotes"),
        ([START, "- math: a: b"], "not valid YAML"),
    ],
)
def test_a_derivation_that_would_go_unchecked_is_refused(steps, cause):
    with pytest.raises(BookError, match=f"page.md:1.*{cause}"):
        run(*steps)


MIXED = [
    r"- {math: S = \sum_i x_i, why: W., definition: true}",
    *printed("2S", r"= S + \sum_j x_j"),
    r"- {math: = 2(x_1 + \dots + x_n), why: W., numpy: 2 * x.sum()}",
    *printed(r"\le 2 \sum_i |x_i|"),
    "- {math: a = 2, why: W., symbols: {a: 2}}",
    r"- {math: n \to \infty, why: W., unchecked: It only says what comes next.}",
    SYMBOLS,
]


def test_printed_steps_and_numpy_continue_each_other_and_are_marked_apart(capsys):
    run(*MIXED)
    assert capsys.readouterr().out == "Held on 25 random inputs: steps 3, 4, 5, 6.\n"
    steps = derivation_html(read(*MIXED)).split('<li class="step">')[1:]
    marks = ["".join(re.findall('data-sign="(.)"', step)) for step in steps]
    assert marks == ["", "", "✓", "○", "✓", "✓", ""]


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        (printed("(n - 1) a", "= (n + 7) a"), "Step 2 fails with seed 0"),
        (printed("a + a = 3a = 2a"), "Step 1 fails with seed 0.* in a . a = 3a"),
        (printed("n = 3, a = 0"), "in a = 0"),
        (printed("b = 2a"), r"b has no meaning.*\n    b = 2a\n    \^$"),
        (printed(r"a = a + \dots"), r"cannot read dots.*\n    a = a . .dots\n {12}\^{5}$"),
        (["- {math: a = 0, why: W., definition: true}", *printed("n = 3")], "cannot be defined"),
        ([*printed("a"), "- {math: = b, why: W., numpy: 'x[1]'}"], "Step 2 fails"),
        (["- {math: b, why: W., numpy: 'x[1]'}", *printed("= a")], "Step 2 fails"),
        ([*printed("n = 3"), "results: [{math: a = x_2}]"], "The result fails"),
        ([*printed("n = 3"), "results: [{math: a = x_1, using: n}]"], "must allow the right"),
        (printed("n = 3", "P(a > 0)"), "step 2 claims nothing"),
    ],
)
def test_a_wrong_printed_step_stops_the_build(steps, cause):
    with pytest.raises((AssertionError, BookError), match=cause):
        run(*steps, SYMBOLS)

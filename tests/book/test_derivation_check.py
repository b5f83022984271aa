import pytest

from mlbook_site.errors import BookError
from mlbook_site.source.blocks import split_blocks
from mlbook_site.source.derivation import read_derivation

START = "- {math: x, why: Start., numpy: x}"


def run(*steps):
    body = "\n".join(["goal: A goal.", "setup: x = rng.normal(size=3)", "steps:", *steps])
    [block] = split_blocks(f"```{{derivation}} Title\n:name: d\n\n{body}\n```", "page.md")
    exec(read_derivation(block, "page.md").check_code(), {})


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

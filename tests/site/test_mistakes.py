"""An author's mistake fails the build, and the message says where it is."""

import pytest

from tests.support.scratch import PROSE, ScratchBook, cell, fails_in_one_line, succeeds

HERE = "chapters/tiny/index.md"
PLOT = "import matplotlib.pyplot as plt\nplt.plot([0, 1])\nplt.show()"
WRONG_STEP = r"""
```{derivation} A square
:name: square

goal: Expand it.
setup: a, b = rng.normal(size=2)
steps:
  - {math: (a+b)^2, why: Start., numpy: (a + b) ** 2}
  - {math: = a^2 + b^2, why: Wrong., numpy: a**2 + b**2}
```
"""
ONE_LINE = {
    "stderr": (cell("noisy", "import sys; print('hm', file=sys.stderr)"), f"{HERE}:5: cell noisy"),
    "figure without alt": (cell("plot", PLOT, ":caption: A line."), f"{HERE}:5: cell plot shows"),
    "Sphinx warning": ("\n![A cat](cat.png)\n", f"{HERE}:5:image file not readable"),
    "broken anchor": ("\nSee [it](#nowhere).\n", "chapters/tiny/index.html links to #nowhere"),
    "broken page": ("\nSee [it](../gone/index.md).\n", "links to ../gone/index.html"),
    "heading without id": ("\n## Bare\n", f"{HERE}:5: a heading needs an id"),
    "id used twice": ("\n{#same}\n## One\n" + cell("same", "1"), f"already used at {HERE}:6"),
    "id that the theme uses": ("\n{#mlbook-strings}\n## One\n", "the id 'mlbook-strings' twice"),
    "bad formula": ("\nSo $\\fraq{1}{2}$.\n", f"{HERE}:5: KaTeX cannot read"),
    "bad formula in a box": ("\n```{takeaways}\n- $x^$\n```\n", f"{HERE}:5: KaTeX cannot read"),
    "unknown source": ("\n```{source} mlbook.nope\n```\n", f"{HERE}:5: cannot print the source"),
}


@pytest.mark.parametrize("mistake", ONE_LINE)
def test_mistake_is_named(tmp_path, mistake):
    text, message = ONE_LINE[mistake]
    book = ScratchBook(tmp_path, tiny=PROSE + text)
    assert message in fails_in_one_line(book.build())
    assert not any(book.out.iterdir())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (cell("boom", "1 / 0"), f"{HERE}:5: cell boom failed: ZeroDivisionError"),
        (WRONG_STEP, f"{HERE}:5: cell square-check failed"),
        (cell("two", "x = 2", ":check: assert x == 3"), "cell two: its `:check:` failed"),
    ],
    ids=["failing cell", "wrong step", "failing check"],
)
def test_failing_code_is_named(tmp_path, text, message):
    result = ScratchBook(tmp_path, tiny=PROSE + text).build()
    assert result.returncode == 1
    assert message in result.stderr.splitlines()[0]


def test_a_check_of_the_prose_reaches_no_reader_and_reruns_when_edited(tmp_path):
    checked = cell("two", "x = 2", ":check: |", ":  unseen = x + 1", ":  assert unseen == 3")
    text = PROSE + checked + cell("next", "assert 'un' + 'seen' not in globals()")
    book = ScratchBook(tmp_path, tiny=text)
    succeeds(book.build())
    published = [*book.out.rglob("*.html"), *book.out.rglob("*.ipynb"), *book.out.rglob("*.md")]
    assert not [file for file in published if "unseen" in file.read_text(encoding="utf-8")]
    book.write(HERE, text.replace("== 3", "== 4"))
    assert "its `:check:` failed" in book.build().stderr


def test_a_check_cannot_lean_on_another_cell(tmp_path):
    leaning = WRONG_STEP.replace("a**2 + b**2", "a**2 + two * a * b + b**2")
    result = ScratchBook(tmp_path, tiny=PROSE + cell("first", "two = 2") + leaning).build()
    assert "NameError" in result.stderr.splitlines()[0]


@pytest.mark.slow
@pytest.mark.parametrize("mistake", ["Sphinx warning", "broken anchor", "bad formula"])
def test_a_failure_is_not_cached_away(tmp_path, mistake):
    book = ScratchBook(tmp_path, tiny=PROSE)
    succeeds(book.build())
    good = book.html("tiny")
    book.append(HERE, ONE_LINE[mistake][0])
    assert fails_in_one_line(book.build()) == fails_in_one_line(book.build())
    assert book.html("tiny") == good


@pytest.mark.slow
def test_jupyter_book_builds_the_site_and_fails_on_mistakes(tmp_path):
    book = ScratchBook(tmp_path, tiny=PROSE + cell("answer", "print(6 * 7)"))
    book.out = book.root / "_build" / "html"
    succeeds(book.run("jupyter-book", "build", "."))
    assert ">42" in book.html("tiny")
    assert (book.out / "_static" / "app" / "main.js").is_file()

    mistakes = [ONE_LINE["Sphinx warning"], ONE_LINE["broken anchor"]]
    for text, message in [*mistakes, (cell("boom", "1 / 0"), "cell boom failed")]:
        book.write(HERE, PROSE + text)
        result = book.run("jupyter-book", "build", ".")
        assert result.returncode != 0
        assert message in result.stderr

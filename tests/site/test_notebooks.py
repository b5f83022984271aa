"""A chapter's notebook has its code, and none of the syntax that only the book understands."""

import re
from pathlib import Path

import nbformat
import pytest

from mlbook.exercises import exercises_of
from mlbook_site.exports.notebooks import notebook_of, notebook_text
from mlbook_site.source.book import Book
from mlbook_site.source.page import Page
from mlbook_site.translation.edition import LANGUAGES, translate_page, use_language
from tests.support.scratch import ROOT


@pytest.fixture(autouse=True)
def _back_to_english(book):
    yield
    use_language(book, LANGUAGES[0])


def prose_of(page: Page) -> str:
    return "\n\n".join(c.source for c in notebook_of(page).cells if c.cell_type == "markdown")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("original", Book(ROOT).chapters, ids=lambda chapter: chapter.slug)
def test_notebook_is_plain_and_complete(book, original, language):
    use_language(book, language)
    chapter = translate_page(original, language)
    notebook = nbformat.reads(notebook_text(chapter), as_version=4)
    nbformat.validate(notebook)
    code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    starters = [
        re.sub(r"(?m)^grade\(.*", r"print(\g<0>)", exercise.starter)
        for exercise in exercises_of(original.slug)
    ]
    assert code == [cell.code for cell in original.cells] + starters
    prose = prose_of(chapter)
    assert not re.findall(r"(?m)^```\{.*|^\{[#.].*|^:name:.*|\]\(#.*|\]\([^:)]*\.md.*", prose)
    assert all(step.math in prose for each in chapter.derivations for step in each.steps)
    assert "pip install" in notebook.cells[0].source


def test_a_line_after_the_grading_leaves_the_verdict_shown(book, capsys):
    *_, last = (c for c in notebook_of(book.chapters[0]).cells if c.cell_type == "code")
    exec(f"{last.source}\nmore = 1", {})
    assert "Nothing to grade yet" in capsys.readouterr().out


def test_source_is_expanded_and_only_dead_links_are_dropped():
    text = (
        "# Tiny\n\n{.lead}\nSee [the $x$ sweep](#sweep), [NumPy](https://numpy.org), "
        "`f[0](x)` and $[a](b)$.\n\n```{source} mlbook.auc\n```\n"
    )
    prose = prose_of(Page("chapters/tiny/index", Path("index.md"), text))
    assert "\n\nSee the $x$ sweep, [NumPy](https://numpy.org), `f[0](x)` and $[a](b)$." in prose
    assert "def auc(" in prose

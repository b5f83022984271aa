"""A chapter as a notebook that needs nothing but Jupyter and `mlbook`."""

import json
import re
from collections.abc import Iterator
from typing import Any

from nbformat import NotebookNode, from_dict

from mlbook.exercises import Exercise
from mlbook_site.errors import located
from mlbook_site.source import wording
from mlbook_site.source.blocks import Block
from mlbook_site.source.derivation import Derivation, read_derivation
from mlbook_site.source.library import source_of
from mlbook_site.source.page import Cell, Page
from mlbook_site.source.practice import exercises_of
from mlbook_site.toolbox.catalog import _
from mlbook_site.translation.edition import LANGUAGES

_ATTRIBUTES = re.compile(r"\A\{[#.][^}\n]*\}\n")
# Code and formulas come first in the pattern, so that `a[i](x)` in them is passed over.
_LINK_INTO_BOOK = re.compile(
    r"(`+).*?\1|(\$+).*?\2|\[(?P<words>[^\[\]]+)\]\((?![a-z]+:)[^)\s]*\)", re.DOTALL
)
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def notebook_name(page: Page, language: str) -> str:
    return f"{page.slug}.ipynb" if language == LANGUAGES[0] else f"{page.slug}.{language}.ipynb"


def notebook_text(page: Page) -> str:
    return json.dumps(notebook_of(page), indent=1, ensure_ascii=False) + "\n"


def notebook_of(page: Page) -> NotebookNode:
    """The page in plain Markdown and code cells, without outputs."""
    cells: list[dict[str, Any]] = []
    for piece in _pieces(page):
        if isinstance(piece, Cell):
            cells.append(_code_cell(piece))
            continue
        text = _LINK_INTO_BOOK.sub(lambda found: found["words"] or found[0], piece)
        if cells and cells[-1]["cell_type"] == "markdown" and not text.startswith("#"):
            cells[-1]["source"] += f"\n\n{text}"
        else:
            name = f"text_{len(cells)}"
            cells.append({"cell_type": "markdown", "id": name, "metadata": {}, "source": text})
    metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    notebook: NotebookNode = from_dict(
        {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    )
    return notebook


def _pieces(page: Page) -> Iterator[str | Cell]:
    for block in page.blocks:
        with located(f"{page.origin}:{block.line}"):
            if text := _markdown(block, page):
                yield text
        if block.kind == "heading" and block.options["level"] == 1:
            yield "> " + _(
                "This notebook needs the `mlbook` package, which is not on PyPI. Install it with "
                "`pip install .` in a clone of the book's repository, or with `pip install` and "
                "the path of its wheel. Then run the cells from the top."
            )
        if cell := page.cell_of(block):
            yield cell
            if caption := block.options.get("caption"):
                yield str(caption)
    if exercises := exercises_of(page):
        yield f"## {_('Code it')}"
        for exercise in exercises:
            yield from _exercise(exercise)


def _exercise(exercise: Exercise) -> Iterator[str | Cell]:
    yield f"### {_(exercise.title)}\n\n{_(exercise.statement)}"
    yield Cell(exercise.name, exercise.starter, line=0)
    for number, hint in enumerate(exercise.hints, start=1):
        yield _fold(_("Hint {number}").format(number=number), _(hint))
    yield _fold(_("Solution"), f"```python\n{exercise.solution.rstrip()}\n```")


def _fold(summary: str, body: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>"


def _markdown(block: Block, page: Page) -> str:
    match block.kind:
        case "heading":
            title = _("Myth: {claim}").format(claim=block.title) if block.is_myth else block.title
            return f"{'#' * block.options['level']} {title}"
        case "prose" | "math" | "listing":
            return _ATTRIBUTES.sub("", block.text)
        case "interview" | "predict":
            label, reveal = wording.question_labels(block.kind)
            return f"> **{label}**\n>\n> {block.title}\n\n{_fold(reveal, block.body)}"
        case "takeaways":
            return block.body
        case "source":
            sources = map(source_of, block.title.split())
            return "\n\n".join(f"```python\n# {file}\n{code}\n```" for file, code in sources)
        case "derivation":
            return _derivation(read_derivation(block, page.origin))
        case _:
            return ""


def _derivation(derivation: Derivation) -> str:
    steps = (
        f"**({number})** {step.why}\n\n$$\n{step.math}\n$$"
        for number, step in enumerate(derivation.steps, start=1)
    )
    note = f"{_('The next cell checks these steps.')} {wording.check_note()}"
    return "\n\n".join([f"#### {derivation.title}", derivation.goal, *steps, note])


def _code_cell(cell: Cell) -> dict[str, Any]:
    return {
        "cell_type": "code",
        "id": cell.name,
        "metadata": {"tags": ["skip-execution"]} if cell.skipped else {},
        "source": cell.code,
        "execution_count": None,
        "outputs": [],
    }

"""A chapter as a notebook that needs nothing but Jupyter and `mlbook`."""

import json
import re
from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from textwrap import indent
from typing import Any

from nbformat import NotebookNode, from_dict

from mlbook.exercises import Exercise
from mlbook.exercises.verdict import Say
from mlbook_site.errors import BookError, located
from mlbook_site.source import wording
from mlbook_site.source.blocks import CODE_OR_MATH, IMAGE, Block
from mlbook_site.source.derivation import Derivation, read_derivation
from mlbook_site.source.images import read_image
from mlbook_site.source.kinds import KINDS
from mlbook_site.source.library import source_of
from mlbook_site.source.page import Cell, Page
from mlbook_site.source.practice import exercises_of
from mlbook_site.toolbox.catalog import _, within
from mlbook_site.translation.edition import LANGUAGES

# Code and formulas come first in each pattern, so that `a[i](x)` in them is passed over.
_IMAGE = re.compile(f"{CODE_OR_MATH.pattern}|{IMAGE.pattern}")
_LINK_INTO_BOOK = re.compile(
    rf"{CODE_OR_MATH.pattern}|\[(?P<words>[^\[\]]+)\]\((?![a-z]+:)[^)\s]*\)"
)
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def notebook_name(page: Page, language: str) -> str:
    return f"{page.slug}.ipynb" if language == LANGUAGES[0] else f"{page.slug}.{language}.ipynb"


def notebook_text(page: Page) -> str:
    return json.dumps(notebook_of(page), indent=1, ensure_ascii=False) + "\n"


def notebook_of(page: Page) -> NotebookNode:
    """The page in plain Markdown and code cells, without outputs."""
    with within(page.slug):
        pieces = [*_pieces(iter(page.blocks), page), *_exercises(page)]
    cells: list[dict[str, Any]] = []
    for piece in pieces:
        if isinstance(piece, Cell):
            cells.append(_code_cell(piece))
            continue
        if not cells or cells[-1]["cell_type"] != "markdown" or piece.startswith("#"):
            name = f"text_{len(cells)}"
            cells.append({"cell_type": "markdown", "id": name, "metadata": {}, "source": ""})
        text = _IMAGE.sub(partial(_attach, page, cells[-1]), piece)
        text = _LINK_INTO_BOOK.sub(lambda found: found["words"] or found[0], text)
        cells[-1]["source"] += f"\n\n{text}" if cells[-1]["source"] else text
    metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    notebook: NotebookNode = from_dict(
        {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    )
    return notebook


def _attach(page: Page, cell: dict[str, Any], image: re.Match[str]) -> str:
    if not image["address"]:
        return image[0]
    media_type, data = read_image(page.path.parent / image["address"])
    name = image["address"].replace("/", "-")
    cell.setdefault("attachments", {})[name] = {media_type: data}
    return f"![{image['alt']}](attachment:{name})"


def _pieces(blocks: Iterator[Block], page: Page) -> Iterator[str | Cell]:
    """Up to the end of the page, or of the container that these blocks are in."""
    for block in takewhile(lambda block: block.kind != "end", blocks):
        if KINDS[block.kind].is_container:
            yield from _container(block, list(_pieces(blocks, page)))
            continue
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


def _container(block: Block, pieces: list[str | Cell]) -> list[str | Cell]:
    """A fold or a quote. Neither can hold a cell, so around one it is only a title, as a tab is."""
    title = block.title
    if label := KINDS[block.kind].label:
        title, pieces = _(label), [block.title, *pieces] if block.title else pieces
    texts = [piece for piece in pieces if isinstance(piece, str)]
    if block.kind.startswith("tab-") or texts != pieces:
        return [f"**{title}**", *pieces] if title else pieces
    if block.is_dropdown:
        return [
            _fold(f"\n\n{title}\n\n" if re.search("[$`*<]", title) else title, "\n\n".join(texts))
        ]
    return [indent("\n\n".join([f"**{title}**", *texts]), "> ", lambda _line: True)]


def _exercises(page: Page) -> Iterator[str | Cell]:
    if exercises := exercises_of(page):
        yield f"## {_('Code it')}\n\n{_(Say.DEMANDS.value)}"
        for exercise in exercises:
            yield from _exercise(exercise)


def _exercise(exercise: Exercise) -> Iterator[str | Cell]:
    yield f"### {_(exercise.title)}\n\n{_(exercise.statement)}"
    # Jupyter shows only the last line's value, so a line added below would hide the verdict.
    stub, _newline, grading = exercise.starter.rpartition("\n")
    yield Cell(exercise.name, f"{stub}\nprint({grading})", line=0)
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
        case "prose" | "takeaways":
            return block.body
        case "math":
            return f"$$\n{block.body.strip()}\n$$"
        case "listing" if block.fence:
            return f"```{block.title}\n{block.body}\n```"
        case "listing":
            return block.text.removeprefix(block.markup)
        case "figure" | "image":
            return f"![{block.options['alt']}]({block.title})\n\n{block.body}".strip()
        case "interview" | "predict":
            label, reveal = wording.question_labels(block.kind)
            return f"> **{label}**\n>\n> {block.title}\n\n{_fold(reveal, block.body)}"
        case "source":
            sources = map(source_of, block.title.split())
            return "\n\n".join(f"```python\n# {file}\n{code}\n```" for file, code in sources)
        case "derivation":
            return _derivation(read_derivation(block, page.origin))
        case "front-matter" | "code-cell":
            return ""
    raise BookError(f"a notebook cannot show {{{block.kind}}}")


def _derivation(derivation: Derivation) -> str:
    steps = (
        f"**({number})** {wording.step_mark(step)[0]} {step.why}\n\n$$\n{step.math}\n$$"
        for number, step in enumerate(derivation.steps, start=1)
    )
    note = f"{_('The next cell checks these steps.')} {wording.check_note()}"
    legend = (" ".join(mark) for mark in wording.legend(derivation))
    return "\n\n".join([f"#### {derivation.title}", derivation.goal, *steps, *legend, note])


def _code_cell(cell: Cell) -> dict[str, Any]:
    return {
        "cell_type": "code",
        "id": cell.name,
        "metadata": {"tags": ["skip-execution"]} if cell.skipped else {},
        "source": cell.code,
        "execution_count": None,
        "outputs": [],
    }

"""What every chapter promises its reader. New chapters are found by themselves."""

import re
from pathlib import Path

import pytest

from mlbook_site.source.book import Book

BOOK = Book(Path(__file__).parents[2])

each_chapter = pytest.mark.parametrize("chapter", BOOK.chapters, ids=lambda page: page.slug)


def test_every_chapter_folder_is_in_the_contents():
    folders = {path.parent.name for path in BOOK.root.glob("chapters/*/index.*")}
    assert folders == {chapter.slug for chapter in BOOK.chapters}


@each_chapter
def test_it_has_every_part(chapter):
    kinds = [block.kind for block in chapter.blocks]
    assert kinds[:3] == ["front-matter", "heading", "interview"]
    assert {"derivation", "predict", "takeaways"} <= set(kinds)
    assert {"myth", "followup"} <= {block.options.get("class") for block in chapter.blocks}
    assert kinds.count("predict") >= 2
    imported = re.findall(r"from mlbook.widgets.\w+ import (.+)", chapter.text)
    calls = tuple(f"{name}(" for names in imported for name in names.split(", "))
    lines = [line for cell in chapter.cells for line in cell.code.splitlines()]
    assert sum(line.startswith(calls) for line in lines) >= 2


@each_chapter
def test_each_myth_is_refuted_by_a_cell(chapter):
    unrefuted, myth = set(), None
    for block in chapter.blocks:
        if block.kind == "heading":
            myth = block.title if block.options.get("class") == "myth" else None
            unrefuted.add(myth)
        elif block.kind == "code-cell":
            unrefuted.discard(myth)
    assert not unrefuted - {None}


@each_chapter
def test_no_cell_that_a_reader_edits_asserts(chapter):
    """On changed data it would fail. A check of the prose goes in the cell's `:check:`."""
    cells = [cell for cell in chapter.cells if not cell.standalone]
    assert not [cell.name for cell in cells if re.search(r"(?m)^\s*assert\b", cell.code)]

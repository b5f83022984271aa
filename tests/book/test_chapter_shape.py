"""What every chapter promises its reader. New chapters are found by themselves."""

import json
import re
from pathlib import Path

import pytest

from mlbook_site.source.book import Book

BOOK = Book(Path(__file__).parents[2])
DECIMAL = re.compile(r"(?<![\d.])\d+\.\d+")

each_chapter = pytest.mark.parametrize("chapter", BOOK.chapters, ids=lambda page: page.slug)


def snapshot_text(chapter):
    cells = json.loads(chapter.path.with_name("snapshot.ipynb").read_bytes())["cells"]
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    return json.dumps([outputs, [cell.code for cell in chapter.cells if not cell.standalone]])


def test_every_chapter_folder_is_in_the_contents():
    folders = {path.parent.name for path in BOOK.root.glob("chapters/*/index.md")}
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
def test_each_decimal_in_the_prose_comes_from_a_cell(chapter):
    """To two places or more: a number such as 0.5 is usually a choice, not a result."""
    computed = {float(number) for number in re.findall(r"\d+\.?\d*", snapshot_text(chapter))}
    prose = [b.text for b in chapter.blocks if b.kind not in ("code-cell", "derivation", "listing")]
    unsupported = {
        number
        for number in DECIMAL.findall("\n".join(prose))
        if (places := len(number.split(".")[1])) >= 2
        and not any(abs(value - float(number)) <= 0.51 * 10**-places for value in computed)
    }
    assert not unsupported

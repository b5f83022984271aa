"""A result in the prose is printed by a cell of its own section, or asserted by a `:check:`."""

import ast
import json
import re
from dataclasses import replace

import pytest

from tests.chapters import SLUGS

NUMBER = re.compile(r"(?<![\w.])(\d{1,3}(?:,\d{3})+|\d+)(?:\.(\d+))?")
CODE_OR_YEAR = re.compile(r"`[^`\n]+`|(?<![\d.,])(?:19|20)\d\d(?![\d.]\d)\b")
NOT_PROSE = ("front-matter", "code-cell", "derivation", "listing")
SUMMARIES = ("interview", "takeaways")


def results_in(text):
    """Each with its decimal places. A short or round number, such as 0.5 or 1000, is a choice."""
    for whole, fraction in NUMBER.findall(CODE_OR_YEAR.sub("", text)):
        digits = whole.replace(",", "")
        if len(fraction) >= 2 or len((digits + fraction).strip("0")) >= 3:
            yield float(f"{digits}.{fraction}"), len(fraction)


def printed_by(chapter):
    cells = json.loads(chapter.path.with_name("snapshot.ipynb").read_bytes())["cells"]
    return {
        cell["id"]: "".join(line for output in cell["outputs"] for line in output.get("text", ()))
        for cell in cells
    }


def evidence_of(cell, printed):
    """What the cell prints, and the numbers in the comparisons that its check asserts."""
    asserts = [node for node in ast.walk(ast.parse(cell.check)) if isinstance(node, ast.Assert)]
    text = " ".join([printed[cell.name], *(ast.unparse(node.test) for node in asserts)])
    return {float(f"{whole.replace(',', '')}.{rest}") for whole, rest in NUMBER.findall(text)}


def unsupported(chapter):
    """A section with no cell of its own leans on the next one. A summary may repeat the prose."""
    printed, sections, found, proved = printed_by(chapter), [[]], [], set()
    for block in chapter.blocks:
        has_cell = any(earlier.kind == "code-cell" for earlier in sections[-1])
        if block.kind == "heading" and has_cell:
            sections.append([])
        sections[-1].append(block)
    for blocks in sections:
        cells = [chapter.cell_of(block) for block in blocks if block.kind == "code-cell"]
        evidence = {value for cell in cells for value in evidence_of(cell, printed)}
        for block in blocks:
            text = block.options.get("caption", "") if block.kind in NOT_PROSE else block.text
            for number, places in results_in(str(text)):
                if any(abs(value - number) <= 0.51 * 10**-places for value in evidence):
                    proved.add(number)
                else:
                    found.append((block, number))
    return [
        f"line {block.line}: {number:g}"
        for block, number in found
        if not (block.kind in SUMMARIES and number in proved)
    ]


@pytest.mark.parametrize("slug", SLUGS)
def test_each_result_in_the_prose_is_computed_nearby(book, slug):
    assert unsupported(book.page(f"chapters/{slug}/index")) == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("has $p = 0.034$", "has $p = 0.043$"),
        ("has $p = 0.034$", "has $p = 0.04$"),
        ("so $p = 0.19$", "so $p = 0.75$"),
        ("Of the 126 labellings", "Of the 109 labellings"),
    ],
    ids=["nowhere", "only in code", "printed in another section", "a whole number"],
)
def test_a_wrong_number_is_caught(book, right, wrong):
    chapter = book.page("chapters/auc-mann-whitney/index")
    assert right in chapter.text
    assert len(unsupported(replace(chapter, text=chapter.text.replace(right, wrong)))) == 1

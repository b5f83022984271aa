"""A chapter's `snapshot.ipynb`: its cells and the text that they print."""

import json
from pathlib import Path
from typing import Any

from mlbook_site.errors import BookError
from mlbook_site.execution.results import CellResult, Results, is_picture
from mlbook_site.source.page import Cell, Page
from mlbook_site.toolbox.files import write_if_changed

_SETUP = Cell(
    "snapshot-setup",
    "# Written by `mlbook snapshot` from index.md.\n"
    "from mlbook_site.execution.kernel_setup import show_text_only\n\nshow_text_only()",
    line=0,
)


def write_snapshot(chapter: Page, results: Results) -> bool:
    """Return whether the snapshot changed."""
    text = json.dumps(_notebook(chapter, results), indent=1, ensure_ascii=False, sort_keys=True)
    return write_if_changed(_path(chapter), text + "\n")


def require_current(chapter: Page) -> None:
    """Fail unless the snapshot holds exactly the chapter's cells. nbval compares the outputs."""
    path, advice = _path(chapter), f"run `mlbook snapshot {chapter.slug}`"
    if not path.is_file():
        raise BookError(f"{chapter.origin} has no snapshot: {advice}")
    recorded = [{**cell, "outputs": []} for cell in json.loads(path.read_bytes())["cells"]]
    if recorded != _notebook(chapter, {})["cells"]:
        raise BookError(f"the cells of {chapter.origin} have drifted from its snapshot: {advice}")


def _path(chapter: Page) -> Path:
    return chapter.path.with_name("snapshot.ipynb")


def _notebook(chapter: Page, results: Results) -> dict[str, Any]:
    return {
        "cells": [_cell(c, results.get(c.name, CellResult())) for c in (_SETUP, *chapter.cells)],
        "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def _cell(cell: Cell, result: CellResult) -> dict[str, Any]:
    return {
        "cell_type": "code",
        "id": cell.name,
        "execution_count": 1,  # nbval does not compare a cell that has no count
        "metadata": {"tags": ["nbval-skip"]} if cell.skipped else {},
        "source": cell.code.splitlines(keepends=True),
        "outputs": [_text_of(output) for output in result.outputs if not is_picture(output)],
    }


def _text_of(output: dict[str, Any]) -> dict[str, Any]:
    if output["output_type"] == "stream":
        return {**output, "text": output["text"].splitlines(keepends=True)}
    count = {"execution_count": 1} if "execution_count" in output else {}
    text = output["data"]["text/plain"].splitlines(keepends=True)
    return {**output, **count, "data": {"text/plain": text}, "metadata": {}}

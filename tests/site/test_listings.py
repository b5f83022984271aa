"""The build does not run plain `python` listings, because they may import scikit-learn."""

import json
import os
import subprocess
import sys

import pytest

from mlbook_site.source.book import Book
from tests.support.scratch import ROOT, succeeds

# A listing gets a copy of the names, since the cells below it are run without it.
RUNNER = """
import json, sys
names = {"__name__": "__main__"}
for where, is_listing, code in json.load(sys.stdin):
    exec(compile(code, where, "exec"), dict(names) if is_listing else names)
"""


def is_listing(block) -> bool:
    return block.kind == "listing" and block.text.startswith("```python\n")


PAGES = [page for page in Book(ROOT).pages if any(map(is_listing, page.blocks))]


@pytest.mark.slow
@pytest.mark.parametrize("source", PAGES, ids=lambda page: page.slug)
def test_listings_run_after_the_cells_above_them(source, tmp_path):
    listings = [(block.line, True, block.body) for block in source.blocks if is_listing(block)]
    cells = [
        (cell.line, False, cell.code)
        for cell in source.cells
        if cell.line < listings[-1][0] and not (cell.standalone or cell.skipped)
    ]
    pieces = [(f"{source.origin}:{line}", *rest) for line, *rest in sorted(listings + cells)]
    succeeds(
        subprocess.run(
            [sys.executable, "-c", RUNNER],
            input=json.dumps(pieces),
            cwd=tmp_path,
            env={**os.environ, "MPLBACKEND": "agg"},
            capture_output=True,
            text=True,
        )
    )

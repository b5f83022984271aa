"""What each page's cells show, from the cache unless something that they used has changed."""

import json
import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from mlbook_site.build.cache import digest, digest_files, source_files, write_whole
from mlbook_site.build.location import library_folder, work_folder
from mlbook_site.outputs.render import WIDGET
from mlbook_site.source.book import Book
from mlbook_site.source.page import Page


@dataclass(frozen=True)
class CellResult:
    outputs: list[dict[str, Any]] = field(default_factory=list)  # in nbformat's form
    widgets: dict[str, dict[str, Any]] = field(default_factory=dict)  # model id: state

    @property
    def shows_picture(self) -> bool:
        return any(is_picture(output) for output in self.outputs)


Results = dict[str, CellResult]


def is_picture(output: dict[str, Any]) -> bool:
    return any(kind == WIDGET or kind.startswith("image/") for kind in output.get("data", ()))


@cache
def environment() -> str:
    """A key for what, besides the book, decides a cell's outputs."""
    packages = [version(name) for name in ("numpy", "matplotlib", "ipywidgets", "ipython")]
    runner = [Path(__file__).with_name(name) for name in ("kernel.py", "kernel_setup.py")]
    return digest(sys.version, *packages, digest_files(runner))


def execute_pages(book: Book, pages: Sequence[Page]) -> list[Results]:
    """Each page's results by cell name. Pages that must run do so side by side."""
    folder = library_folder()
    # Read before anything runs: a file saved meanwhile must not be taken for the one that ran.
    library = {
        file.relative_to(folder).as_posix(): digest(file.read_bytes())
        for file in source_files(folder)
    }
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(lambda page: _execute(book, page, library), pages))


def _execute(book: Book, page: Page, library: dict[str, str]) -> Results:
    cells = [cell for cell in page.cells if not cell.skipped]
    if not cells:
        return {}
    key = digest(environment(), json.dumps([(c.name, c.code, c.standalone) for c in cells]))
    path = work_folder(book.root) / "executed" / f"{page.docname}.json"
    if path.is_file():
        entry = json.loads(path.read_bytes())
        if entry["key"] == key and entry["used"].items() <= library.items():
            return {name: CellResult(**result) for name, result in entry["results"].items()}

    from mlbook_site.build.kernel import run_cells  # slow to import, and a prose edit needs none

    print(f"Running the cells of {page.slug}\n", end="", flush=True)
    results, loaded = run_cells(cells, page.origin, book.root)
    entry = {
        "key": key,
        "used": {name: library[name] for name in loaded if name in library},
        "results": {name: asdict(result) for name, result in results.items()},
    }
    write_whole(path, json.dumps(entry))
    return results

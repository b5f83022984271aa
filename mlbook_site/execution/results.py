"""What each page's cells show, from the cache unless something that they used has changed."""

import json
import os
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from mlbook_site.outputs.render import WIDGET
from mlbook_site.source.book import Book
from mlbook_site.source.derivation import Derivation
from mlbook_site.source.page import Cell, Page
from mlbook_site.toolbox.cache import digest, digest_files, version_of, versions_in, write_whole
from mlbook_site.toolbox.location import library_folder, work_folder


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


def slips_cell(derivation: Derivation) -> Cell:
    """No reader sees this one. It runs and is cached with the page's cells."""
    return Cell(f"{derivation.name}-slips", derivation.slips_code(), line=0, standalone=True)


def execute_pages(book: Book, pages: Sequence[Page]) -> list[Results]:
    """Each page's results by cell name. Pages that must run do so side by side."""
    # Read before anything runs: a file saved meanwhile must not be taken for the one that ran.
    library = versions_in(library_folder())
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(lambda page: _execute(book, page, library), pages))


def record_of(book: Book, page: Page) -> Path:
    """The file of a page's results. It changes only when some of its cells run."""
    return work_folder(book.root) / "executed" / f"{page.docname}.json"


def _execute(book: Book, page: Page, library: dict[str, str]) -> Results:
    cells = [cell for cell in page.cells if not cell.skipped]
    cells += [slips_cell(each) for each in page.derivations if each.symbols]
    keys = _keys(cells)
    path = record_of(book, page)
    used, kept = recall(path, library)
    if waiting := [cell for cell in cells if keys[cell.name] not in kept]:
        from mlbook_site.execution.kernel import run_cells  # slow to import, and prose needs none

        print(f"Running the cells of {page.slug}\n", end="", flush=True)
        results, loaded = run_cells(waiting, page.origin, book.root)
        kept = {key: kept[key] for key in keys.values() if key in kept}
        used = (used if kept else {}) | {name: library[name] for name in loaded if name in library}
        kept |= {keys[name]: asdict(result) for name, result in results.items()}
        write_whole(path, json.dumps({"used": used, "results": kept}))
    return {name: CellResult(**kept[key]) for name, key in keys.items()}


def _keys(cells: list[Cell]) -> dict[str, str]:
    """A derivation's check depends on its own code alone. The other cells run again together."""
    together = digest(*(f"{c.name}\n{c.code}\n{c.check}" for c in cells if not c.standalone))
    return {
        cell.name: digest(environment(), cell.name, cell.code if cell.standalone else together)
        for cell in cells
    }


def recall(path: Path, library: dict[str, str]) -> tuple[dict[str, str], dict[str, Any]]:
    """The library's files that a run used, and its results, if those files are unchanged."""
    if version := version_of(path):
        entry = _read(path, version)
        if entry["used"].items() <= library.items():
            return entry["used"], entry["results"]
    return {}, {}


@lru_cache(maxsize=256)  # each holds a page's figures
def _read(path: Path, _version: str) -> Any:
    return json.loads(path.read_bytes())

"""A process for each edition, so that they are written side by side.

A process is kept for the next build, with all that it has parsed and typeset, until the code that
it runs is edited.
"""

import multiprocessing
import os
import re
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache
from multiprocessing.context import BaseContext

from mlbook_site.errors import BookError
from mlbook_site.execution import fingerprints
from mlbook_site.source.book import Book
from mlbook_site.toolbox.cache import versions_in
from mlbook_site.toolbox.location import imported_library, library_folder
from mlbook_site.translation.edition import LANGUAGES


def load_sphinx() -> BaseContext:
    """Start loading Sphinx in the background, in the process that builders are forked from."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload(["mlbook_site.build.preload"])
    forkserver.ensure_running()
    return multiprocessing.get_context("forkserver")


def for_each_edition(
    book: Book, wanted: tuple[str, ...], job: Callable[..., None], *arguments: object
) -> None:
    """Run `job(language, *arguments)` in the process of each `wanted` language, and wait."""
    builders = builders_for(book)
    try:
        jobs = [builders[language].submit(job, language, *arguments) for language in wanted]
        errors = [each.exception() for each in jobs]  # none may still be writing afterwards
        if first := next(filter(None, errors), None):
            raise first
    except BrokenProcessPool:
        _builders.cache_clear()
        raise BookError("a process of the build ended before its work was done") from None


def builders_for(book: Book) -> dict[str, Executor]:
    frame, library = fingerprints.of_frame(book), versions_in(library_folder())
    builders, known = _builders(frame)
    if known and known != library and _have_used(builders, known, library):
        _builders.cache_clear()
        builders, known = _builders(frame)
    known.update(library)
    return builders


@lru_cache(maxsize=1)
def _builders(_frame: str) -> tuple[dict[str, Executor], dict[str, str]]:
    """The processes, and the versions of the library's files that they may have loaded."""
    return {name: ProcessPoolExecutor(1, load_sphinx(), _end_with_parent) for name in LANGUAGES}, {}


def _have_used(builders: dict[str, Executor], old: dict[str, str], new: dict[str, str]) -> bool:
    """False only for edits to modules that no builder has imported, such as a chapter's figures."""
    edited = {name for name, _version in old.items() ^ new.items()}
    if old.keys() != new.keys() or any(not re.search(r"(?<!__)\.py$", name) for name in edited):
        return True
    try:
        return any(edited & each.submit(imported_library).result() for each in builders.values())
    except BrokenProcessPool:
        return True


def _end_with_parent() -> None:
    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C, without a traceback
    threading.Thread(target=watch, daemon=True).start()

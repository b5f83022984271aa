"""Builds the editions side by side, each in a process of its own.

A process is kept for the next build, with all that it has parsed and typeset, until the code that
it runs is edited.
"""

import io
import multiprocessing
import os
import signal
import threading
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache
from importlib import import_module
from multiprocessing.context import BaseContext
from pathlib import Path

from mlbook_site.build import fingerprints
from mlbook_site.errors import BookError
from mlbook_site.source.book import Book
from mlbook_site.translation.edition import LANGUAGES, translate_page


def load_sphinx() -> BaseContext:
    """Start loading Sphinx in the background, in the process that builders are forked from."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload(["mlbook_site.build.preload"])
    forkserver.ensure_running()
    return multiprocessing.get_context("forkserver")


def read_ahead(book: Book) -> None:
    """Have each builder load its code and parse the book now, and not at the first edit."""
    for language, builder in _builders_for(book).items():
        builder.submit(_read, book.root, language)  # a mistake is for the build to report


def build_editions(
    book: Book, wanted: tuple[str, ...], languages: tuple[str, ...], site: Path, doctrees: Path
) -> None:
    """Write the `wanted` editions of a site that has these `languages`."""
    builders = _builders_for(book)
    try:
        builds = [
            builders[name].submit(_build, book.root, book.only, name, languages, site, doctrees)
            for name in wanted
        ]
        errors = [build.exception() for build in builds]  # none may still be writing afterwards
        if first := next(filter(None, errors), None):
            raise first
    except BrokenProcessPool:
        _builders.cache_clear()
        raise BookError("the process that writes the pages was killed: build again") from None


def _builders_for(book: Book) -> dict[str, Executor]:
    return _builders(fingerprints.of_frame(book), fingerprints.of_library())


@lru_cache(maxsize=1)
def _builders(*_code: str) -> dict[str, Executor]:
    return {name: ProcessPoolExecutor(1, load_sphinx(), _end_with_parent) for name in LANGUAGES}


def _end_with_parent() -> None:
    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C, without a traceback
    threading.Thread(target=watch, daemon=True).start()


def _read(root: Path, language: str) -> None:
    from mlbook_site.build.extension import EXTENSIONS

    for name in EXTENSIONS:
        import_module(name)
    for page in Book(root).pages:
        _ = page.cells, translate_page(page, language).cells


def _build(
    root: Path,
    only: tuple[str, ...],
    language: str,
    languages: tuple[str, ...],
    site: Path,
    doctrees: Path,
) -> None:
    from jupyter_book.config import get_final_config
    from sphinx.application import Sphinx
    from sphinx.errors import ExtensionError, SphinxWarning
    from sphinx.util.docutils import docutils_namespace, patch_docutils

    from mlbook_site.build.context import edition_prefix

    ours = {
        "mlbook_language": language,
        "mlbook_languages": list(languages),
        "mlbook_only": list(only),
        "mlbook_standalone": False,
        "latex_individualpages": False,
    }
    config, _latex = get_final_config(user_yaml=root / "_config.yml", cli_config=ours)
    out = site / edition_prefix(language)
    try:
        with patch_docutils(None), docutils_namespace():
            Sphinx(
                root, None, out, doctrees / language, "html", config, None, io.StringIO()
            ).build()
    except SphinxWarning as warning:
        raise BookError(str(warning).removeprefix(f"{root}/")) from None
    except ExtensionError as error:
        if isinstance(error.orig_exc, BookError | OSError):
            raise error.orig_exc from None
        raise

"""Puts the page's Python in `runtime/` at the site's root, for every edition to share."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from mlbook_site.context import edition_of
from mlbook_site.runtime.book_code import book_code
from mlbook_site.runtime.interpreter import interpreter
from mlbook_site.source.book import Book
from mlbook_site.toolbox.files import copy_if_changed, files_in
from mlbook_site.translation.edition import LANGUAGES, kernel_strings

FOLDER = "runtime"
_NAMED = re.compile(rb'(?<=<meta name="mlbook-runtime" content=")[^"]+')


def setup(app: Sphinx) -> None:
    app.connect("env-updated", _rename_the_manifest)
    app.connect("html-page-context", _name_the_manifest)
    app.connect("build-finished", _write)


def runtime_files(book: Book) -> dict[str, Path]:
    """Every runtime and data file: its path from the site's root, and its copy in the cache.

    All but `licences.txt` are named after their content, and so can be cached for ever.
    """
    python = interpreter()
    code = book_code(python, {language: kernel_strings(book, language) for language in LANGUAGES})
    files = [*(python / "site").iterdir(), *code.iterdir()]
    return {f"{FOLDER}/{file.name}": file for file in sorted(files)}


@lru_cache(maxsize=1)
def _files(app: Sphinx) -> dict[str, Path]:
    return runtime_files(edition_of(app).book)


def _manifest(app: Sphinx) -> str:
    return next(path for path in _files(app) if path.startswith(f"{FOLDER}/manifest-"))


def _rename_the_manifest(app: Sphinx, _environment: object) -> None:
    """After an edit to the library, this is all that changes in a page that does not use it."""
    stamp, edition = Path(app.doctreedir) / "runtime-manifest", edition_of(app)
    if stamp.is_file() and stamp.read_text(encoding="utf-8") == _manifest(app):
        return
    stamp.unlink(missing_ok=True)
    for file in filter(Path.is_file, (edition.out / f"{p.docname}.html" for p in edition.pages)):
        file.write_bytes(_NAMED.sub(_manifest(app).encode(), file.read_bytes(), count=1))
    stamp.write_text(_manifest(app), encoding="utf-8")


def _name_the_manifest(
    app: Sphinx, _page: str, _template: str, context: dict[str, Any], _tree: object
) -> None:
    # A page names the one manifest it was built with, so two editions' files never mix.
    tag = f'<meta name="mlbook-runtime" content="{_manifest(app)}">'
    context["metatags"] = context.get("metatags", "") + tag


def _write(app: Sphinx, error: Exception | None) -> None:
    if error is not None:
        return
    edition = edition_of(app)
    if edition.is_root:
        for path, file in _files(app).items():
            copy_if_changed(file, edition.site / path)
        for name in files_in(edition.site / FOLDER):
            if f"{FOLDER}/{name}" not in _files(app):
                (edition.site / FOLDER / name).unlink()

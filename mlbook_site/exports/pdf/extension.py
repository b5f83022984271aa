"""Puts an edition's PDFs in the site, and links to them from its first page and its cheat sheet."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from mlbook_site.context import edition_of
from mlbook_site.exports.pdf.stored import CHEAT_SHEET, book_name, sheet_name, stored_pdfs
from mlbook_site.toolbox.catalog import _
from mlbook_site.toolbox.files import copy_if_changed

LINKING_PAGES = ("index", CHEAT_SHEET)


def setup(app: Sphinx) -> None:
    app.connect("env-updated", _pages_with_old_links)
    app.connect("html-page-context", _link, priority=600)
    app.connect("build-finished", _copy)


def _labels(app: Sphinx) -> dict[str, str]:
    language = edition_of(app).language
    return {
        book_name(language): _("The book as a PDF"),
        sheet_name(language): _("The cheat sheet as a PDF"),
    }


@lru_cache(maxsize=1)
def _offered(app: Sphinx) -> dict[str, Path]:
    stored = stored_pdfs(edition_of(app).book)
    return {name: stored[name] for name in _labels(app) if name in stored}


def _pages_with_old_links(app: Sphinx, _environment: object) -> list[str]:
    if _offered(app) or any(edition_of(app).out.glob("*.pdf")):
        return [docname for docname in LINKING_PAGES if docname in app.env.found_docs]
    return []


def _link(app: Sphinx, docname: str, _name: str, context: dict[str, Any], _tree: Any) -> None:
    if docname in LINKING_PAGES and _offered(app):
        context["pdf_links"] = [(name, _labels(app)[name]) for name in _offered(app)]


def _copy(app: Sphinx, error: Exception | None) -> None:
    if error is None:
        out = edition_of(app).out
        for name in _labels(app):
            if name in _offered(app):
                copy_if_changed(_offered(app)[name], out / name)
            else:
                (out / name).unlink(missing_ok=True)

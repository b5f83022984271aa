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


@lru_cache(maxsize=1)
def _offered(app: Sphinx) -> dict[str, Path]:
    edition = edition_of(app)
    stored = stored_pdfs(edition.book).items()
    return {name: file for name, file in stored if name.endswith(f"-{edition.language}.pdf")}


def _pages_with_old_links(app: Sphinx, _environment: object) -> list[str]:
    if _offered(app) or any(edition_of(app).out.glob("*.pdf")):
        return [docname for docname in LINKING_PAGES if docname in app.env.found_docs]
    return []


def _link(app: Sphinx, docname: str, _name: str, context: dict[str, Any], _tree: Any) -> None:
    if docname in LINKING_PAGES and _offered(app):
        edition = edition_of(app)
        kinds = {book_name: _("Full text"), sheet_name: _("Cheat sheet")}
        context["pdf_links"] = {
            _(part.caption) if part else _("The whole book"): [
                (name, label)
                for name_of, label in kinds.items()
                if (name := name_of(edition.language, part)) in _offered(app)
            ]
            for part in [None, *edition.book.parts]
        }


def _copy(app: Sphinx, error: Exception | None) -> None:
    if error is None:
        out = edition_of(app).out
        for name, file in _offered(app).items():
            copy_if_changed(file, out / name)
        for file in set(out.glob("*.pdf")) - {out / name for name in _offered(app)}:
            file.unlink()

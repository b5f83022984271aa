"""Writes an edition's `search.json`, taking the text afresh only from pages that were rebuilt."""

import json
from pathlib import Path

from sphinx.application import Sphinx

from mlbook_site.context import edition_of
from mlbook_site.exports.search.entries import questions_of, sections_of
from mlbook_site.source.terms import entries_of
from mlbook_site.study.material import material_of
from mlbook_site.toolbox.files import write_if_changed


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _keep_page)
    app.connect("build-finished", _join_pages)


def _kept(app: Sphinx, docname: str) -> Path:
    return Path(app.doctreedir) / "search" / f"{docname}.json"


def _keep_page(app: Sphinx, docname: str, *_rendering: object) -> None:
    edition = edition_of(app)
    page = edition.page(docname)
    cards = material_of(app).cards_of(page)
    english = edition.book.page(docname)
    entries = [*sections_of(page, english, cards), *questions_of(page, cards)]
    record = {
        "path": f"{docname}.html",
        "title": entries[0].title,
        "isChapter": page.is_chapter,
        "glossary": [(t["section"], f"{t['term']} {t['zh']}") for t in entries_of(page, "term")],
        "entries": [vars(entry) for entry in entries],
    }
    write_if_changed(_kept(app, docname), json.dumps(record, ensure_ascii=False))


def _join_pages(app: Sphinx, error: Exception | None) -> None:
    if error is None:
        edition = edition_of(app)
        pages = b",\n".join(_kept(app, page.docname).read_bytes() for page in edition.book.pages)
        write_if_changed(edition.out / "search.json", b"[" + pages + b"]")

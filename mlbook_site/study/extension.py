"""Appends a Practice section to each chapter, and writes the study data and the Anki deck."""

from sphinx.application import Sphinx

from mlbook_site.errors import located
from mlbook_site.source.practice import drills_of, exercises_of
from mlbook_site.study.anki import cached_deck
from mlbook_site.study.data import write_catalog, write_chapter
from mlbook_site.study.directives import DIRECTIVES
from mlbook_site.study.material import material_of
from mlbook_site.toolbox.catalog import _, within
from mlbook_site.toolbox.files import copy_if_changed


def setup(app: Sphinx) -> None:
    for name, directive in DIRECTIVES.items():
        app.add_directive(name, directive)
    app.connect("source-read", _append_practice, priority=600)
    app.connect("doctree-read", _write_chapter_data)
    app.connect("build-finished", _write_book_data)


def _append_practice(app: Sphinx, docname: str, source: list[str]) -> None:
    material = material_of(app)
    page = material.edition.page(docname)
    if not page.is_chapter:
        return
    offered = [
        ("checks", _("Quick checks"), material.checks_of(page)),
        ("drills", _("By hand"), drills_of(page)),
        ("exercises", _("Code it"), exercises_of(page)),
        ("cards", _("Interview questions"), material.cards_of(page)),
    ]
    sections = [
        f"{{#{page.slug}-practice-{kind}}}\n### {title}\n\n```{{chapter-{kind}}}\n```"
        for kind, title, entries in offered
        if entries
    ]
    if sections:
        heading = f"{{#{page.slug}-practice}}\n## {_('Practice')}"
        source[0] = "\n\n".join([source[0], heading, *sections]) + "\n"


def _write_chapter_data(app: Sphinx, _doctree: object) -> None:
    """Sphinx reads a chapter only when it is out of date, and then so is its data."""
    material = material_of(app)
    page = material.edition.page(app.env.docname)
    if page.is_chapter:
        with located(page.origin), within(page.slug):
            write_chapter(page, material)


def _write_book_data(app: Sphinx, error: Exception | None) -> None:
    if error:
        return
    material = material_of(app)
    edition = material.edition
    write_catalog(material)
    titles = {chapter.slug: chapter.title for chapter in edition.chapters}
    deck = cached_deck(material.cards.values(), titles, edition.language)
    copy_if_changed(deck, edition.out / "study" / deck.name)

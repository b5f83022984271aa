"""Tells Sphinx which pages to read again. It knows only about each page's own file."""

import json
import re
from functools import lru_cache
from pathlib import Path

from sphinx.application import Sphinx

from mlbook_site.context import edition_of
from mlbook_site.execution import fingerprints
from mlbook_site.source.kinds import KINDS
from mlbook_site.source.page import Page
from mlbook_site.study.material import Material, material_of
from mlbook_site.toolbox.cache import digest
from mlbook_site.translation.edition import kernel_strings, page_strings

_LINKED_ID = re.compile(r"\]\(#([\w-]+)\)")


def setup(app: Sphinx) -> None:
    app.connect("env-get-outdated", _outdated)
    app.connect("build-finished", _remember, priority=800)


@lru_cache(maxsize=1)
def _keys(app: Sphinx) -> dict[str, str]:
    edition = edition_of(app)
    book = edition.book
    titles = [page.title for page in edition.pages]
    # A label translated beside one chapter may be drawn in any other.
    strings = json.dumps([of(book, edition.language) for of in (page_strings, kernel_strings)])
    shared = digest(fingerprints.of_frame(book), fingerprints.of_library(), strings, *titles)
    material = material_of(app)

    def key(page: Page) -> str:
        texts = [page.text, *_borrowed(page, material)]
        linked = (material.homes.get(name) for text in texts for name in _LINKED_ID.findall(text))
        targets = [target.docname if target else "" for target in linked]
        return digest(shared, fingerprints.of_page(book, book.page(page.docname)), *texts, *targets)

    return {page.docname: key(page) for page in edition.pages}


def _borrowed(page: Page, material: Material) -> list[str]:
    """What a page shows that may be written elsewhere."""
    if page.is_chapter:
        return [text for card in material.cards_of(page) for text in material.shown_by(card)]
    if not any(KINDS[block.kind].gathers for block in page.blocks):
        return []
    chapters, cards = material.edition.chapters, material.cards.values()
    return [
        *(f"{chapter.slug} {block.text}" for chapter in chapters for block in chapter.excerpts),
        *(f"{c.slug} {each.name} {each.title}" for c in chapters for each in c.derivations),
        *(f"{card.chapter.slug} {card.id} {card.difficulty} {card.question}" for card in cards),
    ]


def _record(app: Sphinx) -> Path:
    return Path(app.doctreedir) / "fingerprints.json"


def _outdated(app: Sphinx, *_known_changes: object) -> list[str]:
    record = _record(app)
    built = json.loads(record.read_bytes()) if record.is_file() else {}
    current = {name: key for name, key in _keys(app).items() if built.get(name) == key}
    # A page counts as built only once a whole build has succeeded.
    record.write_text(json.dumps(current), encoding="utf-8")
    return [name for name in _keys(app) if name not in current]


def _remember(app: Sphinx, error: Exception | None) -> None:
    if error is None:
        _record(app).write_text(json.dumps(_keys(app)), encoding="utf-8")

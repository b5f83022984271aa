"""Tells Sphinx which pages to read again. It knows only about each page's own file."""

import json
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from sphinx.application import Sphinx

from mlbook_site.errors import located
from mlbook_site.execution import fingerprints
from mlbook_site.execution.results import record_of
from mlbook_site.source.kinds import KINDS
from mlbook_site.source.library import source_of
from mlbook_site.source.page import Page
from mlbook_site.source.practice import drills_of, exercises_of, pool_of
from mlbook_site.study.material import Material, material_of
from mlbook_site.toolbox.cache import digest, version_of, versions_in
from mlbook_site.toolbox.location import library_folder

_LINKED_ID = re.compile(r"\]\(#([\w-]+)\)")


def setup(app: Sphinx) -> None:
    app.connect("env-get-outdated", _outdated)
    app.connect("build-finished", _remember, priority=800)


@lru_cache(maxsize=1)
def _keys(app: Sphinx) -> dict[str, str]:
    material = material_of(app)
    edition, book = material.edition, material.edition.book
    shared = digest(fingerprints.of_frame(book), *(page.title for page in edition.pages))

    def key(page: Page) -> str:
        texts = [page.text, "\n".join(_borrowed(page, material))]
        linked = (material.homes.get(name) for text in texts for name in _linked_ids(text))
        targets = " ".join(target.docname if target else "" for target in linked)
        own = fingerprints.of_page(book.page(page.docname)), version_of(record_of(book, page))
        return digest(shared, *own, page.version, texts[1], targets, _from_library(page))

    return {page.docname: key(page) for page in edition.pages}


@lru_cache(maxsize=1024)
def _linked_ids(text: str) -> list[str]:
    return _LINKED_ID.findall(text)


def _borrowed(page: Page, material: Material) -> Iterator[str]:
    """What a page shows that may be written elsewhere: see `gathers` in source/kinds.py."""
    for card in material.cards_of(page):
        yield from material.shown_by(card)
    for check in material.checks_of(page):
        yield f"[{check.question}](#{check.section})"
        yield from (option.why for option in [check.right, *check.wrong])
    gathers = _gathers(page)
    if "library" in gathers:
        yield fingerprints.of_library()
    for chapter in material.edition.chapters if gathers else ():
        if "excerpts" in gathers:
            yield from (f"{chapter.slug} {block.text}" for block in chapter.excerpts)
        if "cards" in gathers:
            yield version_of(chapter.path.with_name("cards.yml"))
            yield from (card.question for card in material.cards_of(chapter))
        if "practice" in gathers:
            yield _practice(chapter)
            yield version_of(chapter.path.with_name("zh.md"))


@lru_cache(maxsize=512)
def _gathers(page: Page) -> set[str]:
    return {name for block in page.blocks for name in KINDS[block.kind].gathers}


@lru_cache(maxsize=512)  # a process is replaced when a module that it has imported is edited
def _from_library(page: Page) -> str:
    """A key for the code that a page prints, and for its exercises and drills."""
    printed: list[tuple[str, str]] = []
    for block in page.blocks:
        with located(f"{page.origin}:{block.line}"):
            printed += map(source_of, block.title.split() * (block.kind == "source"))
    return digest(str(printed), _practice(page) if page.is_chapter else "")


@lru_cache(maxsize=512)
def _practice(chapter: Page) -> str:
    own = f"/problems/{chapter.slug.replace('-', '_')}.py"
    files = {n: v for n, v in _practice_files().items() if "/problems/" not in n or n.endswith(own)}
    # These are what they can take from the mathematics.
    solutions = [exercise.solution for exercise in exercises_of(chapter)]
    return digest(str(files), str(solutions), str([pool_of(drill) for drill in drills_of(chapter)]))


@cache
def _practice_files() -> dict[str, str]:
    versions = versions_in(library_folder())
    return {n: v for n, v in versions.items() if n.startswith(("exercises", "drills", "practice"))}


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

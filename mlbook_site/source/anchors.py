"""The ids of headings, cells and derivations, which links and saved work refer to."""

import re
from collections.abc import Iterator
from functools import lru_cache

from mlbook_site.errors import BookError
from mlbook_site.source.bibliography import works_of
from mlbook_site.source.blocks import Block, to_id
from mlbook_site.source.book import Book
from mlbook_site.source.page import Page

_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")


def anchors_of(book: Book) -> dict[str, Page]:
    """The page that each id is on. An id that is missing, malformed or used twice is an error."""
    pages: dict[str, Page] = {}
    places: dict[str, str] = {}
    for page in book.pages:
        for name, line in _ids(page):
            place = f"{page.origin}:{line}"
            if not isinstance(name, str) or not _ID.fullmatch(name):
                raise BookError(f"{place}: write the id {name!r} as lower-case-words")
            if name in places:
                raise BookError(f"{place}: the id {name!r} is already used at {places[name]}")
            pages[name], places[name] = page, place
    return pages


def anchor_of(block: Block) -> str:
    """The id by which the page refers to a block, or ""."""
    if "label" in block.options:
        return f"equation-{to_id(block.options['label'])}"
    name = block.options.get("id", block.options.get("name", ""))
    return name if block.kind in ("heading", "derivation", "code-cell") else to_id(name)


@lru_cache(maxsize=512)
def titles_on(page: Page) -> dict[str, str]:
    """The title of each heading, derivation and box, by its id."""
    return {anchor_of(block): block.title for block in page.blocks if "title" in block.words}


def _ids(page: Page) -> Iterator[tuple[str, int]]:
    yield from _written_ids(page)
    yield from ((work.anchor, 1) for work in works_of(page).values())


@lru_cache(maxsize=512)
def _written_ids(page: Page) -> list[tuple[str, int]]:
    for heading in page.headings[1:]:
        if "id" not in heading.options:
            raise BookError(
                f"{page.origin}:{heading.line}: a heading needs an id: put `{{#its-id}}` above it"
            )
    ids = [(cell.name, cell.line) for cell in page.cells]
    for block in page.blocks:
        names = block.targets if block.kind == "prose" else [anchor_of(block)]
        ids += [(name, block.line) for name in names if name and block.kind != "code-cell"]
    return sorted(ids, key=lambda found: found[1])

"""The ids of headings, cells and derivations, which links and saved work refer to."""

import re
from collections.abc import Iterator

from mlbook_site.errors import BookError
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


def _ids(page: Page) -> Iterator[tuple[str, int]]:
    for heading in page.headings:
        if "id" in heading.options:
            yield heading.options["id"], heading.line
        elif heading is not page.headings[0]:
            raise BookError(
                f"{page.origin}:{heading.line}: a heading needs an id: put `{{#its-id}}` above it"
            )
    for block in page.blocks:
        if block.kind == "derivation" and "name" in block.options:
            yield block.options["name"], block.line
    yield from ((cell.name, cell.line) for cell in page.cells)

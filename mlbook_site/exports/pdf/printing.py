"""Prints the book with its contents and outline, and the cheat sheet at the size that fits."""

from io import BytesIO
from pathlib import Path

from playwright.sync_api import Page as Tab
from pypdf import PdfReader, PdfWriter
from pypdf.generic import Fit

from mlbook_site.context import Edition
from mlbook_site.errors import BookError
from mlbook_site.exports.pdf import document
from mlbook_site.exports.pdf.chromium import load
from mlbook_site.exports.pdf.stored import CHEAT_SHEET, book_name, sheet_name
from mlbook_site.exports.search.plain import plain
from mlbook_site.translation.edition import use_language

SHEET_PAGES = 2
SHEET_POINTS = [quarters / 4 for quarters in range(42, 27, -1)]  # from 10.5 down to 7

_SIZE_SHEET = "points => document.body.style.setProperty('--sheet-size', `${points}pt`)"
_NUMBER_CONTENTS = """numbers => {
  for (const line of document.querySelectorAll(".contents a"))
    line.querySelector(".folio").textContent = numbers[line.hash.slice(1)];
}"""


def print_edition(edition: Edition, tab: Tab, folder: Path) -> None:
    """Write the edition's PDFs into `folder`."""
    use_language(edition.book, edition.language)
    points = SHEET_POINTS[0]
    if any(page.docname == CHEAT_SHEET for page in edition.pages):
        load(tab, document.sheet_html(edition), folder)
        points, sheet = fitted_sheet(tab)
        (folder / sheet_name(edition.language)).write_bytes(sheet)
    load(tab, document.book_html(edition), folder)
    tab.evaluate(_SIZE_SHEET, points)
    _book(edition, tab).write(folder / book_name(edition.language))


def _print(tab: Tab) -> bytes:
    return tab.pdf(prefer_css_page_size=True, print_background=True)


def fitted_sheet(tab: Tab) -> tuple[float, bytes]:
    for points in SHEET_POINTS:
        tab.evaluate(_SIZE_SHEET, points)
        if len(PdfReader(BytesIO(sheet := _print(tab))).pages) <= SHEET_PAGES:
            return points, sheet
    raise BookError(f"the cheat sheet needs over {SHEET_PAGES} pages: shorten the takeaways")


def _book(edition: Edition, tab: Tab) -> PdfWriter:
    # Only a printed copy tells where each heading falls. The contents leave room for the numbers.
    draft = PdfReader(BytesIO(_print(tab)))
    places = {name.lstrip("/"): place for name, place in draft.named_destinations.items()}
    indices = {
        name: draft.get_destination_page_number(place) or 0 for name, place in places.items()
    }
    tab.evaluate(_NUMBER_CONTENTS, {name: index + 1 for name, index in indices.items()})

    book = PdfWriter(BytesIO(_print(tab)), incremental=True)
    for page in document.printed_pages(edition):
        parent = None
        for heading in document.headings_of(edition, page):
            item = book.add_outline_item(
                title=plain(heading.title),
                page_number=indices[heading.anchor],
                parent=parent,
                fit=Fit.xyz(top=places[heading.anchor].top),
                is_open=False,
            )
            parent = parent or item
    book.page_mode = "/UseOutlines"
    return book

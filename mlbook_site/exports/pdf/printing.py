"""Prints a part at a time, so that the browser's work does not grow with the book, and joins them.

Page numbers run on from part to part, so they are the same in a part's file and in the whole.
"""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from playwright.sync_api import Page as Tab
from pypdf import PdfReader, PdfWriter
from pypdf.constants import PageLabelStyle
from pypdf.generic import DictionaryObject, Fit, NameObject, TextStringObject

from mlbook_site.context import Edition
from mlbook_site.exports.pdf import document
from mlbook_site.exports.pdf.chromium import load
from mlbook_site.exports.pdf.stored import CHEAT_SHEET, book_name, sheet_name
from mlbook_site.source.book import Part
from mlbook_site.toolbox.catalog import _
from mlbook_site.translation.edition import use_language
from mlbook_site.typeset.plain import plain

_SHOW_ALONE = """name => {
  for (const part of document.querySelectorAll(".part"))
    part.classList.toggle("alone", part.id === name);
  return !!document.getElementById(name);
}"""
_NUMBER_CONTENTS = """numbers => {
  for (const line of document.querySelectorAll(".contents a"))
    line.querySelector(".folio").textContent = numbers[line.hash.slice(1)];
}"""


def print_edition(edition: Edition, tab: Tab, folder: Path) -> None:
    """Write the edition's PDFs into `folder`."""
    use_language(edition.book, edition.language)
    if any(page.docname == CHEAT_SHEET for page in edition.pages):
        _print_sheets(edition, tab, folder)
    files: dict[str, Path] = {}
    numbers: dict[str, int] = {}  # the page of each place that is linked to
    first = 1
    for part, html in document.parts_html(edition):
        load(tab, html, folder)
        pdf = _print_part(edition, part, tab, first, numbers)
        first += len(pdf.pages)
        files[_(part.caption)] = folder / book_name(edition.language, part)
        pdf.write(files[_(part.caption)])
    load(tab, document.cover_html(edition), folder)
    tab.evaluate(_NUMBER_CONTENTS, numbers)
    _joined(PdfReader(_print(tab)), files).write(folder / book_name(edition.language))


def _print(tab: Tab) -> BytesIO:
    return BytesIO(tab.pdf(prefer_css_page_size=True, print_background=True))


def _print_sheets(edition: Edition, tab: Tab, folder: Path) -> None:
    load(tab, document.sheet_html(edition), folder)
    (folder / sheet_name(edition.language)).write_bytes(_print(tab).read())
    for part in edition.book.parts:
        if tab.evaluate(_SHOW_ALONE, f"cheat-sheet-part-{part.slug}"):
            (folder / sheet_name(edition.language, part)).write_bytes(_print(tab).read())


def _print_part(
    edition: Edition, part: Part, tab: Tab, first: int, numbers: dict[str, int]
) -> PdfWriter:
    """The part, with its pages numbered from `first`. Its places are added to `numbers`."""
    tab.add_style_tag(content=f"@page :first {{ counter-set: page {first} }}")
    # Only a printed copy tells where each heading falls. The contents leave room for the numbers.
    draft = PdfReader(_print(tab))
    places = {name.lstrip("/"): place for name, place in draft.named_destinations.items()}
    for name, place in places.items():
        numbers[name] = first + (draft.get_destination_page_number(place) or 0)
    tab.evaluate(_NUMBER_CONTENTS, numbers)

    pdf = PdfWriter(_print(tab), incremental=True)
    for page in document.pages_of(edition, part):
        parent = None
        for heading in document.headings_of(edition, page):
            item = pdf.add_outline_item(
                title=plain(heading.title),
                page_number=numbers[heading.anchor] - first,
                parent=parent,
                fit=Fit.xyz(top=places[heading.anchor].top),
                is_open=False,
            )
            parent = parent or item
    for link, address in _links_between_parts(pdf):
        link["/A"][NameObject("/URI")] = TextStringObject(address)
    pdf.set_page_label(0, len(pdf.pages) - 1, PageLabelStyle.DECIMAL, start=first)
    pdf.page_mode = "/UseOutlines"
    return pdf


def _joined(cover: PdfReader, parts: dict[str, Path]) -> PdfWriter:
    book = PdfWriter(clone_from=cover)
    for caption, file in parts.items():
        book.append(file, outline_item=caption)
    # Chromium's links look a place up in this table, which appending does not carry over.
    places = {NameObject(name): at.dest_array for name, at in book.named_destinations.items()}
    book.root_object[NameObject("/Dests")] = DictionaryObject(places)
    for link, address in _links_between_parts(book):
        del link["/A"]
        link[NameObject("/Dest")] = NameObject(f"/{address.partition('#')[2]}")
    book.set_page_label(0, len(cover.pages) - 1, PageLabelStyle.LOWERCASE_ROMAN)
    book.set_page_label(len(cover.pages), len(book.pages) - 1, PageLabelStyle.DECIMAL)
    book.page_mode = "/UseOutlines"
    return book


def _links_between_parts(pdf: PdfWriter) -> Iterator[tuple[Any, str]]:
    """Each such link, with the other part's file and the place in it."""
    for page in pdf.pages:
        for annotation in page.annotations or ():
            link = annotation.get_object()
            address = link.get("/A", {}).get("/URI", "").removeprefix(document.BESIDE)
            if address.startswith("mlbook-"):
                yield link, address

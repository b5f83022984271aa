"""Joins an edition's built pages into the one HTML document that is printed."""

import json
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from mlbook_site.context import Edition
from mlbook_site.exports.pdf.stored import CHEAT_SHEET
from mlbook_site.exports.search.plain import plain
from mlbook_site.source.page import Page
from mlbook_site.theme import HEADER_PART, LANGUAGE_NAMES
from mlbook_site.toolbox.catalog import _
from mlbook_site.typeset.markdown import render

_STYLE = Path(__file__).with_name("paper.css")
_ADDRESS = re.compile(r'(<a\s(?:[^>]*?\s)?)href="([^"]*)"')


@dataclass(frozen=True)
class Heading:
    anchor: str
    title: str  # Markdown
    level: int  # 1 for a page, 2 for a section


def printed_pages(edition: Edition) -> list[Page]:
    """All but the landing page and the study pages, which are of no use on paper."""
    parts = (part for part in edition.book.parts if part.caption != HEADER_PART)
    return [edition.page(page.docname) for part in parts for page in part.pages]


def headings_of(edition: Edition, page: Page) -> Iterator[Heading]:
    number = f"{edition.book.number(page)}\u2002" if page.is_chapter else ""
    yield Heading(_anchor(page), number + page.title, 1)
    if page.is_chapter:
        for block in page.headings:
            if block.options["level"] == 2:
                yield Heading(block.options["id"], block.title, 2)
        if f'id="{page.slug}-practice"' in _article(edition, page):
            yield Heading(f"{page.slug}-practice", _("Practice"), 2)


def book_title(edition: Edition) -> str:
    return plain(edition.pages[0].title)


def book_html(edition: Edition) -> str:
    pages = printed_pages(edition)
    note = _(
        "The web edition runs its code, moves its figures and checks each ticked step of a "
        "derivation. Here a figure with controls shows one frame."
    )
    front = (
        f'<header class="title-page"><p class="eyebrow">mlbook</p>'
        f"<h1>{escape(book_title(edition))}</h1><p>{note}</p>"
        f"<p>{_('By the mlbook authors, under the MIT licence.')}</p></header>"
        f'<nav class="contents"><h1>{_("Contents")}</h1>'
        f"<div>{''.join(_contents(edition, page) for page in pages)}</div></nav>"
    )
    footers = "".join(_footer(edition, page) for page in pages)
    body = "".join(_paper_page(edition, page, pages) for page in pages)
    return _document(edition, book_title(edition), f"<style>{footers}</style>{front}{body}")


def sheet_html(edition: Edition) -> str:
    sheet = edition.page(CHEAT_SHEET)
    body = f'<div class="sheet-alone">{_paper_page(edition, sheet, [])}</div>'
    return _document(edition, f"{plain(sheet.title)} · mlbook", body)


def _document(edition: Edition, title: str, body: str) -> str:
    styles = (edition.site / "_static/app/main.css", _STYLE)
    links = "".join(f'<link rel="stylesheet" href="{s.absolute().as_uri()}">' for s in styles)
    return (
        f'<!doctype html><html lang="{LANGUAGE_NAMES[edition.language][0]}"><meta charset="utf-8">'
        f"<title>{escape(title)}</title>{links}<body>{body}</body></html>"
    )


def _anchor(page: Page) -> str:
    return f"page-{page.slug}"


def _contents(edition: Edition, page: Page) -> str:
    lines = (
        f'<a class="level-{heading.level}-line" href="#{heading.anchor}">'
        f"<span>{render(heading.title, inline=True)}</span><span class='folio'></span></a>"
        for heading in headings_of(edition, page)
    )
    return f"<div>{''.join(lines)}</div>"


def _footer(edition: Edition, page: Page) -> str:
    title = json.dumps(plain(next(headings_of(edition, page)).title), ensure_ascii=False)
    return f"@page {_anchor(page)} {{ @bottom-left {{ content: {title} }} }}".replace("<", r"\3c ")


def _article(edition: Edition, page: Page) -> str:
    html = (edition.out / f"{page.docname}.html").read_text(encoding="utf-8")
    return html.partition("<article>")[2].rpartition("</article>")[0]


def _paper_page(edition: Edition, page: Page, printed: list[Page]) -> str:
    anchors = {f"{other.docname}.html": _anchor(other) for other in printed}

    def inward(link: re.Match[str]) -> str:
        address = urlsplit(link[2])
        if address.scheme or not address.path:
            return link[0]
        target = posixpath.normpath(posixpath.join(posixpath.dirname(page.docname), address.path))
        if target not in anchors:
            return link[1]
        return f'{link[1]}href="#{address.fragment or anchors[target]}"'

    chapter = _("Chapter {number}").format(number=edition.book.number(page))
    label = f'<p class="eyebrow">{chapter}</p>' if page.is_chapter else ""
    return (
        f'<article id="{_anchor(page)}" style="page: {_anchor(page)}">{label}'
        f"{_ADDRESS.sub(inward, _article(edition, page))}</article>"
    )

"""Joins an edition's built pages into the HTML documents that are printed."""

import json
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from mlbook_site.context import Edition
from mlbook_site.exports.pdf.stored import CHEAT_SHEET, book_name
from mlbook_site.source.book import Part
from mlbook_site.source.page import Page
from mlbook_site.theme import HEADER_PART, LANGUAGE_NAMES
from mlbook_site.toolbox.catalog import _
from mlbook_site.typeset.markdown import render
from mlbook_site.typeset.plain import plain

# Starts a link to another part's file. Chromium would turn a relative one into a path of ours.
BESIDE = "https://beside.invalid/"

_STYLE = Path(__file__).with_name("paper.css")
_ADDRESS = re.compile(r'(<a\s(?:[^>]*?\s)?)href="([^"]*)"')


@dataclass(frozen=True)
class Heading:
    anchor: str
    title: str  # Markdown
    level: int  # 1 for a page, 2 for a section


def printed_parts(edition: Edition) -> list[Part]:
    """All but the study pages, which are of no use on paper."""
    return [part for part in edition.book.parts if part.caption != HEADER_PART]


def pages_of(edition: Edition, part: Part) -> list[Page]:
    return [edition.page(page.docname) for page in part.pages]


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


def cover_html(edition: Edition) -> str:
    """What stands before the parts in the whole book: its title and its chapters."""
    groups = []
    for part in printed_parts(edition):
        titles = (next(headings_of(edition, page)) for page in pages_of(edition, part))
        lines = "".join(
            _line(title, BESIDE + book_name(edition.language, part)) for title in titles
        )
        groups.append(f'<div><p class="eyebrow">{escape(_(part.caption))}</p>{lines}</div>')
    front = _front("mlbook", book_title(edition), "".join(groups))
    return _document(edition, book_title(edition), f'<div class="cover">{front}</div>')


def parts_html(edition: Edition) -> Iterator[tuple[Part, str]]:
    parts = printed_parts(edition)
    bodies = [
        "".join(_paper_page(edition, page, parts) for page in pages_of(edition, part))
        for part in parts
    ]
    for part, body in zip(parts, bodies, strict=True):
        pages, caption = pages_of(edition, part), _(part.caption)
        contents = (f"<div>{''.join(map(_line, headings_of(edition, p)))}</div>" for p in pages)
        front = _front(book_title(edition), caption, "".join(contents))
        footers = "".join(_footer(edition, page) for page in pages)
        # Chromium names a place in the PDF only if this document links to it.
        inward = re.compile(re.escape(BESIDE + book_name(edition.language, part)) + '(#[^"]+)')
        places = "".join(f'<a href="{at}"></a>' for other in bodies for at in inward.findall(other))
        html = f"<style>{footers}</style>{front}{body}<div hidden>{places}</div>"
        yield part, _document(edition, f"{caption} · mlbook", html)


def sheet_html(edition: Edition) -> str:
    sheet = edition.page(CHEAT_SHEET)
    body = f'<div class="sheet-alone">{_paper_page(edition, sheet, [])}</div>'
    return _document(edition, f"{plain(sheet.title)} · mlbook", body)


def _front(above: str, title: str, contents: str) -> str:
    note = _(
        "The web edition runs its code, moves its figures and checks each ticked step of a "
        "derivation. Here a figure with controls shows one frame."
    )
    return (
        f'<header class="title-page"><p class="eyebrow">{escape(above)}</p><h1>{escape(title)}</h1>'
        f"<p>{note} {_('By the mlbook authors, under the MIT licence.')}</p>"
        f'<nav class="contents"><h2>{_("Contents")}</h2><div>{contents}</div></nav></header>'
    )


def _document(edition: Edition, title: str, body: str) -> str:
    styles = (edition.site / "_static/app/main.css", _STYLE)
    links = "".join(f'<link rel="stylesheet" href="{s.absolute().as_uri()}">' for s in styles)
    return (
        f'<!doctype html><html lang="{LANGUAGE_NAMES[edition.language][0]}"><meta charset="utf-8">'
        f"<title>{escape(title)}</title>{links}<body>{body}</body></html>"
    )


def _anchor(page: Page) -> str:
    return f"page-{page.slug}"


def _line(heading: Heading, file: str = "") -> str:
    return (
        f'<a class="level-{heading.level}-line" href="{file}#{heading.anchor}">'
        f"<span>{render(heading.title, inline=True)}</span><span class='folio'></span></a>"
    )


def _footer(edition: Edition, page: Page) -> str:
    title = json.dumps(plain(next(headings_of(edition, page)).title), ensure_ascii=False)
    return f"@page {_anchor(page)} {{ @bottom-left {{ content: {title} }} }}".replace("<", r"\3c ")


def _article(edition: Edition, page: Page) -> str:
    html = (edition.out / f"{page.docname}.html").read_text(encoding="utf-8")
    return html.partition("<article>")[2].rpartition("</article>")[0]


def _paper_page(edition: Edition, page: Page, printed: list[Part]) -> str:
    homes = {f"{other.docname}.html": (part, other) for part in printed for other in part.pages}

    def inward(link: re.Match[str]) -> str:
        address = urlsplit(link[2])
        if address.scheme or not address.path:
            return link[0]
        target = posixpath.normpath(posixpath.join(posixpath.dirname(page.docname), address.path))
        if target not in homes:
            return link[1]
        part, other = homes[target]
        here = any(member.docname == page.docname for member in part.pages)
        file = "" if here else BESIDE + book_name(edition.language, part)
        return f'{link[1]}href="{file}#{address.fragment or _anchor(other)}"'

    chapter = _("Chapter {number}").format(number=edition.book.number(page))
    label = f'<p class="eyebrow">{chapter}</p>' if page.is_chapter else ""
    return (
        f'<article id="{_anchor(page)}" style="page: {_anchor(page)}">{label}'
        f"{_ADDRESS.sub(inward, _article(edition, page))}</article>"
    )

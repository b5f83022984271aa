"""Gives the book's source in the language of an edition."""

from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from mlbook_site.source.book import Book
from mlbook_site.source.expansion import Expander
from mlbook_site.source.page import Page
from mlbook_site.toolbox import catalog
from mlbook_site.toolbox.cache import version_of
from mlbook_site.translation.entries import Section, read_entries
from mlbook_site.translation.rewrite import Rewrite, rewrite_cards, rewrite_checks, rewrite_page

LANGUAGES = ("en", "zh")
INTERFACE = Path(__file__).with_name("zh.md")


def file_of(page: Page) -> Path:
    return page.path.with_name("zh.md")


def use_language(book: Book, language: str) -> None:
    """Make `catalog` speak this language in this process."""
    tables = kernel_strings(book, language)
    if tables:
        captions = {part.caption: part.chinese for part in book.parts if part.chinese}
        tables[catalog.SITE] = tables[catalog.SITE] | captions
    catalog.install(tables)


def page_strings(language: str) -> dict[str, str]:
    """The translations that TypeScript's `t` needs."""
    return {} if language == "en" else _tables(INTERFACE)[Section.SCRIPTS]


def kernel_strings(book: Book, language: str) -> dict[str, dict[str, str]]:
    """What `catalog.install` takes: the interface's table, and each page's labels and practice."""
    if language == "en":
        return {}
    own = {page.slug: _tables(file_of(page)) for page in book.pages}
    return {catalog.SITE: _tables(INTERFACE)[Section.SITE]} | {
        slug: tables[Section.PRACTICE] | tables[Section.FIGURES] for slug, tables in own.items()
    }


def pages_in(book: Book, language: str) -> list[Page]:
    """The pages as a reader gets them: translated, with references and lists written out."""
    site = {} if language == "en" else _tables(INTERFACE)[Section.SITE]
    pages = [translate_page(page, language) for page in book.pages]
    expander = Expander(book, pages, language, partial(catalog.translate, translations=site))
    return [expander.expand(page) for page in pages]


def translate_page(page: Page, language: str) -> Page:
    return page if language == "en" else _translated_page(page, version_of(file_of(page)))


def translate_cards(page: Page, cards: list[dict[str, Any]], language: str) -> list[dict[str, Any]]:
    return cards if language == "en" else rewrite_cards(cards, _translator(page, Section.CARDS))


def translate_checks(
    page: Page, checks: list[dict[str, Any]], language: str
) -> list[dict[str, Any]]:
    return checks if language == "en" else rewrite_checks(checks, _translator(page, Section.CHECKS))


@lru_cache(maxsize=512)
def _translated_page(page: Page, _version: str) -> Page:
    return rewrite_page(page, _translator(page, Section.PAGE))


def _translator(page: Page, section: Section) -> Rewrite:
    return partial(catalog.translate, translations=_tables(file_of(page))[section])


def _tables(file: Path) -> dict[Section, dict[str, str]]:
    return _read_tables(file, version_of(file))


@lru_cache(maxsize=512)
def _read_tables(file: Path, _version: str) -> dict[Section, dict[str, str]]:
    entries = [entry for entry in read_entries(file) if entry.chinese]
    return {name: {e.key: e.chinese for e in entries if e.section == name} for name in Section}

"""Gives the book's source in the language of an edition."""

from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from mlbook_site.source.book import Book
from mlbook_site.source.page import Page
from mlbook_site.toolbox import catalog
from mlbook_site.translation.entries import Section, read_entries
from mlbook_site.translation.rewrite import Rewrite, rewrite_cards, rewrite_page

LANGUAGES = ("en", "zh")
INTERFACE = Path(__file__).with_name("zh.md")


def file_of(page: Page) -> Path:
    return page.path.with_name("zh.md")


def use_language(book: Book, language: str) -> None:
    """Make `catalog` speak this language in this process."""
    catalog.install(kernel_strings(book, language))


def page_strings(book: Book, language: str) -> dict[str, str]:
    """The translations that TypeScript's `t` needs."""
    return _book_translations(book, language, {Section.SCRIPTS})


def kernel_strings(book: Book, language: str) -> dict[str, str]:
    """The translations that the page's Python passes to `catalog.install`."""
    return _book_translations(book, language, {Section.SITE, Section.PRACTICE, Section.FIGURES})


def translate_page(page: Page, language: str) -> Page:
    return page if language == "en" else _translated_page(page, _version_of(file_of(page)))


def translate_cards(page: Page, cards: list[dict[str, Any]], language: str) -> list[dict[str, Any]]:
    return cards if language == "en" else rewrite_cards(cards, _translator(page, Section.CARDS))


@lru_cache(maxsize=128)
def _translated_page(page: Page, _version: bytes) -> Page:
    return rewrite_page(page, _translator(page, Section.PAGE))


def _translator(page: Page, section: Section) -> Rewrite:
    return partial(catalog.translate, translations=_translations([file_of(page)], {section}))


def _book_translations(book: Book, language: str, sections: set[Section]) -> dict[str, str]:
    if language == "en":
        return {}
    return _translations([*map(file_of, book.pages), INTERFACE], sections)


def _translations(files: list[Path], sections: set[Section]) -> dict[str, str]:
    entries = (entry for file in files for entry in _translated_entries(file, _version_of(file)))
    return {key: chinese for section, key, chinese in entries if section in sections}


@lru_cache(maxsize=128)
def _translated_entries(file: Path, _version: bytes) -> list[tuple[Section, str, str]]:
    return [(e.section, e.key, e.chinese) for e in read_entries(file) if e.chinese]


def _version_of(file: Path) -> bytes:
    return file.read_bytes() if file.exists() else b""

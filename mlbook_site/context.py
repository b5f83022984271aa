"""What an extension needs to know about the edition that Sphinx is building."""

import posixpath
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from sphinx.application import Sphinx

from mlbook_site.execution.results import Results, execute_pages
from mlbook_site.source.anchors import anchors_of
from mlbook_site.source.book import Book
from mlbook_site.source.page import Page
from mlbook_site.translation.edition import LANGUAGES, pages_in


def edition_prefix(language: str) -> str:
    """Where an edition is within the site: "" or "zh/"."""
    return "" if language == LANGUAGES[0] else f"{language}/"


@dataclass(frozen=True)
class Edition:
    book: Book
    language: str
    languages: tuple[str, ...]  # every edition in this site
    site: Path

    @property
    def out(self) -> Path:
        return self.site / edition_prefix(self.language)

    @property
    def is_root(self) -> bool:
        """True for the one edition that writes the files which all of them share."""
        return self.language == self.languages[0]

    @cached_property
    def pages(self) -> list[Page]:
        """The book's pages, in this language."""
        return pages_in(self.book, self.language)

    @property
    def chapters(self) -> list[Page]:
        return [page for page in self.pages if page.is_chapter]

    @cached_property
    def anchors(self) -> dict[str, Page]:
        return anchors_of(self.book)

    def page(self, docname: str) -> Page:
        return self._by_docname[docname]

    @cached_property
    def _by_docname(self) -> dict[str, Page]:
        return {page.docname: page for page in self.pages}

    def results(self, page: Page) -> Results:
        """What the page's cells show, by name: the same in every language."""
        if page.docname not in self._results:
            [self._results[page.docname]] = execute_pages(self.book, [self.book.page(page.docname)])
        return self._results[page.docname]

    @cached_property
    def _results(self) -> dict[str, Results]:
        return {}


def link(start: Page, target: Page) -> str:
    """The address of one page from another."""
    return posixpath.relpath(f"/{target.docname}.html", f"/{posixpath.dirname(start.docname)}")


@lru_cache(maxsize=1)
def edition_of(app: Sphinx) -> Edition:
    config = app.config
    site = Path(app.outdir).parent if edition_prefix(config.mlbook_language) else Path(app.outdir)
    book = Book(Path(app.srcdir), tuple(config.mlbook_only))
    return Edition(book, config.mlbook_language, tuple(config.mlbook_languages), site)

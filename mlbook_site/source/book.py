"""The book: its pages, in the order that `_toc.yml` gives them."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from mlbook_site.errors import BookError
from mlbook_site.source.blocks import load_yaml
from mlbook_site.source.page import Page


@dataclass(frozen=True)
class Part:
    caption: str
    pages: tuple[Page, ...]
    chinese: str = ""  # `_toc.yml` gives both captions: "Foundations | 基础"

    @property
    def slug(self) -> str:
        """Its name in ids and in the names of files."""
        return "-".join(re.findall(r"\w+", self.caption.lower()))


@dataclass(frozen=True)
class Book:
    """With `only`, a book of just those pages, whether or not `_toc.yml` lists them yet."""

    root: Path
    only: tuple[str, ...] = ()

    @cached_property
    def pages(self) -> list[Page]:
        """Every page in reading order, the landing page first."""
        docnames = [self._docname_of(slug) for slug in self.only] or self.listed
        pages = [self._read(docname) for docname in docnames]
        for page in pages:
            self._require_earlier(page)
        return pages

    @property
    def chapters(self) -> list[Page]:
        return [page for page in self.pages if page.is_chapter]

    @cached_property
    def parts(self) -> list[Part]:
        """The groups of pages that the sidebar shows."""
        pages = self._by_docname
        parts = []
        for captions, docnames in self._outline.items():
            caption, _bar, chinese = captions.partition(" | ")
            parts.append(Part(caption, tuple(pages[n] for n in docnames if n in pages), chinese))
        return [part for part in parts if part.pages]

    @cached_property
    def listed(self) -> list[str]:
        """The docnames in `_toc.yml`."""
        return ["index", *(name for docnames in self._outline.values() for name in docnames)]

    def page(self, docname: str) -> Page:
        return self._by_docname[docname]

    def number(self, chapter: Page) -> int:
        """A chapter's number, from 1. One that is not listed yet comes last."""
        return self._numbers.get(chapter.docname, len(self._numbers) + 1)

    @cached_property
    def _by_docname(self) -> dict[str, Page]:
        return {page.docname: page for page in self.pages}

    @cached_property
    def _numbers(self) -> dict[str, int]:
        docnames = (name for name in self.listed if name.startswith("chapters/"))
        return {name: number for number, name in enumerate(docnames, start=1)}

    def _require_earlier(self, page: Page) -> None:
        for slug in page.read_first:
            number = self._numbers.get(f"chapters/{slug}/index")
            if number is None or number >= self.number(page):
                fault = "does not come earlier" if number else "is not a chapter"
                raise BookError(f"{page.origin}:1: `read_first`: {slug!r} {fault} in _toc.yml")

    @cached_property
    def _outline(self) -> dict[str, list[str]]:
        toc = load_yaml((self.root / "_toc.yml").read_text(encoding="utf-8"), "_toc.yml")
        try:
            return {
                part["caption"]: [entry["file"] for entry in part["chapters"]]
                for part in toc["parts"]
            }
        except (KeyError, TypeError):
            raise BookError(
                "_toc.yml: each part needs a `caption` and `chapters`, a list of `file:` lines"
            ) from None

    def _docname_of(self, slug: str) -> str:
        if slug == "index":
            return slug
        for docname in (f"chapters/{slug}/index", f"pages/{slug}/index"):
            if any((self.root / f"{docname}.{kind}").is_file() for kind in ("md", "ipynb")):
                return docname
        raise BookError(f"no page is called {slug!r}: give a folder's name in chapters/ or pages/")

    def _read(self, docname: str) -> Page:
        try:
            return Page.read(self.root, docname)
        except FileNotFoundError:
            raise BookError(f"_toc.yml lists {docname}, but {docname}.md does not exist") from None

"""Lists made from all the chapters, so that nothing is written twice."""

from itertools import pairwise

from mlbook_site.context import link
from mlbook_site.directives.base import HtmlDirective
from mlbook_site.errors import BookError
from mlbook_site.source.blocks import Block
from mlbook_site.source.page import Page
from mlbook_site.toolbox.catalog import _
from mlbook_site.typeset.markdown import render


class _Gathering(HtmlDirective):
    def chapter_link(self, chapter: Page) -> str:
        return (
            f'<a href="{link(self.page, chapter)}">'
            f'<span class="number">{self.edition.book.number(chapter)}</span> '
            f"<span>{render(chapter.title, inline=True)}</span></a>"
        )

    def by_chapter(self, name: str, contents: list[str]) -> str:
        """A titled section for each chapter that has something to show."""
        sections = (
            f'<section id="{name}-{chapter.slug}">'
            f"<h2>{self.chapter_link(chapter)}</h2>{html}</section>"
            for chapter, html in zip(self.edition.chapters, contents, strict=True)
            if html
        )
        return f'<div class="gathered {name}">{"".join(sections)}</div>'


class Chapters(_Gathering):
    """The parts, with each chapter's title and opening question."""

    def html(self) -> str:
        parts = []
        for part in self.edition.book.parts:
            chapters = [self.edition.page(page.docname) for page in part.pages if page.is_chapter]
            if chapters:
                entries = "".join(map(self._entry, chapters))
                parts.append(f'<h3 class="eyebrow">{_(part.caption)}</h3><ol>{entries}</ol>')
        return f'<div class="chapter-list">{"".join(parts)}</div>'

    def _entry(self, chapter: Page) -> str:
        question = next((b.title for b in chapter.excerpts if b.kind == "interview"), "")
        return f"<li>{self.chapter_link(chapter)}{render(question)}</li>"


class CheatSheet(_Gathering):
    def html(self) -> str:
        contents = [
            "".join(render(block.body) for block in chapter.excerpts if block.kind == "takeaways")
            for chapter in self.edition.chapters
        ]
        return self.by_chapter("cheat-sheet", contents)


class Myths(_Gathering):
    def html(self) -> str:
        contents = [
            "".join(
                _myth(chapter, heading, verdict)
                for heading, verdict in pairwise(chapter.excerpts)
                if heading.is_myth
            )
            for chapter in self.edition.chapters
        ]
        return self.by_chapter("myths", contents)


def _myth(chapter: Page, heading: Block, verdict: Block) -> str:
    if verdict.kind != "prose":
        raise BookError(f"the myth at {chapter.origin}:{heading.line} must open with its verdict")
    return (
        f'<div class="myth"><h3>{render(heading.title, inline=True)}</h3>{render(verdict.text)}'
        f'<p class="myth-link"><a href="#{heading.options["id"]}">'
        f"{_('Run the counterexample')}</a></p></div>"
    )

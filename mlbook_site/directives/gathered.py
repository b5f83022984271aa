"""Lists made from all the chapters, so that nothing is written twice."""

from html import escape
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


class _ByPart(_Gathering):
    """A section for each part, and in it for each chapter, that has something to show."""

    def excerpt(self, chapter: Page) -> str:
        raise NotImplementedError

    def html(self) -> str:
        links, sections = [], []
        for part in self.edition.book.parts:
            chapters = (self.edition.page(page.docname) for page in part.pages if page.is_chapter)
            if shown := "".join(map(self._section, chapters)):
                name, caption = f"{self.name}-part-{part.slug}", escape(_(part.caption))
                links.append(f'<a class="button" href="#{name}">{caption}</a>')
                sections.append(
                    f'<section class="part" id="{name}"><div class="part-head"><h2>{caption}</h2>'
                    f'<button type="button" class="button print-part">{_("Print this part")}'
                    f"</button></div><div>{shown}</div></section>"
                )
        return (
            f'<div class="gathered {self.name}"><p class="part-links">{"".join(links)}</p>'
            f"{''.join(sections)}</div>"
        )

    def _section(self, chapter: Page) -> str:
        html, title = self.excerpt(chapter), f"<h3>{self.chapter_link(chapter)}</h3>"
        return html and f'<section id="{self.name}-{chapter.slug}">{title}{html}</section>'


class Chapters(_Gathering):
    """The parts, with each chapter's title and opening question."""

    def html(self) -> str:
        parts = []
        for part in self.edition.book.parts:
            chapters = [self.edition.page(page.docname) for page in part.pages if page.is_chapter]
            if chapters:
                entries = "".join(map(self._entry, chapters))
                parts.append(
                    f'<h3 class="eyebrow">{escape(_(part.caption))}</h3><ol>{entries}</ol>'
                )
        return f'<div class="chapter-list">{"".join(parts)}</div>'

    def _entry(self, chapter: Page) -> str:
        question = next((b.title for b in chapter.excerpts if b.kind == "interview"), "")
        return f"<li>{self.chapter_link(chapter)}{render(question)}</li>"


class CheatSheet(_ByPart):
    def excerpt(self, chapter: Page) -> str:
        points = "".join(render(b.body) for b in chapter.excerpts if b.kind == "takeaways")
        proofs = " · ".join(
            f'<a href="#{derivation.name}">{render(derivation.title, inline=True)}</a>'
            for derivation in chapter.derivations
        )
        return points + (proofs and f'<p class="proofs"><b>{_("Proofs")}</b> {proofs}</p>')


class Myths(_ByPart):
    def excerpt(self, chapter: Page) -> str:
        pairs = pairwise(chapter.excerpts)
        return "".join(_myth(chapter, first, second) for first, second in pairs if first.is_myth)


def _myth(chapter: Page, heading: Block, verdict: Block) -> str:
    if verdict.kind != "prose":
        raise BookError(f"the myth at {chapter.origin}:{heading.line} must open with its verdict")
    return (
        f'<div class="myth"><h4>{render(heading.title, inline=True)}</h4>{render(verdict.text)}'
        f'<p class="myth-link"><a href="#{heading.options["id"]}">'
        f"{_('Run the counterexample')}</a></p></div>"
    )

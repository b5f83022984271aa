"""Everything that one edition offers for practice."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from sphinx.application import Sphinx

from mlbook_site.context import Edition, edition_of
from mlbook_site.source.page import Page
from mlbook_site.study.cards import Card, load_cards
from mlbook_site.toolbox.catalog import _
from mlbook_site.typeset.links import resolve_links


def address(docname: str) -> str:
    """A page's address from any chapter or study page, which all lie two folders deep."""
    return f"../../{docname}.html"


@dataclass(frozen=True)
class Material:
    edition: Edition

    @cached_property
    def cards(self) -> dict[str, Card]:
        return load_cards(self.edition.book, self.edition.anchors, self.edition.language)

    @cached_property
    def parts(self) -> dict[str, list[Page]]:
        """The chapters under each part's title. One that `_toc.yml` lacks is under "Chapters"."""
        titles = {
            p.docname: _(part.caption) for part in self.edition.book.parts for p in part.pages
        }
        parts: dict[str, list[Page]] = {}
        for chapter in self.edition.chapters:
            parts.setdefault(titles.get(chapter.docname, _("Chapters")), []).append(chapter)
        return parts

    def cards_of(self, chapter: Page) -> list[Card]:
        return [card for card in self.cards.values() if card.chapter.slug == chapter.slug]

    def follow_ups(self, card: Card) -> list[Card]:
        return [self.cards[name] for name in card.follow_ups if name in self.cards]

    def section_title(self, card: Card) -> str:
        """The title of the heading or derivation that proves a card, if this build has it."""
        if card.section not in self.edition.anchors:
            return ""
        page = self.edition.page(self.edition.anchors[card.section].docname)
        for block in page.blocks:
            names = (block.options.get("id"), block.options.get("name"))
            if card.section in names and block.kind != "code-cell":
                return block.title
        return page.title

    def shown_by(self, card: Card) -> list[str]:
        """The Markdown that a card shows, with what it quotes from other cards and pages."""
        quoted = [f"[{each.question}](#card-{each.id})" for each in self.follow_ups(card)]
        proof = f"[{self.section_title(card)}](#{card.section})"
        return [card.question, card.answer, *card.key_points, proof, *quoted]

    @cached_property
    def homes(self) -> dict[str, Page]:
        """The page that each id is on, cards included."""
        return self.edition.anchors | {f"card-{c.id}": c.chapter for c in self.cards.values()}

    def linked(self, html: str, here: Page | None = None) -> str:
        """With each `#id` that is not on the page `here` pointed at its own page."""
        homes = self.homes.items()
        away = {name: address(at.docname) for name, at in homes if not here or at.slug != here.slug}
        return resolve_links(html, away)


@lru_cache(maxsize=1)
def material_of(app: Sphinx) -> Material:
    return Material(edition_of(app))

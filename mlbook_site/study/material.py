"""Everything that one edition offers for practice."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby

from sphinx.application import Sphinx

from mlbook_site.context import Edition, edition_of
from mlbook_site.source.anchors import titles_on
from mlbook_site.source.page import Page
from mlbook_site.study.cards import Card, load_cards
from mlbook_site.study.checks import Check, load_checks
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
        return self._by_chapter.get(chapter.slug, [])

    @cached_property
    def _by_chapter(self) -> dict[str, list[Card]]:
        return {
            slug: list(cards)
            for slug, cards in groupby(self.cards.values(), lambda card: card.chapter.slug)
        }

    def checks_of(self, chapter: Page) -> list[Check]:
        return [check for check in self._checks.values() if check.chapter.slug == chapter.slug]

    @cached_property
    def _checks(self) -> dict[str, Check]:
        return load_checks(self.edition.book, self.edition.anchors, self.edition.language)

    def follow_ups(self, card: Card) -> list[Card]:
        return [self.cards[name] for name in card.follow_ups if name in self.cards]

    def section_title(self, card: Card) -> str:
        """The title of the heading or derivation that proves a card, if this build has it."""
        if card.section not in self.edition.anchors:
            return ""
        page = self.edition.page(self.edition.anchors[card.section].docname)
        return titles_on(page).get(card.section, page.title)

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

        def page_of(name: str) -> str:
            home = self.homes.get(name)
            return address(home.docname) if home and not (here and home.slug == here.slug) else ""

        return resolve_links(html, page_of)


@lru_cache(maxsize=1)
def material_of(app: Sphinx) -> Material:
    return Material(edition_of(app))

"""The cards as an Anki deck. Its ids are fixed, so a later deck updates an earlier one."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from mlbook_site.study.cards import Card
from mlbook_site.toolbox.cache import cached_folder, digest
from mlbook_site.toolbox.catalog import _

_FIELDS = ("Question", "Answer", "Key points", "Chapter")
_TEMPLATE = {
    "name": "Question",
    "qfmt": '<p class="chapter">{{Chapter}}</p><b>{{Question}}</b>',
    "afmt": '{{FrontSide}}<hr id="answer">{{Answer}}<ul>{{Key points}}</ul>',
}
_STYLE = """
.card { max-width: 36em; margin: auto; padding: 1em; font: 20px/1.5 serif; text-align: left; }
.chapter, ul { font: 16px/1.5 sans-serif; }
.chapter { opacity: 0.7; }
"""


def deck_name(language: str) -> str:
    return f"mlbook-{language}.apkg"


def cached_deck(cards: Iterable[Card], titles: dict[str, str], language: str) -> Path:
    """The deck's file. `titles` gives each chapter's title by its slug."""
    cards, title = list(cards), _("mlbook: interview questions")
    words = [
        (c.id, c.chapter.slug, c.question, c.answer, c.key_points, c.difficulty, c.asked)
        for c in cards
    ]
    key = digest(Path(__file__).read_bytes(), language, title, repr(words), repr(titles))

    def write(folder: Path) -> None:
        import genanki

        model = genanki.Model(
            _stable_id("model", language),
            f"mlbook ({language})",
            fields=[{"name": name} for name in _FIELDS],
            templates=[_TEMPLATE],
            css=_STYLE,
        )
        deck = genanki.Deck(_stable_id("deck", language), title)
        for position, card in enumerate(cards):
            fields = [*_fields(card), escape(titles[card.chapter.slug])]
            tags = [
                f"mlbook::{card.chapter.slug}",
                f"mlbook::difficulty-{card.difficulty}",
                f"mlbook::{card.asked}-asked",
            ]
            guid = genanki.guid_for("mlbook", language, card.id)
            deck.add_note(genanki.Note(model, fields, tags=tags, guid=guid, due=position))
        genanki.Package(deck).write_to_file(folder / deck_name(language))

    return cached_folder("anki", key, write) / deck_name(language)


def _stable_id(kind: str, language: str) -> int:
    return int(digest("mlbook", kind, language)[:10], 16)


def _fields(card: Card) -> list[str]:
    points = "".join(f"<li>{_MARKDOWN.renderInline(point)}</li>" for point in card.key_points)
    return [_MARKDOWN.renderInline(card.question), _MARKDOWN.render(card.answer), points]


def _markdown() -> MarkdownIt:
    """Gives formulas the delimiters of Anki's MathJax, and drops links, which need the site."""
    markdown = MarkdownIt("commonmark", {"html": False}).use(dollarmath_plugin, double_inline=True)
    rules = {
        "math_inline": r"\({}\)",
        "math_inline_double": r"\[{}\]",
        "math_block": r"\[{}\]",
        "link_open": "",
        "link_close": "",
    }
    for kind in rules:
        markdown.add_render_rule(
            kind,
            lambda _self, tokens, n, *_: rules[tokens[n].type].format(escape(tokens[n].content)),
        )
    return markdown


_MARKDOWN = _markdown()

"""Reads and checks each chapter's `cards.yml`."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, get_args

from mlbook.practice import Asked
from mlbook_site.errors import BookError
from mlbook_site.source.blocks import load_yaml
from mlbook_site.source.book import Book
from mlbook_site.source.page import Page
from mlbook_site.toolbox.cache import version_of
from mlbook_site.translation.edition import translate_cards

MAX_WORDS = 85  # about 30 seconds of speech

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_WORD = re.compile(r"(?:\$[^$]*\$|\S)+")  # a formula counts as one
_REQUIRED = {"id", "question", "answer", "key_points", "difficulty", "asked", "section"}


@dataclass(frozen=True)
class Card:
    id: str
    chapter: Page
    question: str
    answer: str
    key_points: list[str]
    difficulty: int
    asked: Asked
    section: str
    follow_ups: list[str]


def load_cards(book: Book, anchors: Collection[str], language: str = "en") -> dict[str, Card]:
    """Every card by its id, in the book's order. A `section` must be one of `anchors`."""
    cards: dict[str, Card] = {}
    for chapter in book.chapters:
        versions = (version_of(chapter.path.with_name(name)) for name in ("cards.yml", "zh.md"))
        for card in _cards_in(chapter, language, *versions):
            if twin := cards.get(card.id):
                raise BookError(f"{place_of(card)}: the id is also used in {_origin(twin.chapter)}")
            cards[card.id] = card
    # With `--only`, an id may be in a chapter that this build leaves out.
    if not book.only:
        for card in cards.values():
            if card.section not in anchors:
                raise BookError(f"{place_of(card)}: no section has the id {card.section!r}")
            if missing := [name for name in card.follow_ups if name not in cards]:
                raise BookError(f"{place_of(card)}: its follow-up {missing[0]!r} is not a card")
    return cards


@lru_cache(maxsize=512)
def _cards_in(chapter: Page, language: str, *_versions: str) -> list[Card]:
    written = translate_cards(chapter, read_cards(chapter), language)
    return [Card(chapter=chapter, **{"follow_ups": [], **fields}) for fields in written]


def read_cards(chapter: Page) -> list[dict[str, Any]]:
    """A chapter's cards as they are written, with their fields checked."""
    path, origin = chapter.path.with_name("cards.yml"), _origin(chapter)
    if not path.is_file():
        return []
    cards = load_yaml(path.read_text(encoding="utf-8-sig"), origin) or []
    if not isinstance(cards, list):
        raise BookError(f"{origin}: must be a list of cards, each starting with `- id:`")
    for number, fields in enumerate(cards, start=1):
        if fault := _fault(fields):
            name = fields.get("id", number) if isinstance(fields, dict) else number
            raise BookError(f"{origin}: card {name}: {fault}")
    return cards


def place_of(card: Card) -> str:
    return f"{_origin(card.chapter)}: card {card.id}"


def _origin(chapter: Page) -> str:
    return f"chapters/{chapter.slug}/cards.yml"


def _fault(card: Any) -> str:
    if not isinstance(card, dict):
        return "must be a set of fields, such as `id:` and `question:`"
    if missing := _REQUIRED - set(card):
        return f"lacks `{min(missing)}`"
    if unknown := set(map(str, card)) - _REQUIRED - {"follow_ups"}:
        return f"has an unknown field, `{min(unknown)}`"
    for name in ("id", "question", "answer", "section"):
        if not _are_texts([card[name]]):
            return f"`{name}` must be text: quote it if it holds `: `"
    if not _ID.fullmatch(card["id"]):
        return "write its id as lower-case-words"
    if (words := len(_WORD.findall(card["answer"]))) > MAX_WORDS:
        return f"its answer has {words} words, and the limit is {MAX_WORDS}"
    if not _are_texts(card["key_points"]) or not 2 <= len(card["key_points"]) <= 4:
        return "`key_points` must list two to four texts: quote one that holds `: `"
    if type(card["difficulty"]) is not int or not 1 <= card["difficulty"] <= 3:
        return "`difficulty` must be 1, 2 or 3"
    if card["asked"] not in get_args(Asked):
        return "`asked` must be often, sometimes or rarely"
    if not _are_texts(follow_ups := card.get("follow_ups", [])) or card["id"] in follow_ups:
        return "`follow_ups` must list the ids of other cards"
    return ""


def _are_texts(values: Any) -> bool:
    return isinstance(values, list) and all(isinstance(v, str) and v.strip() for v in values)

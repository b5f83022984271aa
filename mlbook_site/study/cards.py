"""Reads and checks each chapter's `cards.yml`."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from mlbook_site.errors import BookError
from mlbook_site.source.book import Book
from mlbook_site.source.page import Page
from mlbook_site.study.listed import Fields, Listed, are_texts, by_id, common_fault, text_fault
from mlbook_site.translation.edition import translate_cards

MAX_WORDS = 85  # about 30 seconds of speech

_WORD = re.compile(r"(?:\$[^$]*\$|\S)+")  # a formula counts as one


@dataclass(frozen=True)
class Card(Listed):
    kind = "card"

    answer: str
    key_points: list[str]
    difficulty: int
    follow_ups: list[str]


def load_cards(book: Book, anchors: Collection[str], language: str = "en") -> dict[str, Card]:
    """Every card by its id, in the book's order."""
    listed = (c for page in book.chapters for c in _cards_in(page, language, Card.versions(page)))
    cards = by_id(listed, book, anchors)
    for card in () if book.only else cards.values():
        if missing := [name for name in card.follow_ups if name not in cards]:
            raise BookError(f"{card.place}: its follow-up {missing[0]!r} is not a card")
    return cards


@lru_cache(maxsize=512)
def _cards_in(chapter: Page, language: str, _versions: tuple[str, ...]) -> list[Card]:
    written = translate_cards(chapter, read_cards(chapter), language)
    return [Card(chapter=chapter, **{"follow_ups": [], **fields}) for fields in written]


def read_cards(chapter: Page) -> list[Fields]:
    return Card.read(chapter, _fault)


def _fault(card: Fields) -> str:
    required = {"answer", "key_points", "difficulty"}
    if fault := common_fault(card, required, {"follow_ups"}) or text_fault(card, "answer"):
        return fault
    if (words := len(_WORD.findall(card["answer"]))) > MAX_WORDS:
        return f"its answer has {words} words, and the limit is {MAX_WORDS}"
    if not are_texts(card["key_points"]) or not 2 <= len(card["key_points"]) <= 4:
        return "`key_points` must list two to four texts: quote one that holds `: `"
    if type(card["difficulty"]) is not int or not 1 <= card["difficulty"] <= 3:
        return "`difficulty` must be 1, 2 or 3"
    if not are_texts(follow_ups := card.get("follow_ups", [])) or card["id"] in follow_ups:
        return "`follow_ups` must list the ids of other cards"
    return ""

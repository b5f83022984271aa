"""Reads each chapter's quick checks from `checks.yml`, and works out their numbers."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np

from mlbook.drills.drill import TOLERANCE
from mlbook_site.errors import BookError
from mlbook_site.source.book import Book
from mlbook_site.source.page import Page
from mlbook_site.study.listed import Fields, Listed, by_id, common_fault, text_fault
from mlbook_site.translation.edition import translate_checks


@dataclass(frozen=True)
class Option:
    why: str
    text: str = ""
    number: float | None = None


@dataclass(frozen=True)
class Check(Listed):
    kind = "check"

    right: Option
    wrong: list[Option]


def load_checks(book: Book, anchors: Collection[str], language: str = "en") -> dict[str, Check]:
    """Every check by its id, in the book's order."""
    listed = (c for page in book.chapters for c in _checks_in(page, language, Check.versions(page)))
    return by_id(listed, book, anchors)


@lru_cache(maxsize=512)
def _checks_in(chapter: Page, language: str, _versions: tuple[str, ...]) -> list[Check]:
    checks = []
    for fields in translate_checks(chapter, read_checks(chapter), language):
        right, *wrong = map(_option, [fields["right"], *fields["wrong"]])
        worked: Fields = {**fields, "right": right, "wrong": wrong}
        checks.append(Check(chapter=chapter, **worked))
    return checks


def read_checks(chapter: Page) -> list[Fields]:
    return Check.read(chapter, _fault)


def _option(fields: Fields) -> Option:
    if "text" in fields:
        return Option(**fields)
    try:
        number = float(eval(str(fields["number"]), {"np": np, "math": math}))
    except Exception as error:
        raise BookError(f"`{fields['number']}` gives no number: {error}") from None
    if not math.isfinite(number):
        raise BookError(f"`{fields['number']}` gives {number}")
    return Option(fields["why"], number=number)


def _fault(check: Fields) -> str:
    if fault := common_fault(check, {"right", "wrong"}):
        return fault
    if not isinstance(check["wrong"], list) or not 2 <= len(check["wrong"]) <= 4:
        return "`wrong` must list two to four options"
    written = [check["right"], *check["wrong"]]
    shapes = {frozenset(option) if isinstance(option, dict) else None for option in written}
    if shapes not in ({frozenset({"why", "text"})}, {frozenset({"why", "number"})}):
        return "give each option `why`, and either all of them `text` or all of them `number`"
    for option in written:
        if fault := text_fault(option, *sorted(option.keys() - {"number"})):
            return fault
    try:
        options = list(map(_option, written))
    except BookError as error:
        return str(error)
    for a, b in combinations(options, 2):
        if a.text == b.text and abs((a.number or 0) - (b.number or 0)) <= 2 * TOLERANCE:
            return f"two options can't be told apart: {a.text or a.number}"
    return ""

"""Compares each `zh.md` with the English that it translates, and brings it back in step."""

import re
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from multiprocessing import get_context
from pathlib import Path
from textwrap import shorten

from mlbook_site.audit.inventory import interface_inventory, page_inventory
from mlbook_site.audit.labels import labels_of
from mlbook_site.errors import BookError
from mlbook_site.source.book import Book
from mlbook_site.translation.edition import INTERFACE, file_of
from mlbook_site.translation.entries import Entry, read_entries, write_entries

SIMILAR = 0.8  # how alike two English texts must be to count as one that was edited
_SLOT_OR_PLACEHOLDER = re.compile(r"\{\w+\}")


@dataclass(frozen=True)
class Audit:
    file: Path
    wanted: list[Entry]

    @cached_property
    def stored(self) -> list[Entry]:
        return [entry for entry in read_entries(self.file) if entry.chinese]

    @cached_property
    def unused(self) -> list[Entry]:
        """Translations of English that is no longer in the book."""
        wanted = {(entry.section, entry.key) for entry in self.wanted}
        return [entry for entry in self.stored if (entry.section, entry.key) not in wanted]

    @cached_property
    def pairs(self) -> list[tuple[Entry, Entry | None]]:
        """Each English text with its translation, or with that of an earlier wording, or None."""
        stored = {(entry.section, entry.key): entry for entry in self.stored}
        return [(e, stored.get((e.section, e.key)) or self._earlier(e)) for e in self.wanted]

    @property
    def left_over(self) -> list[Entry]:
        """The unused translations that no reworded text has claimed."""
        paired = {translation for _english, translation in self.pairs}
        return [entry for entry in self.unused if entry not in paired]

    def problems(self) -> list[str]:
        found = []
        for english, translation in self.pairs:
            name = _name(english)
            if translation is None:
                found.append(f"missing  {name}")
            elif translation.key != english.key:
                found.append(f"stale    {name}")
            elif _slots(translation.chinese) != _slots(english.english):
                found.append(f"slots    {name} (needs {' '.join(sorted(_slots(english.english)))})")
        return found + [f"unused   {_name(entry)}" for entry in self.left_over]

    def update(self) -> None:
        """Tie stale translations to the new English, and leave a gap for each missing one.

        An unused translation stays at the end of its section, for a person to reuse or delete.
        """
        entries = [e._replace(chinese=found.chinese) if found else e for e, found in self.pairs]
        write_entries(self.file, entries + self.left_over)

    def _earlier(self, english: Entry) -> Entry | None:
        unused = {entry.key: entry for entry in self.unused if entry.section == english.section}
        closest = get_close_matches(english.key, unused, n=1, cutoff=SIMILAR)
        return unused[closest[0]] if closest else None


def audit_book(book: Book) -> list[Audit]:
    """An audit for each page and, unless the book is only some pages, for the interface."""
    if bare := [part.caption for part in book.parts if not (part.chinese or book.only)]:
        raise BookError(f"_toc.yml: give the caption in both languages: `{bare[0]} | 中文`")
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        inventories = list(map(page_inventory, book.pages, pool.map(labels_of, book.pages)))
    audits = list(map(Audit, map(file_of, book.pages), inventories))
    return audits if book.only else [*audits, Audit(INTERFACE, interface_inventory())]


def _name(entry: Entry) -> str:
    return f"{entry.section}: {shorten(entry.key, 70, placeholder='…')}"


def _slots(text: str) -> set[str]:
    return set(_SLOT_OR_PLACEHOLDER.findall(text))

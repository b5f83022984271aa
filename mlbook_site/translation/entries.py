"""The format of a `zh.md`: each translation stands under a comment that holds its English."""

import re
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from mlbook_site.errors import BookError
from mlbook_site.toolbox.catalog import key_of


class Section(StrEnum):
    PAGE = "Page"
    CARDS = "Cards"
    CHECKS = "Quick checks"
    FIGURES = "Figures"
    PRACTICE = "Exercises and drills"
    SITE = "Site"
    SCRIPTS = "Scripts"


class Entry(NamedTuple):
    section: Section
    english: str  # with numbered slots for what the languages share
    chinese: str = ""

    @property
    def key(self) -> str:
        return key_of(self.english)


_PREFACE = "Model-written translation. `mlbook translate` keeps it in step with the English."
_SECTION = re.compile(rf"^# ({'|'.join(Section)}) *$", re.MULTILINE)
_ENGLISH = re.compile(r"^<!--(.*?)-->", re.MULTILINE | re.DOTALL)


def read_entries(path: Path) -> list[Entry]:
    """The entries of a file, which has none until it exists."""
    if not path.exists():
        return []
    preface, *sections = _SECTION.split(path.read_text(encoding="utf-8-sig"))
    entries = []
    for name, body in [("", preface), *zip(sections[::2], sections[1::2], strict=True)]:
        before, *pieces = (piece.strip() for piece in _ENGLISH.split(body))
        if stray := (before if name else "".join(pieces)):
            raise BookError(
                f"{path}: {stray[:40]!r} must stand in a section such as `# Page`, "
                "under a `<!-- comment -->` that holds its English"
            )
        pairs = zip(pieces[::2], pieces[1::2], strict=True)
        entries += [Entry(Section(name), english, chinese) for english, chinese in pairs]
    return entries


def write_entries(path: Path, entries: list[Entry]) -> None:
    pieces = [_PREFACE]
    for section in Section:
        if found := [entry for entry in entries if entry.section == section]:
            pieces.append(f"# {section}")
            pieces += [f"<!-- {entry.english} -->\n{entry.chinese}".strip() for entry in found]
    path.write_text("\n\n".join(pieces) + "\n", encoding="utf-8")

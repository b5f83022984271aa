"""What cards and quick checks share: each is an entry of a YAML list beside its chapter."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar, get_args

from mlbook.practice import Asked
from mlbook_site.errors import BookError
from mlbook_site.source.blocks import load_yaml
from mlbook_site.source.book import Book
from mlbook_site.source.page import Page
from mlbook_site.toolbox.cache import version_of

Fields = dict[str, Any]

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_COMMON = {"id", "question", "asked", "section"}


@dataclass(frozen=True)
class Listed:
    kind: ClassVar[str]  # its file is `<kind>s.yml`

    id: str
    chapter: Page
    question: str
    asked: Asked
    section: str

    @classmethod
    def origin(cls, chapter: Page) -> str:
        return f"chapters/{chapter.slug}/{cls.kind}s.yml"

    @property
    def place(self) -> str:
        return f"{self.origin(self.chapter)}: {self.kind} {self.id}"

    @classmethod
    def versions(cls, chapter: Page) -> tuple[str, ...]:
        return tuple(version_of(chapter.path.with_name(n)) for n in (f"{cls.kind}s.yml", "zh.md"))

    @classmethod
    def read(cls, chapter: Page, fault_of: Callable[[Fields], str]) -> list[Fields]:
        """A chapter's entries as they are written. The first with a fault stops the build."""
        path, origin = chapter.path.with_name(f"{cls.kind}s.yml"), cls.origin(chapter)
        if not path.is_file():
            return []
        entries = load_yaml(path.read_text(encoding="utf-8-sig"), origin) or []
        if not isinstance(entries, list):
            raise BookError(f"{origin}: must be a list of {cls.kind}s, each starting with `- id:`")
        for number, fields in enumerate(entries, start=1):
            if not isinstance(fields, dict):
                fields, fault = {}, "must be a set of fields, such as `id:` and `question:`"
            else:
                fault = fault_of(fields)
            if fault:
                raise BookError(f"{origin}: {cls.kind} {fields.get('id', number)}: {fault}")
        return entries


Entry = TypeVar("Entry", bound=Listed)


def by_id(entries: Iterable[Entry], book: Book, anchors: Collection[str]) -> dict[str, Entry]:
    """No two may share an id, and a `section` must be one of `anchors`."""
    found: dict[str, Entry] = {}
    for entry in entries:
        if twin := found.get(entry.id):
            raise BookError(f"{entry.place}: the id is also used in {twin.origin(twin.chapter)}")
        # With `--only`, an id may be in a chapter that this build leaves out.
        if not book.only and entry.section not in anchors:
            raise BookError(f"{entry.place}: no section has the id {entry.section!r}")
        found[entry.id] = entry
    return found


def common_fault(entry: Fields, required: set[str], optional: Collection[str] = ()) -> str:
    if missing := (_COMMON | required) - set(entry):
        return f"lacks `{min(missing)}`"
    if unknown := set(map(str, entry)).difference(_COMMON, required, optional):
        return f"has an unknown field, `{min(unknown)}`"
    if fault := text_fault(entry, "id", "question", "section"):
        return fault
    if not _ID.fullmatch(entry["id"]):
        return "write its id as lower-case-words"
    return "" if entry["asked"] in get_args(Asked) else "`asked` must be often, sometimes or rarely"


def text_fault(fields: Fields, *names: str) -> str:
    faulty = [name for name in names if not are_texts([fields[name]])]
    return f"`{faulty[0]}` must be text: quote it if it holds `: `" if faulty else ""


def are_texts(values: Any) -> bool:
    return isinstance(values, list) and all(isinstance(v, str) and v.strip() for v in values)

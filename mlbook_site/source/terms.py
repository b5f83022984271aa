"""A chapter's `terms.yml`: its entries in the glossary and on the notation page."""

from mlbook_site.errors import BookError
from mlbook_site.source.anchors import anchor_of
from mlbook_site.source.blocks import load_yaml
from mlbook_site.source.page import Page

_FORMS = ({"term", "zh", "section"}, {"symbol", "meaning", "zh"})


def entries_of(chapter: Page, field: str) -> list[dict[str, str]]:
    """The entries that have a `term`, or those that have a `symbol`."""
    origin = f"chapters/{chapter.slug}/terms.yml"
    entries = load_yaml(chapter.beside("terms.yml"), origin) or []
    if not isinstance(entries, list):
        raise BookError(f"{origin}: must be a list, each entry starting with `- `")
    sections = {anchor_of(heading) for heading in chapter.headings}
    for number, entry in enumerate(entries, start=1):
        where = f"{origin}: entry {number}"
        if not isinstance(entry, dict) or set(entry) not in _FORMS:
            raise BookError(f"{where} needs term, zh and section, or symbol, meaning and zh")
        if not all(isinstance(value, str) and value for value in entry.values()):
            raise BookError(f"{where}: put each value in single quotes")
        if "section" in entry and entry["section"] not in sections:
            raise BookError(f"{where}: no heading of the chapter has the id {entry['section']!r}")
    return [entry for entry in entries if field in entry]

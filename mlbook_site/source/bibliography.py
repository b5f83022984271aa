"""A chapter's `references.bib`: the works that it cites or recommends."""

from functools import lru_cache
from typing import Any, NamedTuple

from mlbook_site.errors import BookError
from mlbook_site.source.blocks import to_id
from mlbook_site.source.page import Page


class Work(NamedTuple):
    anchor: str
    authors: str  # as a citation names them: "Hanley & McNeil"
    year: str
    entry: str  # Markdown


def works_of(page: Page) -> dict[str, Work]:
    """By key, in lower case as BibTeX compares them. Each chapter has its own keys."""
    text = page.beside("references.bib")
    return _works(text, page.slug) if text else {}


@lru_cache(maxsize=512)
def _works(text: str, slug: str) -> dict[str, Work]:
    from pybtex.database import parse_string  # slow to import, and few edits need it
    from pybtex.exceptions import PybtexError
    from pybtex.style.formatting.plain import Style

    try:
        return {
            key.lower(): Work(
                to_id(f"cite-{slug}-{key}"),
                _authors(entry) or key,
                entry.fields.get("year", ""),
                " ".join(Style().format_entry(key, entry).text.render_as("markdown").split()),
            )
            for key, entry in parse_string(text, "bibtex").entries.items()
        }
    except (PybtexError, AttributeError) as error:  # the latter for an unknown type of entry
        raise BookError(f"chapters/{slug}/references.bib: {error}") from None


def _authors(entry: Any) -> str:
    names = [
        " ".join(map(str, person.rich_prelast_names + person.rich_last_names))
        for person in entry.persons.get("author") or entry.persons.get("editor", [])
    ]
    return f"{names[0]} et al." if len(names) > 2 else " & ".join(names)

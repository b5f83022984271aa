"""Every kind of block that a page may hold. Each output learns what to do with one from here."""

from dataclasses import dataclass

from mlbook_site.toolbox.catalog import N_


@dataclass(frozen=True)
class Kind:
    words: tuple[str, ...] = ()  # translated and searched: its title, its body, or an option
    options: tuple[str, ...] = ()
    is_container: bool = False  # other blocks follow it, up to an `end`
    label: str = ""  # what introduces it, if it has no title
    in_chapters: bool = True  # False if a notebook cannot show it
    gathers: tuple[str, ...] = ()  # what it shows from elsewhere: see build/incremental.py


def _admonition(label: str) -> Kind:
    return Kind(("title",), ("class", "name"), is_container=True, label=label)


def _list(*gathers: str) -> Kind:
    return Kind(in_chapters=False, gathers=gathers)


_PICTURE = ("alt", "name", "width", "height", "align")

KINDS = {
    # Markdown
    "front-matter": Kind(),
    "heading": Kind(("title",)),
    "prose": Kind(("body",)),
    "math": Kind(options=("label",)),
    "listing": Kind(),
    "end": Kind(),
    # Jupyter Book's directives
    "code-cell": Kind(("alt", "caption"), ("name", "alt", "caption", "tags", "check")),
    "figure": Kind(("alt", "body"), _PICTURE),
    "image": Kind(("alt",), _PICTURE),
    "dropdown": Kind(("title",), ("name", "open"), is_container=True),
    "tab-set": Kind(is_container=True),
    "tab-item": Kind(("title",), ("selected",), is_container=True),
    "admonition": _admonition(""),
    "attention": _admonition(N_("Attention")),
    "caution": _admonition(N_("Caution")),
    "danger": _admonition(N_("Danger")),
    "error": _admonition(N_("Error")),
    "hint": _admonition(N_("Hint")),
    "important": _admonition(N_("Important")),
    "note": _admonition(N_("Note")),
    "seealso": _admonition(N_("See also")),
    "tip": _admonition(N_("Tip")),
    "warning": _admonition(N_("Warning")),
    "bibliography": Kind(),
    # The book's own
    "interview": Kind(("title", "body")),
    "predict": Kind(("title", "body")),
    "takeaways": Kind(("body",)),
    "derivation": Kind(("title",), ("name", "core")),
    "source": Kind(),
    # Lists and apps, for the pages outside the chapters
    "all-drills": _list("practice"),
    "anki-deck": _list(),
    "chapters": _list("excerpts"),
    "cheat-sheet": _list("excerpts"),
    "credits": _list("library"),
    "glossary": _list(),
    "myths": _list("excerpts"),
    "notation": _list(),
    "question-bank": _list("cards"),
    "reference": _list("library"),
    "study-app": _list(),
}

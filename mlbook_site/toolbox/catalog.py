"""Looks a text up by its English. Standard library only: the page's Python uses it too.

What the languages share is cut out of a text before the look-up and put back afterwards, so a
translation holds a numbered slot, such as {1}, where the English has a formula.
"""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

# In Markdown: formulas, code, roles, and the targets of links and of {ref}`words <target>`.
SHARED = re.compile(
    r"\{ref\}`(?=[^`]+>`)| <[\w:-]+>`|```.+?```|``.+?``|(?:\{[\w:]+\})?`[^`]+`"
    r"|\$\$.+?\$\$|\$[^$]+\$|(?<=\]\()[^)\s]+(?=\))",
    re.DOTALL,
)
# In a figure: numbers, so that one translation serves every frame of a widget.
NUMBER = re.compile(r"(?<![A-Za-z_\d])[-−+]?\d+(?:\.\d+|(?:,\d{3})*)(?:e[-−+]?\d+)?")
SLOT = re.compile(r"\{(\d+)\}")
_BOLD = re.compile(r"\*\*(.+?)\*\*")
_FORMULA_WORDS = re.compile(r"(?<=\\text\{)[^{}$]+(?=\})")

SITE = ""  # the table that every page uses. Each other table is a page's own, under its slug

_tables: dict[str, dict[str, str]] = {}
_translations: ChainMap[str, str] = ChainMap()


def install(tables: Mapping[str, dict[str, str]], page: str = SITE) -> None:
    """Make these the translations that this process uses."""
    _tables.clear()
    _tables.update(tables)
    _translations.maps = [_tables.get(page, {}), _tables.get(SITE, {})]


@contextmanager
def within(name: str) -> Iterator[None]:
    """Use a page's own translations. `name` starts with its slug, as its exercises' names do."""
    slug = max(filter(name.startswith, _tables), key=len, default=SITE)
    before, _translations.maps[0] = _translations.maps[0], _tables.get(slug, {})
    try:
        yield
    finally:
        _translations.maps[0] = before


def _(text: str) -> str:
    """An interface string or a piece of Markdown, with its {named} placeholders unfilled."""
    return translate(text, _translations)


def N_(text: str) -> str:
    """Marks a text for translation where it is defined. Pass it to `_` where it is shown."""
    return text


def label(text: str) -> str:
    """A text drawn in a figure or shown by a widget."""
    return _look_up(text, NUMBER, _translations)


def translate(markdown: str, translations: Mapping[str, str]) -> str:
    """The translation, or the English while there is none."""
    translated = _look_up(markdown, SHARED, translations)
    return _FORMULA_WORDS.sub(lambda words: _look_up(words[0], SHARED, translations), translated)


def formula_words(markdown: str) -> list[str]:
    r"""The contents of each `\text{...}`, which are translated on their own."""
    return _FORMULA_WORDS.findall(markdown)


def with_slots(text: str, shared: re.Pattern[str]) -> str:
    numbers = iter(range(1, len(text) + 1))
    return shared.sub(lambda _part: f"{{{next(numbers)}}}", text).strip()


def key_of(english: str) -> str:
    """Rewrapping the English does not cut it off from its translation."""
    return " ".join(english.split())


def _look_up(text: str, shared: re.Pattern[str], translations: Mapping[str, str]) -> str:
    translation = translations.get(key_of(with_slots(text, shared)))
    if not translation:
        return text
    parts = {str(number): part for number, part in enumerate(shared.findall(text), start=1)}
    if not parts.keys() <= set(SLOT.findall(translation)):
        return text  # better the English than a sentence that has lost its formula
    translation = _BOLD.sub(_safe_bold, translation)
    return SLOT.sub(lambda slot: parts.get(slot[1], slot[0]), translation)


def _safe_bold(bold: re.Match[str]) -> str:
    """CommonMark prints asterisks that have punctuation inside them and a letter outside."""
    before, after = bold.string[: bold.start()][-1:], bold.string[bold.end() :][:1]
    left = " " * (before.isalnum() and not bold[1][0].isalnum())
    right = " " * (after.isalnum() and not bold[1][-1].isalnum())
    return left + bold[0] + right

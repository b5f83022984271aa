"""Looks a text up by its English. Standard library only: the page's Python uses it too.

What the languages share is cut out of a text before the look-up and put back afterwards, so a
translation holds a numbered slot, such as {1}, where the English has a formula.
"""

import re

# In Markdown: formulas, code, and the targets of links.
SHARED = re.compile(r"```.+?```|`[^`]+`|\$\$.+?\$\$|\$[^$]+\$|(?<=\]\()[^)\s]+(?=\))", re.DOTALL)
# In a figure: numbers, so that one translation serves every frame of a widget.
NUMBER = re.compile(r"(?<![A-Za-z_\d])[-−+]?\d+(?:\.\d+|(?:,\d{3})*)(?:e[-−+]?\d+)?")
SLOT = re.compile(r"\{(\d+)\}")
_BOLD = re.compile(r"\*\*(.+?)\*\*")
_FORMULA_WORDS = re.compile(r"(?<=\\text\{)[^{}$]+(?=\})")

_translations: dict[str, str] = {}


def install(translations: dict[str, str]) -> None:
    """Make these the translations that this process uses."""
    _translations.clear()
    _translations.update(translations)


def _(text: str) -> str:
    """An interface string or a piece of Markdown, with its {named} placeholders unfilled."""
    return translate(text, _translations)


def N_(text: str) -> str:
    """Marks a text for translation where it is defined. Pass it to `_` where it is shown."""
    return text


def label(text: str) -> str:
    """A text drawn in a figure or shown by a widget."""
    return _look_up(text, NUMBER, _translations)


def translate(markdown: str, translations: dict[str, str]) -> str:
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


def _look_up(text: str, shared: re.Pattern[str], translations: dict[str, str]) -> str:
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

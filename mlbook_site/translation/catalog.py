"""Short texts, looked up by their English. Standard library only: the page's Python uses it too."""

import re

NUMBER = re.compile(r"(?<![A-Za-z_\d])[-−+]?\d+(?:[.,]\d+)*(?:e[-−+]?\d+)?")

_translations: dict[str, str] = {}


def install(translations: dict[str, str]) -> None:
    """Make these the translations that this process uses."""
    _translations.clear()
    _translations.update(translations)


def _(text: str) -> str:
    """An interface string, an exercise's text or a hint, with its {placeholders} unfilled."""
    return _translations.get(text, text)


def label_key(text: str) -> str:
    """A label with its numbers masked, so that one entry serves every frame of a widget."""
    count = iter(range(1, len(text) + 1))
    return NUMBER.sub(lambda _match: f"{{{next(count)}}}", text)


def label(text: str) -> str:
    """A text drawn in a figure or shown by a widget."""
    template = _translations.get(label_key(text))
    if template is None:
        return text
    numbers = NUMBER.findall(text)
    return re.sub(r"\{(\d+)\}", lambda slot: numbers[int(slot[1]) - 1], template)

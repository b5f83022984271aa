"""Translates the words in a figure or a widget's markup."""

import re
from collections.abc import Callable
from html import escape, unescape

Translate = Callable[[str], str]

_LABEL = re.compile(r'(<text\b[^>]*>|<div class="mlbook-readout"[^>]*>)([^<]+)')


def untranslated(text: str) -> str:
    return text


def translate_labels(markup: str, translate: Translate) -> str:
    """The markup with each SVG text and each widget readout translated."""

    def replace(found: re.Match[str]) -> str:
        label = unescape(found[2])
        translated = translate(label)
        return found[0] if translated == label else found[1] + escape(translated, quote=False)

    return _LABEL.sub(replace, markup)

"""Markdown outside the page's main flow: cards, hints, reasons and the bodies of directives."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from mlbook_site.typeset.highlight import listing_html
from mlbook_site.typeset.katex import display_math, inline_math

TABLE_OPEN, TABLE_CLOSE = '<div class="table scroll" tabindex="0">', "</div>"

_RULES: dict[str, Callable[[Token], str]] = {
    "math_inline": lambda token: inline_math(token.content),
    "math_inline_double": lambda token: inline_math(rf"\displaystyle {token.content}"),
    "math_block": lambda token: display_math(token.content),
    "fence": lambda token: listing_html(token.content, token.info),
    "table_open": lambda _token: f"{TABLE_OPEN}<table>",
    "table_close": lambda _token: f"</table>{TABLE_CLOSE}",
}


@lru_cache(maxsize=2**14)
def render(text: str, inline: bool = False) -> str:
    """HTML with its formulas typeset. Tags in the text stay text. `inline` gives no `<p>`."""
    return str(_MARKDOWN.renderInline(text) if inline else _MARKDOWN.render(text))


def _rule(_renderer: Any, tokens: Sequence[Token], index: int, *_context: Any) -> str:
    return _RULES[tokens[index].type](tokens[index])


_MARKDOWN = MarkdownIt("commonmark", {"html": False, "typographer": True})
_MARKDOWN.enable(["table", "smartquotes"]).use(dollarmath_plugin, double_inline=True)
for _kind in _RULES:
    _MARKDOWN.add_render_rule(_kind, _rule)

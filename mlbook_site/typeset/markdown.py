"""Markdown outside the page's main flow: cards, hints, reasons and the bodies of directives."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.myst_role import myst_role_plugin

from mlbook_site.errors import BookError
from mlbook_site.typeset.highlight import listing_html
from mlbook_site.typeset.katex import display_math, inline_math

TABLE_OPEN, TABLE_CLOSE = '<div class="table scroll" tabindex="0">', "</div>"


def _refuse(what: str) -> str:
    raise BookError(f"{what} works in a page's own text, and not in a card, a box or an exercise")


_RULES: dict[str, Callable[[Token], str]] = {
    "math_inline": lambda token: inline_math(token.content),
    "math_inline_double": lambda token: inline_math(rf"\displaystyle {token.content}"),
    "math_block": lambda token: display_math(token.content),
    "fence": lambda token: listing_html(token.content, token.info),
    "colon_fence": lambda _token: _refuse("a directive"),
    "image": lambda _token: _refuse("an image"),
    "math_block_label": lambda _token: _refuse("an equation's label"),
    "myst_role": lambda token: _refuse(f"{{{token.meta['name']}}}"),
    "table_open": lambda _token: f"{TABLE_OPEN}<table>",
    "table_close": lambda _token: f"</table>{TABLE_CLOSE}",
}


@lru_cache(maxsize=2**16)
def render(text: str, inline: bool = False) -> str:
    """HTML with its formulas typeset. Tags in the text stay text. `inline` gives no `<p>`."""
    return str(_MARKDOWN.renderInline(text) if inline else _MARKDOWN.render(text))


def _rule(_renderer: Any, tokens: Sequence[Token], index: int, *_context: Any) -> str:
    return _RULES[tokens[index].type](tokens[index])


_MARKDOWN = MarkdownIt("commonmark", {"html": False, "typographer": True})
_MARKDOWN.enable(["table", "smartquotes"]).use(dollarmath_plugin, double_inline=True)
_MARKDOWN.use(colon_fence_plugin).use(myst_role_plugin)
for _kind in _RULES:
    _MARKDOWN.add_render_rule(_kind, _rule)

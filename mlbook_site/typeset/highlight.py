"""Code as coloured HTML whose text is exactly the code."""

from functools import lru_cache
from html import escape

from pygments.lexers import get_lexer_by_name
from pygments.token import Token, is_token_subtype
from pygments.util import ClassNotFound

from mlbook_site.errors import BookError

# The editor that replaces a listing uses the same classes.
_CLASSES = {
    Token.Comment: "c1",
    Token.Keyword: "k",
    Token.Operator.Word: "k",
    Token.String: "s",
    Token.Number: "mi",
    Token.Name.Function: "nf",
    Token.Name.Class: "nf",
    Token.Name.Decorator: "nf",
}


@lru_cache(maxsize=2**13)
def code_html(code: str, language: str = "python") -> str:
    """A `<pre>` that scrolls sideways, by keyboard too."""
    try:
        lexer = get_lexer_by_name(language, stripnl=False, ensurenl=False)
    except ClassNotFound:
        raise BookError(f"no highlighter knows the language {language!r}") from None
    pieces = []
    for token, text in lexer.get_tokens(code):
        name = next(
            (name for kind, name in _CLASSES.items() if is_token_subtype(token, kind)), None
        )
        pieces.append(f'<span class="{name}">{escape(text)}</span>' if name else escape(text))
    return f'<pre class="scroll" tabindex="0"><code>{"".join(pieces)}</code></pre>'


def listing_html(code: str, language: str, label: str = "") -> str:
    """Code that is shown but not run."""
    caption = f'<div class="listing-label">{escape(label)}</div>' if label else ""
    return f'<div class="listing">{caption}{code_html(code.rstrip(), language or "text")}</div>'

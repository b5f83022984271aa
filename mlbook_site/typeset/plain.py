"""Markdown as one line of text to match and quote, with its formulas spelled out."""

import re
from xml.etree.ElementTree import Element, fromstring

from mlbook_site.typeset.katex import inline_math

_MARKUP = re.compile(
    r"`+(?P<code>[^`]+)`+|\$\$.+?\$\$|\$(?P<tex>[^$]+)\$"
    r"|\]\([^)\s]*\)|^\{[#.][^}\n]*\}$|^\|[-:| ]+$|^ *[->] |</?strong>|!\[|[*\[\]]"
    r"|\\(?P<escaped>[^\w\s])",
    re.DOTALL | re.MULTILINE,
)
_ACCENTS = {"ˉ": "\u0304", "‾": "\u0304", "^": "\u0302", "~": "\u0303"}
_SCRIPTS = {
    **{f"^{low}": high for low, high in zip("′⊤+−23", "′ᵀ⁺⁻²³", strict=True)},
    **{f"_{high}": low for high, low in zip("0123ijkn", "₀₁₂₃ᵢⱼₖₙ", strict=True)},
}
_SCRIPT = re.compile(rf"(?:{'|'.join(map(re.escape, _SCRIPTS))})(?!\d)")
_SHAPES = {
    "mfrac": "{}/{}",
    "msub": "{}_{}",
    "msup": "{}^{}",
    "msubsup": "{}_{}^{} ",
    "munder": "{}_{} ",
    "munderover": "{}_{}^{} ",
    "msqrt": "√{}",
}


def plain(markdown: str) -> str:
    """Displayed formulas are left out: nobody types one, and they don't read in a line."""
    return " ".join(_MARKUP.sub(_replacement, markdown).split())


def _replacement(markup: re.Match[str]) -> str:
    if not markup["tex"]:
        return markup["code"] or markup["escaped"] or ""
    [mathml] = re.findall(r"(?s)<semantics>(.*)<annotation", inline_math(markup["tex"]))
    spelled = _spelled(fromstring(f"<mrow>{mathml}</mrow>"))
    raised = _SCRIPT.sub(lambda script: _SCRIPTS[script[0]], spelled)
    return raised.replace("\u2061", " ")  # MathML's mark after a function's name


def _spelled(node: Element) -> str:
    parts = [_spelled(child) for child in node]
    if node.tag == "mover":
        return parts[0] + _ACCENTS.get(parts[1], "")
    if node.get("linethickness") == "0px":  # a binomial coefficient is a fraction with no line
        return " C ".join(parts)
    if node.tag in _SHAPES:
        is_group = (child.tag == "mrow" and len(child) > 1 for child in node)
        grouped = (f"({p})" if group else p for p, group in zip(parts, is_group, strict=True))
        return _SHAPES[node.tag].format(*grouped)
    return (node.text or "") + (" " if node.tag in ("mtr", "mtable") else "").join(parts)

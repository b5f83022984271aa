"""The fonts to fetch before a page is first drawn, so that its lines do not move."""

import re

_ALWAYS = ["source-serif-4-latin-wght-normal", "inter-latin-wght-normal"]
# What in a page's HTML shows that it uses each font.
_SIGNS = {
    "source-serif-4-latin-wght-italic": "<em>",
    "jetbrains-mono-latin-wght-normal": "<code>",
    "KaTeX_Main-Regular": 'class="katex"',
    "KaTeX_Main-Bold": "mord mathbf|mord textbf",
    "KaTeX_Math-Italic": "mord mathnormal",
    "KaTeX_Math-BoldItalic": "mord boldsymbol",
    "KaTeX_AMS-Regular": "mord mathbb| amsrm",
    "KaTeX_Caligraphic-Regular": "mord mathcal",
    "KaTeX_SansSerif-Regular": "mord mathsf",
    "KaTeX_Size1-Regular": "small-op|delimsizing size1|delim-size1",
    "KaTeX_Size2-Regular": "large-op|delimsizing size2",
    "KaTeX_Size3-Regular": "delimsizing size3",
    "KaTeX_Size4-Regular": "delimsizing size4|delim-size4",
}


def fonts_of(html: str) -> list[str]:
    return _ALWAYS + [font for font, sign in _SIGNS.items() if re.search(sign, html)]

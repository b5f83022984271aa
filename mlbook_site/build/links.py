"""Turns the links that authors write into addresses, and checks every address in a built site."""

import posixpath
import re
from collections import Counter
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from mlbook_site.build.files import files_in
from mlbook_site.errors import BookError

_LINK = re.compile(r'(<(?:a|link|script|img)\s(?:[^>]*?\s)?(?:href|src)=")([^"]*)')
_ID = re.compile(r' id="([^"]+)"')
# Two figures that look the same share their ids, harmlessly.
_HTML_ID = re.compile(r'<(?!path|clipPath|image)\w+(?: [^>]*?)? id="([^"]+)"')
_SOURCE_SUFFIX = re.compile(r"^([^:#]*)\.md(?=#|$)")


def resolve_links(html: str, elsewhere: dict[str, str]) -> str:
    """Point `page.md` at its HTML, and an `#id` that is not here at its page in `elsewhere`."""
    here = set(_ID.findall(html))

    def resolve(link: re.Match[str]) -> str:
        address = _SOURCE_SUFFIX.sub(r"\1.html", link[2])
        away = address.startswith("#") and address[1:] not in here
        return link[1] + (elsewhere.get(address[1:], "") if away else "") + address

    return _LINK.sub(resolve, html)


def check_links(site: Path) -> None:
    """Fail if a page refers to a file or an id that the site lacks, or holds an id twice."""
    files = files_in(site)
    pages = {name: (site / name).read_text("utf-8") for name in files if name.endswith(".html")}
    ids = {name: set(_ID.findall(html)) for name, html in pages.items()}
    for page, html in sorted(pages.items()):
        for name, count in Counter(_HTML_ID.findall(html)).items():
            if count > 1:  # an exercise or a card, say, that is named like a heading
                raise BookError(f"{page} holds the id {name!r} twice: rename one")

    def works(page: str, address: str) -> bool:
        parts = urlsplit(unescape(address))
        if parts.scheme:
            return True
        target = (
            posixpath.join(posixpath.dirname(page), unquote(parts.path)) if parts.path else page
        )
        target = posixpath.normpath(f"{target}index.html" if target.endswith("/") else target)
        if parts.fragment and target in ids:
            return unquote(parts.fragment) in ids[target]
        return target in files

    broken = [
        f"{page} links to {address}"
        for page, html in sorted(pages.items())
        for address in sorted({address for _start, address in _LINK.findall(html)})
        if not works(page, address)
    ]
    if broken:
        more = f"; and {len(broken) - 5} more" if len(broken) > 5 else ""
        raise BookError(f"broken link: {'; '.join(broken[:5])}{more}")

"""Turns the links that authors write into addresses, and checks every address in a built site."""

import posixpath
import re
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from html import unescape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from mlbook_site.errors import BookError
from mlbook_site.toolbox.files import files_in

_LINK = re.compile(r'(<(?:a|link|script|img)\s(?:[^>]*?\s)?(?:href|src)=")([^"]*)')
_ID = re.compile(r' id="([^"]+)"')
# Two figures that look the same share their ids, harmlessly.
_HTML_ID = re.compile(r'<(?!path|clipPath|image)\w+(?: [^>]*?)? id="([^"]+)"')
_SOURCE_SUFFIX = re.compile(r"^([^:#]*)(?:\.md|(?<=index)\.ipynb)(?=#|$)")


def resolve_links(html: str, page_of: Callable[[str], str]) -> str:
    """Point `page.md` at its HTML, and an `#id` that is not here at the address of its page."""
    here = set(_ID.findall(html))

    def resolve(link: re.Match[str]) -> str:
        address = _SOURCE_SUFFIX.sub(r"\1.html", link[2])
        away = address.startswith("#") and address[1:] not in here
        return link[1] + (page_of(address[1:]) if away else "") + address

    return _LINK.sub(resolve, html)


def check_links(site: Path) -> None:
    """Fail if a page refers to a file or an id that the site lacks, or holds an id twice."""
    files = files_in(site)
    pages = {
        name: _scan(site, name, (site / name).stat().st_mtime_ns)
        for name in sorted(files)
        if name.endswith(".html")
    }
    for page, found in pages.items():
        if found.repeated:  # an exercise or a card, say, that is named like a heading
            raise BookError(f"{page} holds the id {found.repeated[0]!r} twice: rename one")

    def works(target: str, fragment: str) -> bool:
        return fragment in pages[target].ids if fragment and target in pages else target in files

    broken = [
        f"{page} links to {address}"
        for page, found in pages.items()
        for address, place in found.links.items()
        if not works(*place)
    ]
    if broken:
        more = f"; and {len(broken) - 5} more" if len(broken) > 5 else ""
        raise BookError(f"broken link: {'; '.join(broken[:5])}{more}")


class _Scan(NamedTuple):
    ids: set[str]
    repeated: list[str]
    links: dict[str, tuple[str, str]]  # each address within the site: its file and its id


@lru_cache(maxsize=512)
def _scan(site: Path, page: str, _modified: int) -> _Scan:
    html = (site / page).read_text(encoding="utf-8")
    addresses = sorted({address for _start, address in _LINK.findall(html)})
    return _Scan(
        set(_ID.findall(html)),
        [name for name, count in Counter(_HTML_ID.findall(html)).items() if count > 1],
        {address: place for address in addresses if (place := _place_of(address, page))},
    )


def _place_of(address: str, page: str) -> tuple[str, str] | None:
    parts = urlsplit(unescape(address))
    if parts.scheme:
        return None
    target = posixpath.join(posixpath.dirname(page), unquote(parts.path)) if parts.path else page
    file = posixpath.normpath(f"{target}index.html" if target.endswith("/") else target)
    return file, unquote(parts.fragment)

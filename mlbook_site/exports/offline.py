"""Lists each edition's files for web/offline/, and puts the service worker at the site's root.

A page is not saved from its own address, because hosts rewrite HTML. Its article is published
again as a gzipped file, and its frame goes in the listing. So a change to the frames, which name
the scripts, the library and every chapter, leaves the saved articles as they are.
"""

import gzip
import hashlib
import json
from functools import lru_cache
from pathlib import Path
from typing import Any

from mlbook_site.toolbox.cache import digest
from mlbook_site.toolbox.files import copy_if_changed, files_in, write_if_changed
from mlbook_site.translation.edition import LANGUAGES

WORKER = "offline.worker.js"  # a service worker answers only for its own folder and below
_SHARED = ("_static/app/", "runtime/")


def list_for_offline(site: Path) -> None:
    copy_if_changed(site / "_static" / "app" / WORKER, site / WORKER)
    names = sorted(filter(_is_saved, files_in(site)))
    shared = [name for name in names if name.startswith(_SHARED)]
    versions, needed = [], set()
    for language in LANGUAGES:
        if own := [name for name in names if _language_of(name) == language]:
            listing = _listing(site, [*shared, *own])
            needed |= {page["article"] for page in listing["pages"]}
            versions.append(digest(json.dumps(listing)))
            listing |= {"version": versions[-1], "language": language}
            text = json.dumps(listing, ensure_ascii=False, separators=(",", ":"))
            write_if_changed(site / f"offline/{language}.json", text)
    write_if_changed(site / "offline/version.txt", " ".join(versions))
    for file in set(site.glob("offline/*.bin")) - {site / name for name in needed}:
        file.unlink()


def _is_saved(name: str) -> bool:
    hidden = Path(name).name.startswith(".")  # many hosts do not serve these
    return not (
        hidden or name.startswith("offline/") or name.endswith((".pdf", WORKER, "404.html"))
    )


def _language_of(name: str) -> str | None:
    folder = name.partition("/")[0]
    return None if name.startswith(_SHARED) else folder if folder in LANGUAGES else LANGUAGES[0]


def _listing(site: Path, names: list[str]) -> dict[str, Any]:
    lines: dict[str, int] = {}  # frames differ little, so each line is listed once
    files, pages = {}, []
    for name in names:
        source = name
        if name.endswith(".html"):
            frame, article = _split(site / name, (site / name).stat().st_mtime_ns)
            source = f"offline/{digest(article)}.bin"
            if not (site / source).is_file():
                write_if_changed(site / source, article)
            numbers = [lines.setdefault(line, len(lines)) for line in frame]
            pages.append({"path": name, "article": source, "frame": numbers})
        described = _described(site / source, (site / source).stat().st_mtime_ns)
        files[source] = {"path": source, **described}
    return {"files": list(files.values()), "pages": pages, "lines": list(lines)}


@lru_cache(maxsize=512)
def _split(page: Path, _modified: int) -> tuple[list[str], bytes]:
    """The lines of the page with its article emptied, and the article, gzipped."""
    before, start, rest = page.read_bytes().partition(b"<article>")
    article, end, after = rest.rpartition(b"</article>")
    frame = (before + start + end + after).decode()
    return frame.split("\n"), gzip.compress(article, compresslevel=4, mtime=0)


@lru_cache(maxsize=4096)
def _described(file: Path, _modified: int) -> dict[str, int | str]:
    content = file.read_bytes()
    return {"size": len(content), "sha256": hashlib.sha256(content).hexdigest()}

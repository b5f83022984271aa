"""A whole build: run the cells, write the editions, check the links, publish."""

import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from mlbook_site.build.builders import load_sphinx
from mlbook_site.build.editions import build_editions, read_ahead
from mlbook_site.build.publish import publish
from mlbook_site.errors import BookError
from mlbook_site.execution import fingerprints
from mlbook_site.execution.results import execute_pages
from mlbook_site.exports.offline import list_for_offline
from mlbook_site.exports.pdf.stored import stored_pdfs
from mlbook_site.source.anchors import anchors_of
from mlbook_site.source.book import Book
from mlbook_site.toolbox.cache import digest
from mlbook_site.toolbox.location import work_folder
from mlbook_site.translation.edition import LANGUAGES
from mlbook_site.typeset.links import check_links


def build_site(book: Book, out: Path, languages: tuple[str, ...] = LANGUAGES) -> str:
    """Update the working copy of the site, copy it to `out`, and return its source's key."""
    with _working_copy(book, languages) as work:
        key = fingerprints.of_book(book)
        wanted = digest(key, *stored_pdfs(book))
        if not _holds(work / "built", wanted):
            _build(book, languages, work)
            # A file saved during the build may be in some of its pages and not in others.
            if key == fingerprints.of_book(Book(book.root, book.only)):
                (work / "built").write_text(wanted, encoding="utf-8")
        publish(work / "site", out)
    return key


def warm_up(book: Book) -> None:
    """Load and parse what a site that was up to date did not need, ahead of the first edit."""
    load_sphinx()
    # Any mistake is for the next build to report.
    with suppress(BookError, OSError), _working_copy(book, LANGUAGES) as work:
        anchors_of(book)
        check_links(work / "site")
    read_ahead(book, LANGUAGES)


@contextmanager
def _working_copy(book: Book, languages: tuple[str, ...]) -> Iterator[Path]:
    work = work_folder(book.root) / f"site-{digest(*book.only, *languages)[:8]}"
    work.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(work.with_suffix(".lock")):
        yield work


def _build(book: Book, languages: tuple[str, ...], work: Path) -> None:
    load_sphinx()
    anchors_of(book)  # a mistake in the source is reported before the slow part
    with ThreadPoolExecutor(1) as meanwhile:  # no cell should wait for Sphinx to load
        meanwhile.submit(read_ahead, book, languages)
        execute_pages(book, book.pages)
    (work / "built").unlink(missing_ok=True)
    frame = fingerprints.of_frame(book)
    if not _holds(work / "frame", frame):  # start afresh, so that no page outlives its source
        shutil.rmtree(work, ignore_errors=True)
        work.mkdir()
        (work / "frame").write_text(frame, encoding="utf-8")
    print(f"Writing the pages ({', '.join(languages)})", flush=True)
    build_editions(book, languages, languages, work / "site", work / "doctrees")
    if not book.only:
        check_links(work / "site")
    list_for_offline(work / "site")


def _holds(stamp: Path, key: str) -> bool:
    return stamp.is_file() and stamp.read_text(encoding="utf-8") == key

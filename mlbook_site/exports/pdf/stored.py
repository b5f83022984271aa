"""Keeps printed PDFs under the key of the source they came from, so none is offered once stale."""

import shutil
from pathlib import Path

from mlbook_site.execution import fingerprints
from mlbook_site.source.book import Book, Part
from mlbook_site.toolbox.location import work_folder

CHEAT_SHEET = "pages/cheat-sheet/index"


def book_name(language: str, part: Part | None = None) -> str:
    return f"mlbook-part-{part.slug}-{language}.pdf" if part else f"mlbook-{language}.pdf"


def sheet_name(language: str, part: Part | None = None) -> str:
    return f"mlbook-cheat-sheet-{f'{part.slug}-' if part else ''}{language}.pdf"


def store_pdfs(book: Book, key: str, files: list[Path]) -> None:
    """Move the files into the store, which then holds no other source's."""
    folder = _store(book) / key
    folder.mkdir(parents=True, exist_ok=True)
    for older in set(_store(book).iterdir()) - {folder}:
        shutil.rmtree(older)
    for file in files:
        file.replace(folder / file.name)


def stored_pdfs(book: Book) -> dict[str, Path]:
    """The PDFs of the source as it is now, by name."""
    if not _store(book).is_dir():
        return {}
    return {
        file.name: file for file in sorted(_store(book).glob(f"{fingerprints.of_book(book)}/*"))
    }


def _store(book: Book) -> Path:
    return work_folder(book.root) / "pdf"

"""Print the book and its cheat sheet as PDFs, which the site then links to."""

import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mlbook_site.build.builders import for_each_edition
from mlbook_site.build.publish import require_usable
from mlbook_site.build.site import build_site
from mlbook_site.errors import BookError
from mlbook_site.exports.pdf.stored import store_pdfs, stored_pdfs
from mlbook_site.source.book import Book
from mlbook_site.toolbox.location import find_root, work_folder
from mlbook_site.translation.edition import LANGUAGES


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, metavar="DIR", help="build the site here, with them")
    parser.add_argument("--language", choices=LANGUAGES, help="just this edition")


def run(arguments: Namespace) -> None:
    from mlbook_site.exports.pdf.chromium import find_chromium  # slow to import

    chromium, root = find_chromium(), find_root()
    languages = (arguments.language,) if arguments.language else LANGUAGES
    if arguments.out:
        require_usable(arguments.out)
    _print_and_store(Book(root), languages, chromium)
    files = list(stored_pdfs(Book(root)).values())
    if not files:
        raise BookError("the source changed while it was being printed: run this again")
    if arguments.out:
        build_site(Book(root), arguments.out, languages)
        files = [copy for file in files for copy in arguments.out.rglob(file.name)]
    print(*files, sep="\n")


def _print_and_store(book: Book, languages: tuple[str, ...], chromium: str) -> None:
    work_folder(book.root).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=work_folder(book.root)) as scratch:
        folder = Path(scratch)
        key = build_site(book, folder / "site", languages)
        print(f"Printing ({', '.join(languages)})", flush=True)
        for_each_edition(book, languages, _print, book.root, languages, chromium, folder)
        store_pdfs(book, key, [f for name in languages for f in (folder / name).glob("*.pdf")])


def _print(
    language: str, root: Path, languages: tuple[str, ...], chromium: str, folder: Path
) -> None:
    from mlbook_site.context import Edition
    from mlbook_site.exports.pdf.chromium import printer
    from mlbook_site.exports.pdf.printing import print_edition

    (folder / language).mkdir()
    with printer(chromium) as tab:
        edition = Edition(Book(root), language, languages, folder / "site")
        print_edition(edition, tab, folder / language)

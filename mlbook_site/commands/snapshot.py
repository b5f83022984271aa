"""Record what the chapters' cells print, for `pytest --nbval` to compare."""

from argparse import ArgumentParser, Namespace

from mlbook_site.errors import BookError
from mlbook_site.execution.results import execute_pages
from mlbook_site.execution.snapshot import write_snapshot
from mlbook_site.source.book import Book
from mlbook_site.toolbox.location import find_root


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="default: every chapter")


def run(arguments: Namespace) -> None:
    book = Book(find_root(), tuple(dict.fromkeys(arguments.slugs)))
    if book.only and book.chapters != book.pages:
        raise BookError("only chapters have snapshots: give a folder's name in chapters/")
    for chapter, results in zip(book.chapters, execute_pages(book, book.chapters), strict=True):
        print(f"{chapter.slug}: {'updated' if write_snapshot(chapter, results) else 'unchanged'}")

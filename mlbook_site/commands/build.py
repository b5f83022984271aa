"""Build the book as a static site."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mlbook_site.build.publish import require_usable
from mlbook_site.build.site import build_site
from mlbook_site.source.book import Book
from mlbook_site.toolbox.location import find_root
from mlbook_site.translation.edition import LANGUAGES


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="new, empty or an earlier build"
    )
    parser.add_argument("--only", nargs="+", default=[], metavar="SLUG", help="just these pages")
    parser.add_argument("--language", choices=LANGUAGES, help="just this edition")


def run(arguments: Namespace) -> None:
    book = Book(find_root(), tuple(dict.fromkeys(arguments.only)))
    require_usable(arguments.out)
    build_site(book, arguments.out, (arguments.language,) if arguments.language else LANGUAGES)
    print(f"The book is in {arguments.out}")

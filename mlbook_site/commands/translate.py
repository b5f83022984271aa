"""List the Chinese translations that are missing or out of step with the English."""

import os
from argparse import ArgumentParser, Namespace

from mlbook_site.errors import BookError
from mlbook_site.source.book import Book
from mlbook_site.toolbox.location import find_root


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="default: the whole book")
    parser.add_argument(
        "--update",
        action="store_true",
        help="keep each stale translation for its reworded English, and add gaps for missing ones",
    )


def run(arguments: Namespace) -> None:
    from mlbook_site.audit.report import Audit, audit_book  # loads every exercise

    count = 0
    for audit in audit_book(Book(find_root(), tuple(dict.fromkeys(arguments.slugs)))):
        name = os.path.relpath(audit.file)
        if arguments.update:
            for problem in audit.problems():
                if problem.startswith("stale"):
                    print(f"{name}: {problem.replace('stale', 'kept ', 1)}")
            audit.update()
        for problem in Audit(audit.file, audit.wanted).problems():
            print(f"{name}: {problem}")
            count += 1
    if count:
        raise BookError(
            f"translations to see to: {count}. If an edit left the meaning alone, "
            "`mlbook translate --update` keeps its translation"
        )
    print("Every translation is in step with its English.")

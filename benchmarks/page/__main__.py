"""Print every table, or those named. JupyterLite is fetched and built on first use."""

import argparse
import os
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.library.measure import Measures, print_spread, print_table
from benchmarks.page.comparison import InBook, InJupyterLite, compare_slider, compare_start
from benchmarks.page.host import hosting
from benchmarks.page.in_book import time_exercises, time_pages, time_widgets
from benchmarks.page.jupyterlite import jupyterlite
from mlbook_site.build.site import build_site
from mlbook_site.source.book import Book

PARTS = ["start", "slider", "pages", "widgets", "exercises"]


def report(site: Path, book: Book, parts: list[str], runs: int) -> None:
    with sync_playwright() as playwright, hosting(site) as host:
        if {"start", "slider"}.intersection(parts):
            with hosting(jupyterlite()) as other:
                contenders = InBook(host, book.chapters[0].docname), InJupyterLite(other)
                rows = compare_start(playwright, *contenders, runs) if "start" in parts else []
                if "slider" in parts:
                    rows.append(compare_slider(playwright, *contenders))
            print_table(["", "This book", "JupyterLite", "Ratio"], rows)
        measures: Measures = {}
        if "pages" in parts:
            measures |= time_pages(playwright, host, book)
        if "widgets" in parts:
            measures |= time_widgets(playwright, host.url, book)
        if "exercises" in parts:
            measures |= time_exercises(playwright, host.url, book)
        if measures:
            print_spread(measures)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.page", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--chapters", nargs="+", default=[], metavar="SLUG")
    parser.add_argument("--site", type=Path, help="a built site to use, instead of building one")
    parser.add_argument("--runs", type=int, default=5, help="visits behind each start-up time")
    options = parser.parse_args()
    book = Book(Path(__file__).parents[2], tuple(options.chapters))
    with tempfile.TemporaryDirectory() as folder:
        if not options.site:
            with redirect_stdout(sys.stderr):
                build_site(book, Path(folder))
        print(f"Headless Chromium on {os.cpu_count()} cores. Both sites are served gzipped.\n")
        report(options.site or Path(folder), book, options.only, options.runs)


if __name__ == "__main__":
    main()

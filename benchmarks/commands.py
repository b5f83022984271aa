"""Times each command, and a saved edit, on a copy of the book. Downloads are not timed."""

import argparse
import os
import platform
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.error import URLError
from urllib.request import ProxyHandler, build_opener

from playwright.sync_api import sync_playwright

from mlbook_site.source.book import Book
from mlbook_site.toolbox.cache import cache_root
from mlbook_site.translation.edition import LANGUAGES
from tests.support.browsing import launch_chromium
from tests.support.scratch import ROOT, running

MLBOOK = Path(sys.executable).with_name("mlbook")
SLUG = "auc-mann-whitney"
CHAPTERS_EDITED = 7
SECONDS_TO_WARM_UP = 8  # the server loads Sphinx and a kernel after it starts to answer
SECONDS_BETWEEN_EDITS = 2  # an author looks at the page
# Where each edit goes, and what it adds: a last paragraph, and a line of the first cell.
EDITS = {"prose": (r"\Z", "\n{}\n"), "code": (r"(?s)```\{code-cell\}.*?\n\n", "print('{}')\n")}


def seconds(action: Callable[[], object], repeats: int) -> float:
    """The median."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def copy_book(folder: Path) -> None:
    """The book's source, and a cache that has everything but its formulas."""
    ignore = shutil.ignore_patterns("__pycache__", "node_modules")
    for name in ("chapters", "pages", "mlbook", "mlbook_site"):
        shutil.copytree(ROOT / name, folder / name, ignore=ignore)
    for file in (*ROOT.glob("*.md"), *ROOT.glob("_*.yml")):
        shutil.copy(file, folder)
    (folder / "cache").mkdir()
    for shared in cache_root().iterdir():
        if shared.name != "katex":
            (folder / "cache" / shared.name).symlink_to(shared)
    os.chdir(folder)
    os.environ.update(MLBOOK_CACHE=str(folder / "cache"), PYTHONPATH=str(folder))
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def command(*arguments: str) -> None:
    subprocess.run([MLBOOK, *arguments], check=True, stdout=subprocess.DEVNULL)


def start(*arguments: str) -> float:
    """Seconds until the server has answered."""
    begun = time.perf_counter()
    with running([MLBOOK, *arguments]) as address:
        while time.perf_counter() - begun < 120:
            with suppress(URLError):  # JupyterLab prints its address before it listens
                build_opener(ProxyHandler({})).open(address).close()
                return time.perf_counter() - begun
            time.sleep(0.02)
    raise TimeoutError(f"mlbook {arguments[0]} never answered")


def edit_to_reload() -> dict[str, float]:
    """From saving a chapter until an open page shows the change, for chapters evenly spread."""
    times: dict[str, dict[str, float]] = {kind: {} for kind in EDITS}
    with running([MLBOOK, "serve", "--port", "0"]) as address, sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page()
        time.sleep(SECONDS_TO_WARM_UP)
        chapters = Book(Path.cwd()).chapters
        for chapter in chapters[:: max(1, len(chapters) // CHAPTERS_EDITED)]:
            page.goto(f"{address}{chapter.docname}.html")
            for kind, (place, addition) in EDITS.items():
                time.sleep(SECONDS_BETWEEN_EDITS)
                mark, text = f"edited-{kind}", chapter.path.read_text(encoding="utf-8")
                edited = re.sub(place, rf"\g<0>{addition.format(mark)}", text, count=1)
                begun = time.perf_counter()
                with page.expect_event("load", timeout=120_000):
                    chapter.path.write_text(edited, encoding="utf-8")
                times[kind][chapter.slug] = time.perf_counter() - begun
                assert mark in page.content()
    summary = {}
    for kind, taken in times.items():
        slowest = max(taken, key=taken.__getitem__)
        name = f"Saved {kind}, until the page has reloaded"
        summary[f"{name}: median chapter"] = statistics.median(taken.values())
        summary[f"{name}: slowest (`{slowest}`)"] = taken[slowest]
    return summary


def measure(repeats: int) -> dict[str, float]:
    def median_start(*arguments: str) -> float:
        return statistics.median(start(*arguments) for _ in range(repeats))

    build = ("build", "--out", "site")
    alone = ("build", "--only", SLUG, "--language", "en", "--out", "alone")
    return {
        "`mlbook build`, from nothing (one run)": seconds(lambda: command(*build), 1),
        "`mlbook build`, unchanged": seconds(lambda: command(*build), repeats),
        "`mlbook build --only`, cells cached (one run)": seconds(lambda: command(*alone), 1),
        "`mlbook snapshot`, cells cached": seconds(lambda: command("snapshot"), repeats),
        "`mlbook serve`, unchanged, until it answers": median_start("serve", "--port", "0"),
        "`mlbook lab`, until it answers": median_start("lab", "--no-browser"),
        **edit_to_reload(),
        "`mlbook pdf`, both editions (one run)": seconds(lambda: command("pdf"), 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.commands", description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    repeats = parser.parse_args().repeats
    with tempfile.TemporaryDirectory() as folder:
        copy_book(Path(folder))
        times = measure(repeats)
    full = next(iter(times.values()))
    print(
        f"Python {platform.python_version()} on {os.cpu_count()} cores; "
        f"{len(Book(ROOT).chapters)} chapters in {', '.join(LANGUAGES)}. Median of {repeats}.\n"
    )
    print("| | Seconds | Share of a full build |\n|---|--:|--:|")
    for name, taken in times.items():
        print(f"| {name} | {taken:.2f} | {taken / full:.1%} |")


if __name__ == "__main__":
    main()

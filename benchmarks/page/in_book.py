"""How long the book's own pages take to load, its widgets to draw and its exercises to grade."""

from statistics import median

from playwright.sync_api import Playwright

from benchmarks.library.measure import print_table
from benchmarks.page.browser import new_profile
from benchmarks.page.host import Host
from mlbook.exercises import all_exercises
from mlbook_site.context import edition_prefix
from mlbook_site.source.book import Book
from mlbook_site.translation.edition import LANGUAGES
from tests.support.cells import run, run_in_scratch

FRAMES = 12
WIDGET_CELLS = ".mlbook-cell:has(.mlbook-widget)"
LOADED = "document.fonts.ready.then(() => new Promise(requestAnimationFrame))"


def report_pages(playwright: Playwright, host: Host, book: Book) -> None:
    rows = []
    with new_profile(playwright) as profile:
        tab = profile.pages[0]
        tools = profile.new_cdp_session(tab)
        for page in book.pages:
            row = [f"`{page.slug}`"]
            for language in LANGUAGES:
                tools.send("Network.clearBrowserCache")
                host.bytes_sent = 0
                tab.goto(f"{host.url}{edition_prefix(language)}{page.docname}.html")
                milliseconds = tab.evaluate(LOADED)
                tab.wait_for_load_state("networkidle")
                row += [f"{milliseconds:.0f}", f"{host.bytes_sent / 1000:.0f}"]
            rows.append(row)
    header = [f"{language}, {unit}" for language in LANGUAGES for unit in ("ms", "KB")]
    print_table("Loading each page with an empty cache (one run)", ["Page", *header], rows)


def report_widgets(playwright: Playwright, url: str, book: Book) -> None:
    rows = []
    with new_profile(playwright) as profile:
        page = profile.pages[0]
        for chapter in book.chapters:
            page.goto(f"{url}{chapter.docname}.html")
            for name in page.locator(WIDGET_CELLS).evaluate_all("all => all.map(e => e.id)"):
                cell = run(page, name)
                frame = median(cell.evaluate(f"cell => probe.drag(cell, {FRAMES})"))
                rows.append([f"`{name}`", f"{frame:.0f}", f"{1000 / frame:.0f}"])
    header = ["Widget", "ms a frame", "Frames a second"]
    print_table(f"The book's widgets (median of {FRAMES} frames)", header, rows)


def report_exercises(playwright: Playwright, url: str, book: Book) -> None:
    rows = []
    with new_profile(playwright) as profile:
        page = profile.pages[0]
        page.goto(f"{url}{book.chapters[0].docname}.html")
        for exercise in all_exercises():
            *stub, grading = exercise.starter.splitlines()
            timed = f"start = time.perf_counter()\nverdict = {grading}"
            shown = "print(verdict.passed, time.perf_counter() - start)"
            code = "\n".join(["import time", *stub, exercise.solution, timed, shown])
            passed, seconds = (
                run_in_scratch(page, code).locator(".cell-output").inner_text().split()
            )
            assert passed == "True", f"the page failed the model solution of {exercise.name}"
            rows.append([f"`{exercise.name}`", f"{1000 * float(seconds):.0f}"])
    print_table("Grading each exercise's model solution", ["Exercise", "ms"], rows)

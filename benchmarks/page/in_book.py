"""How long the book's own pages take to load, its widgets to draw and its exercises to grade."""

from statistics import median

from playwright.sync_api import Playwright

from benchmarks.library.measure import Measures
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


def time_pages(playwright: Playwright, host: Host, book: Book) -> Measures:
    times, sizes = {}, {}
    with new_profile(playwright) as profile:
        tab = profile.pages[0]
        tools = profile.new_cdp_session(tab)
        for page in book.pages:
            for language in LANGUAGES:
                tools.send("Network.clearBrowserCache")
                host.bytes_sent = 0
                tab.goto(f"{host.url}{edition_prefix(language)}{page.docname}.html")
                name = f"{edition_prefix(language)}{page.slug}"
                times[name] = tab.evaluate(LOADED)
                tab.wait_for_load_state("networkidle")
                sizes[name] = host.bytes_sent / 1000
    return {"A page with an empty cache, ms": times, "A page with an empty cache, KB": sizes}


def time_widgets(playwright: Playwright, url: str, book: Book) -> Measures:
    times = {}
    with new_profile(playwright) as profile:
        page = profile.pages[0]
        for chapter in book.chapters:
            page.goto(f"{url}{chapter.docname}.html")
            for name in page.locator(WIDGET_CELLS).evaluate_all("all => all.map(e => e.id)"):
                cell = run(page, name)
                times[name] = median(cell.evaluate(f"cell => probe.drag(cell, {FRAMES})"))
    return {"A widget's frame, ms": times}


def time_exercises(playwright: Playwright, url: str, book: Book) -> Measures:
    times = {}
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
            times[exercise.name] = 1000 * float(seconds)
    return {"Grading a model solution, ms": times}

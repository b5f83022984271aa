"""What every page of every edition owes its reader."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from mlbook_site.context import edition_prefix
from mlbook_site.source.book import Book
from mlbook_site.translation.edition import LANGUAGES
from tests.support.accessibility import serious_findings
from tests.support.scratch import ROOT

PHONE, DESK = {"width": 390, "height": 844}, {"width": 1280, "height": 900}
PAGE_BYTES = 600_000
LAYOUT_SHIFT = 0.01  # a tenth of what Core Web Vitals call good
RAW_TEX = re.compile(r"\\[A-Za-z]{2,}|\$[^$\n]+\$|[_^]\{|\{[#.][a-z]|\*\*\S")

WATCH_SHIFTS = """window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
  .observe({ type: "layout-shift", buffered: true });"""
# Whether fonts or scripts beat the first paint depends on the machine. So the page is shown once
# it has its fonts, and its script starts only after that: whatever the script moves is counted.
SHOW_WITH_FONTS = """{
  const veil = new CSSStyleSheet();
  veil.replaceSync("html { visibility: hidden }");
  document.adoptedStyleSheets = [veil];
  window.shown = (async () => {
    await new Promise((loaded) => addEventListener("load", loaded));
    document.body.getBoundingClientRect();  // lays the text out, which asks for its fonts
    await document.fonts.ready;
    document.adoptedStyleSheets = [];
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  })();
}"""
# What a script that is fetched after the page has yet to draw.
STILL_LOADING = ".study-app > .without-js, .derivation-bar:empty, .drill button:disabled"
UNFOLD = "document.querySelectorAll('details').forEach((fold) => (fold.open = true))"
SIDEWAYS = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
PROSE = """() => {
  const body = document.body.cloneNode(true);
  body.querySelectorAll("script, pre, code, annotation").forEach((node) => node.remove());
  return body.textContent;
}"""

PAGES = Book(ROOT).pages
# The editions differ only in their words, so two loads see both, in both layouts and both themes.
LOOKS = {
    "en": {"viewport": PHONE, "color_scheme": "dark"},
    "zh": {"viewport": DESK, "color_scheme": "light"},
}


def settle(page) -> None:
    """Wait for the fonts, and for the frame that is drawn with them."""
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    page.evaluate("new Promise(requestAnimationFrame)")


def start_once_shown(route) -> None:
    response = route.fetch()
    route.fulfill(response=response, body=b"await shown;" + response.body())


def open_watching_shifts(page, address: str) -> None:
    page.add_init_script(WATCH_SHIFTS + SHOW_WITH_FONTS)
    page.route(re.compile(r"/app/main\.js"), start_once_shown)
    page.goto(address)
    page.evaluate("shown")
    expect(page.locator(STILL_LOADING)).to_have_count(0)
    settle(page)


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("source", PAGES, ids=lambda page: page.slug)
def test_page_is_clean_light_steady_and_accessible(new_context, record, site_url, source, language):
    page, responses = new_context(**LOOKS[language]).new_page(), []
    page.on("response", lambda response: responses.append(response))
    open_watching_shifts(page, f"{site_url}{edition_prefix(language)}{source.docname}.html")
    assert page.evaluate("shift") < LAYOUT_SHIFT
    assert sum(len(gzip.compress(each.body(), 6)) for each in responses) <= PAGE_BYTES

    page.evaluate(UNFOLD)
    settle(page)
    assert page.evaluate(SIDEWAYS) == 0
    assert RAW_TEX.findall(page.evaluate(PROSE)) == []
    assert {cell.name: cell.code for cell in source.cells}.items() <= shown_code(page).items()
    assert serious_findings(page) == []
    page.set_viewport_size(PHONE)
    settle(page)
    assert page.evaluate(SIDEWAYS) == 0
    assert record.errors == []


def shown_code(page) -> dict[str, str]:
    return dict(
        page.locator(".mlbook-cell").evaluate_all(
            "cells => cells.map((cell) => [cell.id, cell.querySelector('code').textContent])"
        )
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_chapter_reads_without_javascript(new_context, site_url, book, language):
    page, chapter = (
        new_context(viewport=PHONE, java_script_enabled=False).new_page(),
        book.chapters[0],
    )
    assert page.goto(f"{site_url}{edition_prefix(language)}{chapter.docname}.html").ok
    expect(page.locator("h1")).to_be_visible()
    assert page.evaluate(SIDEWAYS) == 0
    assert page.locator("button.cell-run:visible").count() == 0
    assert {cell.name: cell.code for cell in chapter.cells}.items() <= shown_code(page).items()
    expect(page.locator(".mlbook-widget svg:visible").first).to_be_visible()
    expect(page.locator(".step-math .katex-html:visible").first).to_be_visible()
    page.locator(".interview summary").click()
    expect(page.locator(".interview details > p").first).to_be_visible()


def test_a_phone_cuts_neither_a_row_of_scores_nor_a_short_formula(new_context, site_url):
    page = new_context(viewport=PHONE).new_page()
    page.goto(site_url + "chapters/roc-curve/index.html")
    settle(page)
    assert page.locator(".table").first.evaluate("box => box.scrollWidth - box.clientWidth") == 0

    page.goto(site_url + "pages/cheat-sheet/index.html")
    formula = page.locator("li .katex", has_text="p(1-p)").first
    formula.evaluate("formula => (formula.closest('li').style.width = '1px')")
    tops = formula.locator(".mathnormal").evaluate_all(
        "letters => letters.map((letter) => Math.round(letter.getBoundingClientRect().top))"
    )
    assert len(tops) == 2 and tops[0] == tops[1]


# The page's own wait for its fonts then never runs out, however slow the machine.
NO_LONG_TIMERS = """const later = setTimeout;
window.setTimeout = (action, delay) => (delay >= 1000 ? 0 : later(action, delay));"""


@pytest.mark.slow
@pytest.mark.parametrize("path", ["pages/cheat-sheet", "chapters/variance"])
def test_fonts_that_come_after_the_text_move_nothing(new_context, site_url, path):
    page, held = new_context(viewport=PHONE).new_page(), []
    page.add_init_script(WATCH_SHIFTS + NO_LONG_TIMERS)
    page.route("**/*.woff2", lambda route: held.append(route))
    page.goto(f"{site_url}{path}/index.html", wait_until="domcontentloaded")
    for _frame in range(2):
        page.evaluate("new Promise(requestAnimationFrame)")
    assert held
    page.unroute_all()  # lets them go
    expect(page.locator("body")).to_have_css("opacity", "1")
    settle(page)
    assert page.evaluate("shift") < LAYOUT_SHIFT


@pytest.mark.slow
def test_a_page_whose_fonts_never_come_is_shown_anyway(page, site_url):
    page.route("**/*.woff2", lambda _unanswered: None)
    page.goto(f"{site_url}pages/notation/index.html", wait_until="domcontentloaded")
    expect(page.locator("body")).to_have_css("opacity", "1")
    page.unroute_all()


def test_a_screen_reader_gets_every_formula_that_is_not_folded(page, site_url):
    page.goto(f"{site_url}chapters/pca-vs-lda/index.html")
    tree = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    roles = [node.get("role", {}).get("value") for node in tree]
    assert roles.count("MathMLMath") >= page.locator("article math:not(details *)").count() > 10

"""The frame around the pages: drawer, theme, folds, language switch and print."""

import io
import json
import re
from itertools import product

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from mlbook_site.context import edition_prefix
from mlbook_site.translation.edition import LANGUAGES
from tests.support.scratch import ScratchBook, succeeds
from tests.support.serving import serve

CHAPTER = "chapters/auc-mann-whitney/index.html"
PHONE = {"width": 390, "height": 844}


def test_the_drawer_needs_no_javascript(new_context, site_url):
    page = new_context(viewport=PHONE, java_script_enabled=False).new_page()
    page.goto(site_url)
    link = page.locator(f".site-contents a[href='{CHAPTER}']")
    expect(link).to_be_hidden()
    page.get_by_role("button", name="Contents").click()
    expect(link).to_be_hidden()
    page.locator(".site-contents summary", has_text="Evaluating models").click()
    link.click()
    expect(page).to_have_url(site_url + CHAPTER)


@pytest.mark.slow
def test_long_contents_fold_by_part_and_show_the_current_page(new_context, tmp_path):
    parts = [[f"c{part}-{place}" for place in range(5)] for part in range(11)]
    book = ScratchBook(tmp_path, **{slug: f"# Chapter {slug}\n" for part in parts for slug in part})
    listed = [
        {"caption": f"Part {number}", "chapters": [{"file": f"chapters/{s}/index"} for s in slugs]}
        for number, slugs in enumerate(parts)
    ]
    book.write("_toc.yml", json.dumps({"format": "jb-book", "root": "index", "parts": listed}))
    succeeds(book.build())
    with serve(book.out) as address:
        for width, scripts in product([1280, 390], [True, False]):
            window = {"width": width, "height": 400}
            page = new_context(viewport=window, java_script_enabled=scripts).new_page()
            page.goto(f"{address}chapters/c10-4/index.html")
            if width == 390:
                page.get_by_role("button", name="Contents").click()
            expect(page.locator(".site-contents a:visible")).to_have_count(5)
            expect(page.locator(".site-contents [aria-current]")).to_be_in_viewport(ratio=1)
            expect(page.locator("h1")).to_be_in_viewport()


def test_the_theme_is_remembered_and_recolours_figures(page, site_url):
    page.goto(site_url + CHAPTER)
    ink = "getComputedStyle(document.querySelector('.mlbook-panel')).fill"
    light = page.evaluate(ink)
    page.locator(".theme-toggle").click()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert page.evaluate(ink) != light


def test_a_link_to_a_fold_opens_it(page, site_url):
    page.goto(site_url + CHAPTER)
    fold = page.locator(".followup").last
    expect(fold.locator("p").first).to_be_hidden()
    page.goto(f"{site_url}{CHAPTER}#{fold.get_attribute('id')}")
    expect(fold.locator("p").first).to_be_in_viewport()


def test_only_boxes_that_overflow_are_tab_stops(new_context, site_url):
    page = new_context(viewport=PHONE).new_page()
    page.goto(site_url + CHAPTER)
    expect(page.locator(".listing pre").first).to_have_attribute("tabindex", "0")
    expect(page.locator(".step .formula").first).not_to_have_attribute("tabindex", "0")


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_language_switch_keeps_the_place(page, site_url, language):
    page.goto(site_url + CHAPTER)
    name = page.locator("article > section > section").nth(3).get_attribute("id")
    page.locator(f"#{name}").evaluate("section => { section.scrollIntoView(); scrollBy(0, 40); }")
    page.locator(".language-switch").click()
    expect(page).to_have_url(f"{site_url}{edition_prefix(language)}{CHAPTER}#{name}")
    expect(page.locator(f"#{name} > h2")).to_be_in_viewport()
    page.wait_for_load_state()  # the switch is aimed by the page's script
    page.locator(".language-switch").click()
    expect(page).to_have_url(f"{site_url}{CHAPTER}#{name}")


def test_a_page_opened_as_a_file_reads_and_says_how_to_run_it(page, site):
    page.goto((site / CHAPTER).as_uri())
    expect(page.locator(".file-notice")).to_be_visible()
    expect(page.locator(".step .katex-html").first).to_be_visible()
    expect(page.locator("body")).to_have_css("font-family", re.compile("Source Serif"))


def test_the_cheat_sheet_goes_by_part_and_links_to_every_proof(page, site_url, book):
    page.goto(f"{site_url}pages/cheat-sheet/index.html")
    shown = page.locator(".part .proofs a").evaluate_all(
        "links => links.map(a => [a.closest('.part').id, a.closest('section').id, a.href])"
    )
    assert shown == [
        [
            f"cheat-sheet-part-{part.slug}",
            f"cheat-sheet-{chapter.slug}",
            f"{site_url}{chapter.docname}.html#{derivation.name}",
        ]
        for part in book.parts
        for chapter in part.pages
        for derivation in chapter.derivations
    ]


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_part_of_the_cheat_sheet_prints_alone_on_two_pages(page, site_url, language):
    page.add_init_script("window.print = () => {}")
    page.goto(f"{site_url}{edition_prefix(language)}pages/cheat-sheet/index.html")
    titles = page.locator(".part h3 .number")
    assert titles.count() > 0
    for part in page.locator(".part").all():
        page.emulate_media(media="screen")
        part.locator(".print-part").click()
        page.emulate_media(media="print")
        expect(titles.filter(visible=True)).to_have_text(part.locator(".number").all_inner_texts())
        assert len(PdfReader(io.BytesIO(page.pdf(format="A4"))).pages) <= 2

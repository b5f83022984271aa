"""The frame around the pages: drawer, theme, folds, language switch and print."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from mlbook_site.context import edition_prefix
from mlbook_site.translation.edition import LANGUAGES

CHAPTER = "chapters/auc-mann-whitney/index.html"
PHONE = {"width": 390, "height": 844}


def test_the_drawer_needs_no_javascript(new_context, site_url):
    page = new_context(viewport=PHONE, java_script_enabled=False).new_page()
    page.goto(site_url)
    link = page.locator(f".site-contents a[href='{CHAPTER}']")
    expect(link).to_be_hidden()
    page.get_by_role("button", name="Contents").click()
    link.click()
    expect(page).to_have_url(site_url + CHAPTER)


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


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_cheat_sheet_prints_on_two_pages(page, site_url, book, language):
    page.goto(f"{site_url}{edition_prefix(language)}pages/cheat-sheet/index.html")
    assert page.locator(".cheat-sheet section").count() == len(book.chapters)
    assert len(PdfReader(io.BytesIO(page.pdf(format="A4"))).pages) <= 2

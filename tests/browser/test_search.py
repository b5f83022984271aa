"""The search dialog, by keyboard and by touch, in each language."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml
from playwright.sync_api import expect

from mlbook_site.context import edition_prefix
from mlbook_site.translation.edition import LANGUAGES
from tests.support.accessibility import serious_findings

QUERIES = yaml.safe_load(Path(__file__).with_name("search_queries.yml").read_bytes())
START = "pages/notation/index.html"


def search(page, query: str):
    if not page.get_by_role("dialog").is_visible():
        page.locator(".search-button").click()
    box = page.get_by_role("combobox")
    # Once the text has arrived, results are shown before the next event is handled.
    box.fill("zzzz")
    expect(page.locator(".search-status")).to_contain_text("zzzz")
    box.fill(query)
    return page.get_by_role("option")


def place_of(address: str) -> str:
    parts = urlsplit(address)
    return parts.fragment or parts.path.split("/")[-2]


@pytest.mark.parametrize("language", LANGUAGES)
def test_realistic_queries_find_their_section_in_the_first_three(page, site_url, language):
    page.goto(site_url + edition_prefix(language) + START)
    missed = {}
    for query, right in QUERIES[language].items():
        addresses = search(page, query).evaluate_all("links => links.map(link => link.href)")
        assert all(a.startswith(site_url + edition_prefix(language)) for a in addresses)
        if set(right).isdisjoint(first := list(map(place_of, addresses[:3]))):
            missed[query] = first
    assert len(QUERIES[language]) >= 20
    assert missed == {}


def test_the_keyboard_goes_from_a_half_typed_word_to_an_open_fold(page, site_url, record):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(site_url + START)
    assert not [address for address in fetched if "search" in address or "/results-" in address]

    page.keyboard.press("/")
    expect(page.get_by_role("combobox")).to_be_focused()
    page.keyboard.type("whiteni")
    options = page.get_by_role("option")
    expect(options.first.locator(".search-title mark")).to_have_text("whitening")
    page.keyboard.press("ArrowDown")
    expect(options.nth(1)).to_have_attribute("aria-selected", "true")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    page.wait_for_url("**/*#pca-whitening")
    fold = page.locator("#pca-whitening")
    expect(fold).to_have_attribute("open", "")
    expect(fold.locator("summary").first).to_be_in_viewport()

    fold.locator("summary").first.click()
    page.keyboard.press("Control+k")
    page.get_by_role("combobox").fill("whitening")
    options.first.click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(fold).to_have_attribute("open", "")
    assert record.errors == []


@pytest.mark.slow
def test_keys_typed_while_the_search_loads_are_kept(page, site_url):
    # A route that is added to a loaded page now and then misses the next request.
    page.route("**/results-*.js", lambda _unanswered: None)
    page.goto(site_url + START)
    with page.expect_request("**/results-*.js"):
        page.keyboard.type("/GAUC")
    expect(page.get_by_role("combobox")).to_have_value("GAUC")
    page.unroute_all()  # lets the held request go
    expect(page.get_by_role("option").first).to_contain_text("One AUC for each user")


def test_the_enter_that_confirms_chinese_input_in_safari_opens_nothing(page, site_url):
    page.goto(site_url + START)
    expect(search(page, "whitening").first).to_be_visible()
    safari = {"key": "Enter", "keyCode": 229, "isComposing": False}
    page.get_by_role("combobox").dispatch_event("keydown", safari)
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("option").nth(1)).to_have_attribute("aria-selected", "true")
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_question_opens_at_its_answer(page, site_url):
    page.goto(site_url + START)
    search(page, "user who never clicked")
    page.get_by_role("group", name="Questions").get_by_role("option").first.click()
    expect(page.locator(".card[open] > summary")).to_contain_text("a user who never clicked")


def test_a_slash_typed_in_a_field_is_only_a_slash(page, site_url):
    page.goto(f"{site_url}pages/drills/index.html")
    field = page.locator(".drill input").first
    field.press_sequentially("1/2")
    expect(field).to_have_value("1/2")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_query_stays_text(page, site_url, record):
    page.goto(site_url + START)
    query = "<qqq><zzz jjj=xxx> $& {query} (.*["
    search(page, query.replace("{query}", ""))
    expect(page.locator(".search-status")).to_contain_text(query.replace("{query}", ""))
    for odd in (query, "constructor", "__proto__", "\\", "😀", "a " * 100):
        search(page, odd)
    assert page.locator("qqq, zzz").count() == 0
    assert record.errors == []


@pytest.mark.slow
def test_a_failed_download_is_said_and_tried_again(page, site_url):
    connection = {"up": False}
    page.route("**/search.json", lambda r: r.continue_() if connection["up"] else r.abort())
    page.goto(site_url + START)
    page.keyboard.press("/")
    expect(page.locator(".search-status")).to_contain_text("could not be loaded")
    connection["up"] = True
    page.keyboard.type("GAUC")
    expect(page.get_by_role("option").first).to_contain_text("One AUC for each user")


@pytest.mark.slow
@pytest.mark.parametrize(("edition", "scheme"), [("", "light"), ("zh/", "dark")])
def test_on_a_phone_it_fits_and_is_accessible(new_context, site_url, edition, scheme):
    phone = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "color_scheme": scheme}
    page = new_context(**phone).new_page()
    page.goto(site_url + edition + START)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    for query in ("", "covariance matrix"):
        search(page, query)
        assert serious_findings(page) == []
    box = page.get_by_role("dialog").bounding_box()
    assert box["x"] + box["width"] <= 320 and box["y"] + box["height"] <= 640
    page.get_by_role("dialog").get_by_role("button").tap()
    expect(page.locator(".search-button")).to_be_focused()


@pytest.mark.parametrize(("edition", "query"), [("", "特征向量"), ("zh/", "spectral theorem")])
def test_a_glossary_term_is_found_from_the_other_language(page, site_url, edition, query):
    page.goto(site_url + edition + START)
    assert place_of(search(page, query).first.get_attribute("href")) == "proj-spectral"

"""Saving the book, and using it once its server has gone."""

import os
import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from mlbook_site.context import edition_prefix
from mlbook_site.exports.offline import list_for_offline
from mlbook_site.translation.edition import LANGUAGES
from tests.support.accessibility import serious_findings
from tests.support.cells import run, run_in_scratch
from tests.support.live_book import PAGE
from tests.support.scratch import PROSE, ScratchBook
from tests.support.serving import serve
from tests.support.study import exported, press, self_mark, visit

WORKERS = "navigator.serviceWorker.getRegistrations().then(all => all.length)"
CACHES = "caches.keys().then(names => names.length)"


def start_saving(page, label="Save the book"):
    page.locator(".offline-button").click()
    page.get_by_role("button", name=re.compile(rf"{label} \(\d+ MB\)")).click()


def expect_message(page, words: str) -> None:
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text(words)


def save(page, label="Save the book") -> None:
    start_saving(page, label)
    expect_message(page, "The book is saved")
    press(page, "Close")


def search_text(page) -> str:
    return page.evaluate("fetch('../../search.json').then(r => r.text(), () => 'refused')")


@pytest.fixture
def folder(browser, live_site, tmp_path):
    return shutil.copytree(live_site, tmp_path / "site")


def revise(folder, old: str, new: str) -> None:
    """Publish an edition whose page and search text both differ."""
    for file in (folder / PAGE, folder / "search.json"):
        file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))
        # The server dates files to the second, and this one must not pass for the old.
        os.utime(file, (time.time() + 1,) * 2)
    list_for_offline(folder)


def test_the_saved_book_reads_searches_runs_and_reviews_without_its_server(page, site):
    with serve(site) as address:
        page.goto(address)
        page.locator(".offline-button").click()
        expect_message(page, "Save the book and its Python")
        assert serious_findings(page) == []
        assert (page.evaluate(WORKERS), page.evaluate(CACHES)) == (0, 0)
        press(page, "Close")
        save(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.reload()
    expect(run(page, "home-pairs")).to_have_attribute("data-state", "done")
    page.keyboard.press("Control+k")
    page.get_by_role("combobox").fill("GAUC")
    page.get_by_role("option").first.click()
    expect(page.locator("#aucp-gauc")).to_be_visible()
    code = "import mlbook\nprint(mlbook.datasets.load('wine').X.shape)"
    expect(run_in_scratch(page, code)).to_contain_text("(178, 13)")

    item = self_mark(visit(page, address, "review", "?chapter=roc-curve"), "Good")
    assert [review["item"] for review in exported(page, address)["reviews"]] == [item]
    for language in LANGUAGES:
        page.goto(f"{address}{edition_prefix(language)}chapters/lda/")
        expect(page.locator("#lda-fisher")).to_be_visible()


def test_a_new_edition_replaces_the_old_and_they_never_mix(page, folder):
    with serve(folder) as address:
        page.goto(address + PAGE)
        save(page)
        page.reload()
        old = page
        revise(folder, "Some prose", "Newer prose")
        new = page.context.new_page()
        new.goto(address + PAGE)
        expect(new.get_by_text("Newer prose")).to_be_visible()
        assert "Newer prose" in search_text(new)
        assert "Some prose" in search_text(old)

        expect(new.locator(".offline-button.outdated")).to_be_visible()
        fetched = []
        new.on("request", lambda request: fetched.append(request.url))
        save(new, "Update the copy")
        assert len([url for url in fetched if "?saving=" in url]) == 2
        expect(new.locator(".offline-button.outdated")).to_be_hidden()
        assert new.evaluate(CACHES) == 2  # the edition, and the notes
        assert search_text(old) == "refused"

    old.reload()
    expect(old.get_by_text("Newer prose")).to_be_visible()
    assert "Newer prose" in search_text(old)
    expect(run(old, "second").locator(".cell-output")).to_have_text("6")

    old.locator(".offline-button").click()
    press(old, "Remove the saved copy")
    expect_message(old, "did not answer")
    assert (old.evaluate(WORKERS), old.evaluate(CACHES)) == (0, 0)


def test_an_update_that_fails_leaves_the_old_edition_whole(page, folder):
    with serve(folder) as address:
        page.goto(address + PAGE)
        save(page)
        stale = (folder / "search.json").read_bytes()
        revise(folder, "Some prose", "Newer prose")
        (folder / "search.json").write_bytes(stale)  # as while a host is half updated
        page.reload()
        start_saving(page, "Update the copy")
        expect_message(page, "did not match this edition")
    assert search_text(page) == "refused"
    page.reload()
    expect(page.get_by_text("Some prose")).to_be_visible()
    assert "Some prose" in search_text(page)


def test_a_broken_download_and_a_full_disk_are_said_and_can_be_tried_again(page, folder):
    with serve(folder) as address:
        page.goto(address + PAGE)
        moved = (folder / "search.json").rename(folder / "moved")
        start_saving(page)
        expect_message(page, "The download stopped")
        assert page.evaluate(WORKERS) == 0
        moved.rename(folder / "search.json")

        tools, origin = page.context.new_cdp_session(page), page.evaluate("location.origin")
        press(page, "Remove the saved copy")
        expect_message(page, "Save the book and its Python")
        press(page, "Close")
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 10**6})
        start_saving(page)
        expect_message(page, "no room")
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
        press(page, "Try again")
        expect_message(page, "The book is saved")


def test_a_saved_copy_does_not_stop_serve_from_reloading(page, tmp_path):
    book = ScratchBook(tmp_path, tiny=PROSE)
    with book.running("serve", "--port", "0") as address:
        page.goto(address + PAGE)
        save(page)
        for paragraph in ("A new paragraph.", "And another."):
            book.append("chapters/tiny/index.md", f"\n{paragraph}\n")
            expect(page.get_by_text(paragraph)).to_be_visible()

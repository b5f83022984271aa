"""Saving the book, and using it once its server has gone or fails."""

import gzip
import json
import os
import re
import shutil
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mlbook_site.exports.offline import list_for_offline
from tests.support import hosts
from tests.support.accessibility import serious_findings
from tests.support.cells import run
from tests.support.live_book import PAGE
from tests.support.scratch import PROSE, ScratchBook, cell, succeeds
from tests.support.serving import serve
from tests.support.study import press, self_mark, visit

WORKERS = "navigator.serviceWorker.getRegistrations().then(all => all.length)"
CACHES = "caches.keys().then(names => names.length)"
DROP_FILE = """async path => {
  for (const name of await caches.keys()) await (await caches.open(name)).delete(path);
}"""
CONTENTS = """\
format: jb-book
root: index
parts:
  - {caption: First, chapters: [{file: chapters/tiny/index}, {file: chapters/other/index}]}
  - {caption: Study, chapters: [{file: pages/review/index}]}
"""
CARD = (
    "- {id: q, question: 'Why this?', answer: So., key_points: [a, b], difficulty: 1, "
    "asked: often, section: wine}"
)


def small_book(folder: Path) -> ScratchBook:
    wine = cell("wine", "import mlbook\n\nprint(mlbook.datasets.load('wine').X.shape)")
    book = ScratchBook(folder, tiny=PROSE + wine, other="# Other\n\nAbout zebras.\n")
    book.write("_toc.yml", CONTENTS)
    book.write("chapters/tiny/cards.yml", CARD)
    book.write("chapters/tiny/zh.md", "# Page\n\n<!-- Some prose. -->\n一些文字。\n")
    book.write("pages/review/index.md", "# Review\n\n```{anki-deck}\n```\n\n```{study-app}\n```\n")
    return book


def built(book: ScratchBook) -> Path:
    succeeds(book.run("mlbook", "build", "--out", book.out))
    return book.out


@pytest.fixture(scope="module")
def small_site(browser, tmp_path_factory) -> Path:
    return built(small_book(tmp_path_factory.mktemp("offline")))


@pytest.fixture
def folder(small_site, tmp_path):
    """A copy of the site that a test may change."""
    return shutil.copytree(small_site, tmp_path / "site")


def press_save(page, label="Save the book") -> None:
    page.get_by_role("button", name=re.compile(rf"{label} \(\d+ MB\)")).click()


def start_saving(page, label="Save the book"):
    page.locator(".offline-button").click()
    press_save(page, label)


def expect_message(page, words: str) -> None:
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text(words)


def expect_mark(page, state: str) -> None:
    expect(page.locator(".offline-button")).to_have_attribute("data-copy", state)


def save(page, label="Save the book") -> list[str]:
    """Returns the files that were fetched."""
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    start_saving(page, label)
    expect_message(page, "The book is saved")
    press(page, "Close")
    return [url.partition("?")[0] for url in fetched if "?saving=" in url]


def search_text(page) -> str:
    return page.evaluate("fetch('../../search.json').then(r => r.text(), () => 'refused')")


def downloaded(page, link: str) -> tuple[str, bytes]:
    with page.expect_download() as download:
        page.get_by_role("link", name=link).click()
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def revise(folder, old: str, new: str, files=(PAGE, "search.json")) -> None:
    """Publish an edition in which these files differ."""
    for file in (folder / name for name in files):
        file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))
        # The server dates files to the second, and this one must not pass for the old.
        os.utime(file, (time.time() + 1,) * 2)
    list_for_offline(folder)


def test_the_saved_book_reads_searches_runs_reviews_and_downloads(page, small_site):
    with serve(small_site, hosts.Rewriting) as address:
        page.goto(address)
        page.locator(".offline-button").click()
        expect_message(page, "Save the book and its Python")
        assert serious_findings(page) == []
        assert (page.evaluate(WORKERS), page.evaluate(CACHES)) == (0, 0)
        press(page, "Close")
        assert not [url for url in save(page) if "/zh/" in url]
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    assert page.goto(address + PAGE).body() == (small_site / PAGE).read_bytes()
    expect(run(page, "wine")).to_have_attribute("data-state", "done")
    notebook = small_site / "chapters/tiny/tiny.ipynb"
    assert downloaded(page, "Download the notebook") == (notebook.name, notebook.read_bytes())
    page.keyboard.press("Control+k")
    page.get_by_role("combobox").fill("zebras")
    page.get_by_role("option").first.click()
    expect(page.locator("article")).to_contain_text("About zebras")

    assert self_mark(visit(page, address, "review", "?chapter=tiny"), "Good") == "card:q"
    deck = small_site / "study/mlbook-en.apkg"
    assert downloaded(page, "Download the Anki deck") == (deck.name, deck.read_bytes())
    for spelling in ("chapters/tiny/", "chapters/tiny", "chapters/tiny/index", f"zh/{PAGE}"):
        page.goto(address + spelling)
        page.locator(".page-turn [rel=next]").click()
        expect(page).to_have_url(f"{address}chapters/other/index.html")


@pytest.mark.slow
def test_the_reader_chooses_the_one_language_that_is_saved(page, small_site):
    with serve(small_site) as address:
        page.goto(address)
        save(page)
        page.locator(".offline-button").click()
        page.get_by_label("Language to save").select_option(label="中文")
        expect_message(page, "takes the place of the one you have")
        press_save(page)
        expect_message(page, "The book is saved")
        page.goto(address + PAGE)
        expect(page.get_by_text("Some prose")).to_be_visible()
        assert "Some prose" in search_text(page)
    page.reload()
    expect(page).to_have_url(f"{address}zh/{PAGE}")
    expect(page.get_by_text("一些文字")).to_be_visible()
    page.goto(address)
    expect(page).to_have_url(f"{address}zh/index.html")


@pytest.mark.slow
def test_the_copy_stands_in_for_a_host_that_fails(page, small_site):
    host = hosts.unreliable()
    with serve(small_site, host) as address:
        page.goto(address + PAGE)
        save(page)
        everywhere = [(fault, "") for fault in (503, 404, 200, "stalls")]
        for host.fault, host.affected in [*everywhere, (500, "html"), ("stalls", "html")]:
            page.reload()
            expect(page.get_by_text("Some prose")).to_be_visible()
            assert "Some prose" in search_text(page)


@pytest.mark.slow
def test_a_save_goes_on_from_page_to_page_and_is_never_taken_for_whole(page, small_site):
    host, asked = hosts.unreliable(), []
    host.fault, host.affected = "stalls", "runtime/wasm"
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    with serve(small_site, host) as address:
        page.goto(address + PAGE)
        with page.expect_request("**/runtime/wasm*"):
            start_saving(page)
        press(page, "Close")
        page.locator(".page-turn [rel=next]").click()
        expect(page.get_by_text("About zebras")).to_be_visible()
        expect_mark(page, "saving")
        assert asked == []

        host.fault = 503
        page.get_by_text("About zebras").click()
        page.goto("about:blank")
        assert asked == ["beforeunload"]
        page.goto(address + PAGE)
        expect_mark(page, "partial")
        page.locator(".offline-button").click()
        expect_message(page, "Only part of the book is saved")

        host.fault = None
        page.reload()
        expect_mark(page, "")
        page.evaluate(DROP_FILE, "../../search.json")
        page.reload()
        expect_mark(page, "partial")
        assert save(page, "Save the rest") == [f"{address}search.json"]


@pytest.mark.slow
def test_an_edit_outside_a_page_does_not_fetch_it_again(page, tmp_path):
    book = small_book(tmp_path).with_own_library()
    with serve(built(book)) as address:
        page.goto(address + PAGE)
        save(page)
        book.append("mlbook/datasets/credits.py", "\nEDITED = True\n")
        book.write("chapters/other/index.md", "# Renamed\n\nAbout zebras.\n")
        built(book)
        fetched = [url.removeprefix(address) for url in save(page, "Update the copy")]
    [article] = [name for name in fetched if name.startswith("offline/")]
    assert b"Renamed" in gzip.decompress((book.out / article).read_bytes())
    assert not [name for name in fetched if name.endswith(".html") or "numpy" in name]
    assert page.reload().body() == (book.out / PAGE).read_bytes()


@pytest.mark.slow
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

        expect_mark(new, "outdated")
        assert len(save(new, "Update the copy")) == 2
        expect_mark(new, "")
        assert new.evaluate(CACHES) == 2  # the edition, and the notes
        assert search_text(old) == "refused"

    old.reload()
    expect(old.get_by_text("Newer prose")).to_be_visible()
    assert "Newer prose" in search_text(old)

    old.locator(".offline-button").click()
    press(old, "Remove the saved copy")
    expect_message(old, "did not answer")
    assert (old.evaluate(WORKERS), old.evaluate(CACHES)) == (0, 0)


# As the first release stored it: both languages, each file under its own address.
SAVE_BOTH_LANGUAGES = """async ([root, files]) => {
  const version = "0".repeat(20), cache = await caches.open(`mlbook ${root} ${version}`);
  for (const { path, sha256 } of files) {
    const file = await (await fetch(root + path)).blob();
    const headers = { "Content-Type": file.type, "X-Sha256": sha256 };
    await cache.put(root + path, new Response(file, { headers }));
  }
  const notes = await caches.open(`mlbook ${root} `);
  await notes.put(`${root}offline/saved`, Response.json({ version, files }));
  await navigator.serviceWorker.register(`${root}offline.worker.js`);
  await navigator.serviceWorker.ready;
}"""


@pytest.mark.slow
def test_a_copy_of_both_languages_still_opens_and_updates(page, small_site):
    files = json.loads((small_site / "offline/en.json").read_bytes())["files"]
    files = [file for file in files if not file["path"].startswith("offline/")]
    files += [{"path": path, "sha256": ""} for path in (PAGE, f"zh/{PAGE}")]
    host = hosts.unreliable()
    with serve(small_site, host) as address:
        page.goto(address)
        page.evaluate(SAVE_BOTH_LANGUAGES, [address, files])
        host.fault = 503
        for path, words in ((f"zh/{PAGE}", "一些文字"), (PAGE, "Some prose")):
            page.goto(address + path)
            expect(page.get_by_text(words)).to_be_visible()
        host.fault = None
        page.reload()
        expect_mark(page, "outdated")
        assert all("/offline/" in url for url in save(page, "Update the copy"))
        assert page.evaluate(CACHES) == 2


@pytest.mark.slow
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


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_saved_copy_does_not_stop_serve_from_reloading(page, tmp_path):
    book = ScratchBook(tmp_path, tiny=PROSE)
    with book.running("serve", "--port", "0") as address:
        page.goto(address + PAGE)
        save(page)
        for paragraph in ("A new paragraph.", "And another."):
            book.append("chapters/tiny/index.md", f"\n{paragraph}\n")
            expect(page.get_by_text(paragraph)).to_be_visible()

"""Nothing is lost: across reloads, tabs, files, rebuilds, and storage that refuses."""

import json

import pytest
import yaml
from playwright.sync_api import expect

from tests.support.cells import write
from tests.support.scratch import ROOT, ScratchBook, succeeds
from tests.support.serving import serve
from tests.support.study import (
    PROGRESS_FILE,
    asked,
    export,
    exported,
    import_file,
    press,
    self_mark,
    visit,
)

FILE = PROGRESS_FILE.read_text()
STORED = "() => ({ ...localStorage })"
# One tab's write reaches another a moment later.
IN_USE = """code => Object.entries(localStorage)
  .some(([key, value]) => key.startsWith("mlbook:1:edit:") && value.includes(code))"""
BLOCK = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
})"""
PERSISTENCE = """Object.assign(navigator.storage, {
  persist: async () => void (sessionStorage.asked = "yes"),
  persisted: async () => GRANTED && !!sessionStorage.asked,
})"""
FILL = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; ) {
    try { localStorage.setItem(n++, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


def test_a_reload_keeps_the_typed_answer_and_the_place(steady_page, site_url):
    page = visit(steady_page(), site_url, "review")
    press(page, "Start this plan")
    press(page, "Start")
    self_mark(page, "Good")
    item = asked(page)
    page.get_by_label("Your answer").fill("half a thought")
    press(page, "Show answer")
    page.reload()
    assert asked(page) == item
    expect(page.get_by_label("Your answer")).to_have_value("half a thought")
    expect(page.locator(".card-answer")).to_be_visible()


@pytest.mark.slow
def test_two_tabs_keep_each_others_reviews(new_context, site_url):
    context = new_context()
    queries = ("?chapter=roc-curve", "?chapter=variance")
    tabs = [visit(context.new_page(), site_url, "review", query) for query in queries]
    marked = [self_mark(tab, "Good") for tab in tabs * 2]
    assert [review["item"] for review in exported(tabs[0], site_url)["reviews"]] == marked


def test_two_tabs_on_one_session_mark_each_question_once(new_context, site_url):
    context = new_context()
    first, second = [visit(context.new_page(), site_url, "review", "?due") for _ in range(2)]
    item = self_mark(first, "Good")
    expect(second.locator(".prompt")).not_to_have_attribute("data-item", item)
    other = self_mark(second, "Missed")
    expect(first.locator(".last-mark")).to_contain_text("Missed")
    press(first, "Undo")
    assert asked(first) == other
    assert [review["item"] for review in exported(first, site_url)["reviews"]] == [item]


def test_the_first_releases_plan_carries_on_and_its_versions_have_titles(steady_page, site_url):
    page = visit(steady_page(), site_url, "progress")
    stored = json.loads(PROGRESS_FILE.with_name("first-release-storage.json").read_bytes())
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    visit(page, site_url, "review")
    expect(page.locator(".study-tiles dd").first).to_have_text("13")
    press(page, "Start")
    weak = {"card:var-prove-unbiased", "card:var-known-mean", "card:var-tools-disagree"}
    assert {self_mark(page, "Good") for _ in weak} == weak
    import_file(visit(page, site_url, "progress"), FILE.encode())
    expect(page.locator(".conflict h3", has_text="The covariance matrix")).to_have_count(3)
    expect(page.locator(".conflict", has_text="Your plan")).not_to_contain_text("roc-curve")


@pytest.mark.parametrize("granted", ["true", "false"])
def test_it_asks_to_keep_progress_and_otherwise_for_a_backup(steady_page, site_url, granted):
    page = steady_page()
    page.add_init_script(PERSISTENCE.replace("GRANTED", granted))
    visit(page, site_url, "review", "?due")
    assert page.evaluate("sessionStorage.asked") is None
    self_mark(page, "Good")
    assert page.evaluate("sessionStorage.asked") == "yes"
    press(page, "Pause")
    expect(page.locator(".backup-notice button")).to_have_count(int(granted == "false"))
    if granted == "false":
        page.clock.set_fixed_time("2027-01-06T12:00Z")
        page.goto(f"{site_url}chapters/variance/index.html")
        expect(page.locator(".study-warning")).to_contain_text("Export a backup")
        export(page)
        expect(visit(page, site_url, "progress").locator(".backup-notice")).to_be_empty()


def test_an_import_into_full_storage_does_not_say_imported(page, site_url):
    visit(page, site_url, "progress").evaluate(FILL)
    assert "could not store it" in import_file(page, FILE.encode())


@pytest.mark.slow
def test_two_tabs_editing_one_cell_keep_both_and_the_reader_chooses(new_context, site_url):
    context = new_context()
    first, second = tabs = [context.new_page(), context.new_page()]
    for tab in tabs:
        tab.goto(f"{site_url}chapters/roc-curve/index.html")
    for tab, code in ((first, "first = 1"), (second, "second = 2")):
        tab.bring_to_front()
        write(tab.locator(".exercise .mlbook-cell").first, code)
        second.wait_for_function(IN_USE, arg=code)
    second.get_by_role("link", name="Compare them").click()
    expect(second.locator(".conflict pre")).to_have_text(["second = 2", "first = 1"])
    press(second, "Use the other version")
    expect(second.locator(".conflict pre")).to_have_text(["first = 1", "second = 2"])
    first.wait_for_function(IN_USE, arg="first = 1")
    first.reload()
    expect(first.locator(".exercise .cell-input").first).to_have_text("first = 1")


def test_export_then_import_twice_into_an_empty_browser(steady_page, site_url):
    old = visit(steady_page(), site_url, "progress")
    import_file(old, FILE.encode())
    self_mark(visit(old, site_url, "review", "?due"), "Shaky")
    file = export(visit(old, site_url, "progress"))
    reviews = len(json.loads(FILE)["reviews"]) + 1

    new = visit(steady_page(), site_url, "progress")
    assert f"New reviews: {reviews}." in import_file(new, file)
    stored = new.evaluate(STORED)
    assert "New reviews: 0. Other new records: 0." in import_file(new, file)
    assert new.evaluate(STORED) == stored

    def unordered(content):
        return {
            key: sorted(map(str, records))
            for key, records in json.loads(content).items()
            if isinstance(records, list)
        }

    assert unordered(export(new)) == unordered(file)


def test_an_import_replaces_nothing_and_its_text_stays_text(page, site_url):
    import_file(visit(page, site_url, "progress"), FILE.encode())
    markup = "<img src=x><b>bold</b> 方差"
    other = json.loads(FILE)
    mine = other["edits"][0]["value"]["code"]
    other["edits"][0]["value"]["code"] = markup
    other["drafts"].append({"name": markup, "at": 1, "value": markup, "inUse": False})
    assert "to choose: 2." in import_file(page, json.dumps(other).encode())
    expect(page.locator(".conflict", has_text=mine).filter(has_text=markup)).to_have_count(1)
    expect(page.locator(".study-app :is(img, b)")).to_have_count(0)
    in_use = [edit["value"]["code"] for edit in json.loads(export(page))["edits"] if edit["inUse"]]
    assert mine in in_use and markup not in in_use


@pytest.mark.slow
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(page, site_url):
    self_mark(visit(page, site_url, "review", "?due"), "Good")
    stored = visit(page, site_url, "progress").evaluate(STORED)
    damaged = json.loads(FILE) | {"drafts": [{"name": 7}]}
    for content, cause in [
        (FILE[:-40], "cut short"),
        ("", "empty"),
        ('{"cells": []}', "not a progress file"),
        ("name,score\n", "not a progress file"),
        (FILE.replace('"version": 1', '"version": 2'), "newer release"),
        (json.dumps(damaged), "drafts[0].name"),
        (FILE + " " * 20 * 2**20, "limit of 20 MB"),
    ]:
        said = import_file(page, content.encode())
        assert said.startswith("Nothing was imported") and cause in said
        assert page.evaluate(STORED) == stored


@pytest.mark.slow
def test_a_file_that_an_editor_saved_again_loads(page, site_url):
    import_file(visit(page, site_url, "progress"), FILE.encode())
    tidied = json.dumps(json.loads(FILE), indent="\t", sort_keys=True, ensure_ascii=False)
    nothing_new = import_file(page, FILE.encode())
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert import_file(page, tidied.replace("\n", "\r\n").encode(encoding)) == nothing_new


@pytest.mark.parametrize("trouble", ["blocking storage", "storage is full"])
def test_refused_storage_is_said_at_once_and_the_work_can_be_exported(page, site_url, trouble):
    if trouble == "blocking storage":
        page.add_init_script(BLOCK)
    else:
        visit(page, site_url, "progress").evaluate(FILL)
    visit(page, site_url, "review", "?due")
    expect(page.get_by_role("alert")).to_contain_text(trouble)
    press(page, "Dismiss")
    item = self_mark(page, "Good")
    assert [review["item"] for review in json.loads(export(page))["reviews"]] == [item]


@pytest.mark.slow
def test_progress_outlives_cards_being_reworded_moved_and_removed(page, tmp_path):
    scratch = ScratchBook(tmp_path, one="# One\n\n{#proof}\n## Proof\n", two="# Two\n")
    docnames = ["chapters/one", "chapters/two", "pages/review", "pages/progress"]
    files = [{"file": f"{name}/index"} for name in docnames]
    parts = [{"caption": "Study", "chapters": files}]
    scratch.write("_toc.yml", yaml.dump({"format": "jb-book", "root": "index", "parts": parts}))
    for name in docnames[2:]:
        scratch.write(f"{name}/index.md", (ROOT / name / "index.md").read_text())

    def rebuild(**chapters):
        rest = {"answer": "So.", "key_points": ["a", "b"], "difficulty": 1, "section": "proof"}
        for slug, questions in chapters.items():
            cards = [
                {"id": name, "question": text, "asked": "often", **rest}
                for name, text in questions.items()
            ]
            scratch.write(f"chapters/{slug}/cards.yml", yaml.dump(cards))
        succeeds(scratch.build())

    rebuild(one={"reworded": "Old words?", "moved": "Moved?", "removed": "Removed?"})
    with serve(scratch.out) as url:
        visit(page, url, "review", "?due")
        marked = [self_mark(page, "Missed") for _ in range(3)]
        rebuild(one={"reworded": "New words?"}, two={"moved": "Moved?"})
        links = visit(page, url, "progress").locator(".weak-spots a")
        expect(links).to_have_text(["New words?", "Moved?"])
        assert links.last.get_attribute("href").endswith("chapters/two/index.html#card-moved")
        expect(page.get_by_text("whose history is kept: 1")).to_be_visible()
        assert [review["item"] for review in json.loads(export(page))["reviews"]] == marked
        visit(page, url, "review", "?weak")
        assert [self_mark(page, "Good") for _ in range(2)] == marked[:2]


@pytest.mark.slow
def test_both_languages_share_one_record(page, site_url):
    item = self_mark(visit(page, site_url, "review", "?due"), "Missed")
    assert asked(visit(page, f"{site_url}zh/", "review", "?weak")) == item
    assert "/zh/chapters/" in page.locator(".prompt a").first.evaluate("link => link.href")

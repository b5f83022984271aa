"""Every cell and control of every chapter, run in the page."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from mlbook.exercises import exercises_of
from mlbook_site.context import edition_prefix
from mlbook_site.source.book import Book
from tests.support.cells import answer_to, finished, run, start, write
from tests.support.scratch import ROOT

pytestmark = pytest.mark.slow

CHAPTERS = Book(ROOT).chapters
CHINESE = re.compile("[一-鿿]")

RUN_EACH = """async names => {
    for (const cell of names.map(name => document.getElementById(name))) {
        if (cell.dataset.state !== "idle") continue;
        const done = new Promise(end => cell.addEventListener("mlbook:cell-done", end));
        cell.querySelector(".cell-run").click();
        await done;
    }
}"""
READ_CELLS = """cells => Object.fromEntries(cells.map(cell => [cell.id, {
    state: cell.dataset.state,
    text: [...cell.querySelectorAll(".output-text")].map(text => text.textContent).join(""),
    figures: cell.querySelectorAll("svg.mlbook-panel").length,
}]))"""
# The build's text is removed, so that only what the page's Python prints can match.
ERASE_TEXT = "texts => texts.forEach(text => text.remove())"
MOVE = """control => {
    const slider = control.querySelector("[type=range]");
    if (!slider) return control.querySelector("[aria-pressed=false], [type=checkbox]").click();
    const [value, low, high] = [slider.value, slider.min, slider.max].map(Number);
    slider.value = value - low > high - value ? low + (high - low) / 5 : high - (high - low) / 5;
    slider.dispatchEvent(new Event("input", {bubbles: true}));
}"""
FRAME = """widget => [...widget.querySelectorAll(".moving, .mlbook-readout")]
    .map(part => part.innerHTML).join()"""


def snapshot_texts(chapter):
    notebook = nbformat.read(chapter.path.with_name("snapshot.ipynb"), as_version=4)
    return {
        cell.id: "".join(out.get("text") or out["data"]["text/plain"] for out in cell.outputs)
        for cell in notebook.cells
    }


def move_every_control(cell):
    widget = cell.locator(".mlbook-widget")
    picture = widget.locator(".mlbook-panels")
    first = picture.inner_html()
    pictures = set()
    for control in widget.locator(".widget-control").all():
        before = widget.evaluate(FRAME)
        control.evaluate(MOVE)
        changed = f"([widget, before]) => ({FRAME})(widget) !== before"
        cell.page.wait_for_function(changed, arg=[widget.element_handle(), before])
        pictures.add(picture.inner_html())
    assert pictures - {first}
    expect(cell.locator(".output-error, .output-stderr")).to_have_count(0)


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.slug)
def test_the_chapter_runs_in_the_page(page, site_url, record, chapter):
    page.goto(f"{site_url}{chapter.docname}.html")
    cells, expected = page.locator(".mlbook-cell"), snapshot_texts(chapter)
    static = cells.evaluate_all(READ_CELLS)
    page.locator(".output-text").evaluate_all(ERASE_TEXT)
    names = [cell.name for cell in chapter.cells if not cell.skipped]

    # From the foot up, so that a cell finds only the values that were seen to be needed.
    page.evaluate(RUN_EACH, names[::-1])
    live = cells.evaluate_all(READ_CELLS)
    for name in names:
        assert live[name] == {**static[name], "state": "done", "text": expected[name]}, name
    for cell in cells.filter(has=page.locator(".mlbook-widget")).all():
        move_every_control(cell)
    for exercise in exercises_of(chapter.slug):
        cell = finished(start(write(page.locator(f"#{exercise.name}"), answer_to(exercise))))
        assert cell.locator(".output-verdict.passed").count(), cell.text_content()
    assert record.errors == []


def test_the_chinese_edition_answers_in_chinese(page, site_url):
    page.goto(f"{site_url}{edition_prefix('zh')}chapters/roc-curve/index.html")
    cell = page.locator(".mlbook-cell", has=page.locator(".mlbook-widget")).first
    move_every_control(cell)
    expect(cell.locator(".mlbook-panels")).to_contain_text(CHINESE)
    verdict = run(page, exercises_of("roc-curve")[0].name).locator(".output-verdict.failed")
    expect(verdict).to_contain_text(CHINESE)

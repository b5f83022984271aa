"""Every cell and control of every chapter, run in the page of each edition."""

import nbformat
import pytest
from playwright.sync_api import expect

from mlbook.exercises import exercises_of
from mlbook_site.context import edition_prefix
from mlbook_site.source.book import Book
from mlbook_site.translation.edition import LANGUAGES
from tests.support.cells import finished, run, start, write
from tests.support.scratch import ROOT

CHAPTERS = Book(ROOT).chapters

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


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.slug)
def test_the_chapter_runs_in_the_page(page, site_url, record, chapter, language):
    page.goto(f"{site_url}{edition_prefix(language)}{chapter.docname}.html")
    cells, expected = page.locator(".mlbook-cell"), snapshot_texts(chapter)
    static = cells.evaluate_all(READ_CELLS)
    page.locator(".output-text").evaluate_all(ERASE_TEXT)
    runnable = [cell for cell in chapter.cells if not cell.skipped]

    page.locator(".cell-run-all").first.evaluate("button => button.click()")
    for cell in runnable:
        if cell.standalone:
            page.locator(f"#{cell.name} .cell-run").evaluate("button => button.click()")
    expect(page.locator("[data-state=running]")).to_have_count(0)

    live = cells.evaluate_all(READ_CELLS)
    for name in (cell.name for cell in runnable):
        assert live[name] == {**static[name], "state": "done", "text": expected[name]}, name
    for cell in cells.filter(has=page.locator(".mlbook-widget")).all():
        move_every_control(cell)
    exercises = exercises_of(chapter.slug)
    for exercise in exercises if language == LANGUAGES[0] else exercises[:1]:
        check_grading(page, exercise)
    assert record.errors == []


def check_grading(page, exercise):
    name = page.locator(f".mlbook-cell[data-exercise='{exercise.name}']").get_attribute("id")
    cell = run(page, name)
    expect(cell.locator(".output-verdict.failed")).to_be_visible()
    *stub, grading = exercise.starter.splitlines()
    finished(start(write(cell, "\n".join([*stub, exercise.solution, grading]))))
    expect(cell.locator(".output-verdict.passed")).to_be_visible()

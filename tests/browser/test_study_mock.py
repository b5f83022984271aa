"""Mock interviews under a controlled clock: time running out, reloads, tabs and coming back."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from mlbook.exercises import all_exercises
from tests.support.cells import write
from tests.support.study import (
    PROGRESS_FILE,
    asked,
    exported,
    import_file,
    press,
    self_mark,
    skip_to,
    visit,
)

START = datetime(2027, 1, 5, 12, tzinfo=UTC)


def after(page, **time):
    page.clock.set_fixed_time(START + timedelta(**time))


@pytest.fixture
def page(steady_page, site_url):
    """A 15-minute interview that has just begun."""
    page = steady_page()
    page.on("dialog", lambda dialog: dialog.accept())
    after(page, minutes=0)
    visit(page, site_url, "mock").get_by_label("15 min").check()
    press(page, "Start the interview")
    return page


def test_the_report_has_all_that_was_written_and_the_time_it_took(page, site_url, record):
    self_mark(page, "Good")
    page.get_by_label("Your answer").fill("<b>half</b> an answer")
    after(page, minutes=2)
    page.reload()
    expect(page.get_by_role("timer")).to_have_text("13:00")
    page.get_by_role("button", name="Skip").dblclick(delay=60)
    expect(page.locator(".session-bar")).to_contain_text("Part 3 of 5")
    press(page, "Undo")
    expect(page.get_by_label("Your answer")).to_have_value("<b>half</b> an answer")
    item = skip_to(page, "exercise")
    write(page.locator(".prompt .mlbook-cell"), "unfinished = 1")
    after(page, minutes=16)
    expect(page.get_by_text("Time is up")).to_be_visible()
    press(page, "End")

    page.reload()
    rows = page.locator(".mock-report > li")
    expect(rows.locator(".rating-badge")).to_have_text(
        ["Good", "Unfinished", "Skipped", "Skipped", "Unfinished"]
    )
    expect(page.locator(".study-tiles dd").nth(1)).to_have_text("16:00")
    expect(rows.nth(1)).to_contain_text("<b>half</b> an answer")
    expect(rows.nth(4)).to_contain_text("14:00 · After time")
    expect(rows.nth(4)).to_contain_text("unfinished = 1")
    assert exported(page, site_url)["edits"] == []  # nothing is left to fill a review

    visit(page, site_url, "mock").locator(".study-list a").click()
    press(page, "Undo")
    assert asked(page) == item
    expect(page.locator(".prompt .cell-input")).to_have_text("unfinished = 1")
    assert record.errors == []


def test_one_interview_goes_on_through_a_second_tab_and_an_import(page, site_url):
    second = visit(page.context.new_page(), site_url, "mock")
    first_item = self_mark(page, "Good")
    expect(second.locator(".session-bar")).to_contain_text("Part 2 of 5")
    item = asked(second)

    file = json.loads(PROGRESS_FILE.read_bytes())
    file["mocks"] = [
        {"at": int(START.timestamp() + 60) * 1000, "minutes": 45, "items": [first_item]}
    ]
    import_file(visit(second, site_url, "progress"), json.dumps(file).encode())
    assert asked(visit(second, site_url, "mock")) == item

    second.get_by_label("Your answer").fill("left here")
    after(second, days=3)
    visit(second, site_url, "mock").locator(".study-list a").last.click()
    expect(second.locator(".study-tiles dd").nth(1)).to_have_text("0:00")
    expect(second.locator(".mock-report")).to_contain_text("left here")
    press(second, "Continue")
    assert asked(second) == item


@pytest.mark.slow
def test_a_pass_counts_even_if_end_is_pressed_next(page, record):
    item = skip_to(page, "exercise")
    [exercise] = [each for each in all_exercises() if item == f"exercise:{each.name}"]
    cell = page.locator(".prompt .mlbook-cell")
    stub, _, grading = exercise.starter.rstrip().rpartition("\n")
    write(cell, f"{stub}\n{exercise.solution}\n{grading}")
    after(page, minutes=14)
    press(cell, "Run")
    expect(page.get_by_role("button", name="Passed: continue")).to_be_visible()
    after(page, minutes=16)
    press(page, "End")
    row = page.locator(".mock-report > li").last
    expect(row.locator(".study-note")).to_have_text("Coding exercise · Marked by the book · 14:00")
    expect(row.locator("pre")).to_contain_text(exercise.solution)
    assert record.errors == []

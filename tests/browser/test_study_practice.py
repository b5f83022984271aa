"""Whiteboard mode, drills, the question bank and the keyboard, with and without scripts."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import serious_findings
from tests.support.study import (
    PROGRESS_FILE,
    asked,
    catalog_of,
    exported,
    import_file,
    press,
    skip_to,
    visit,
)

CHAPTER = "chapters/roc-curve/index.html"


def test_whiteboard_reveals_one_step_at_a_time_and_its_mark_can_be_undone(page, site_url):
    page.goto(site_url + CHAPTER)
    derivation = page.locator(".derivation").first
    formulas, reasons = (
        derivation.locator(f"{part}:visible") for part in (".step .formula", ".step-why")
    )
    steps = formulas.count()
    press(derivation, "Whiteboard")
    assert (formulas.count(), reasons.count()) == (0, 0)
    page.keyboard.press("Space")
    page.keyboard.press("h")
    assert (formulas.count(), reasons.count()) == (1, 2)
    page.reload()
    expect(formulas).to_have_count(1)
    for _ in range(steps - 1):
        derivation.get_by_role("button", name="Reveal step").dblclick()
    press(derivation, "Missed")
    page.reload()
    expect(derivation.locator(".mark-outcome")).to_contain_text("comes back in Review on")
    press(derivation, "Undo")
    page.keyboard.press("2")
    expect(formulas).to_have_count(steps)
    item = f"derivation:{derivation.get_attribute('id')}"
    assert [(r["item"], r["rating"]) for r in exported(page, site_url)["reviews"]] == [(item, 2)]


def test_a_drill_checks_answers_and_gives_new_numbers_without_python(page, site, site_url):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    drill = visit(page, site_url, "drills").locator(".drill").first
    pool = json.loads(
        (site / f"study/drills/{drill.get_attribute('data-drill')}.json").read_bytes()
    )

    def answer(problem, spell):
        for box, expected in zip(drill.locator("input").all(), problem["answers"], strict=True):
            box.fill(spell(expected["value"]))
        press(drill, "Check")
        return drill.get_by_role("status")

    expect(answer(pool[0], lambda value: "1,234")).to_contain_text("could mean two numbers")
    expect(answer(pool[0], lambda value: f"{value + 0.01:.3f}")).to_contain_text("Not yet")
    expect(answer(pool[0], lambda value: f"{100 * value:.2f}%")).to_contain_text("Right")
    expect(drill.locator(".drill-solution > div")).to_be_visible()
    before = drill.locator(".drill-question").text_content()
    press(drill, "New numbers")
    expect(drill.locator(".drill-question")).not_to_have_text(before)
    expect(answer(pool[1], lambda value: f"{value * 7:.3f}/7")).to_contain_text("Right")
    assert not [url for url in requests if "/runtime/" in url]
    assert [review["rating"] for review in exported(page, site_url)["reviews"]] == [1, 3]
    page.get_by_text("Latest marks").click()
    press(page.locator(".recent-marks li").last, "Undo")
    assert [review["rating"] for review in exported(page, site_url)["reviews"]] == [3]


def test_the_bank_filters_and_opens_answers(page, site, site_url):
    cards = [item for item in catalog_of(site)["items"] if item["kind"] == "card"]
    shown = visit(page, site_url, "questions").locator(".card:visible")
    expect(shown).to_have_count(len(cards))
    page.locator("[name=chapter]").select_option(label="All of Evaluating models")
    page.locator("[name=asked]").select_option("often")
    part = [c["slug"] for c in catalog_of(site)["chapters"] if c["part"] == "Evaluating models"]
    expect(shown).to_have_count(sum(c["chapter"] in part and c["asked"] == "often" for c in cards))
    page.locator("[name=asked]").select_option("")
    page.locator("[name=chapter]").select_option("roc-curve")
    page.locator("[name=difficulty]").select_option("1")
    expect(page).to_have_url(re.compile(r"\?chapter=roc-curve&difficulty=1$"))
    page.reload()
    expect(shown).to_have_count(
        sum((card["chapter"], card["difficulty"]) == ("roc-curve", 1) for card in cards)
    )
    page.get_by_role("searchbox").fill("FRAUD majority")  # the second word is in a key point
    expect(shown).to_have_count(1)
    shown.locator("summary").click()
    shown.locator(".card-follow-ups a").first.click()
    expect(page.locator(".card:target .key-points")).to_be_visible()


def test_a_session_runs_by_keyboard_and_a_slip_can_be_undone(page, site_url):
    first = asked(visit(page, site_url, "review", "?due"))
    page.get_by_label("Your answer").fill("my words")
    page.locator(".prompt-title").focus()
    for key in ("3", "Space", "1"):  # a mark counts only once the answer is showing
        page.keyboard.press(key)
    expect(page.locator(".prompt")).not_to_have_attribute("data-item", first)
    page.reload()
    expect(page.locator(".prompt-title")).to_be_focused()
    page.keyboard.press("u")
    expect(page.get_by_label("Your answer")).to_have_value("my words")
    page.keyboard.press("4")
    second = asked(page)
    press(page, "Later")
    expect(page.locator(".prompt")).not_to_have_attribute("data-item", second)
    assert [(r["item"], r["rating"]) for r in exported(page, site_url)["reviews"]] == [(first, 4)]


@pytest.mark.slow
def test_without_scripts_the_practice_is_readable(new_context, site_url):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(f"{site_url}pages/review/index.html")
    expect(page.locator(".study-app .notice")).to_be_visible()
    card = visit(page, site_url, "questions").locator(".card").first
    card.locator("summary").click()
    card.get_by_role("link").click()
    for fold in (".card:target", ".check-answer", ".exercise-solution", ".drill-solution"):
        page.locator(f"{fold} > summary").first.click()
        expect(page.locator(f"{fold} > div").first).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_every_state_is_accessible_and_fits(steady_page, site_url, record, scheme, width):
    page = steady_page(color_scheme=scheme, viewport={"width": width, "height": 800})
    page.on("dialog", lambda dialog: dialog.accept())

    def check(selector):
        page.locator(selector).first.wait_for()
        assert serious_findings(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    visit(page, site_url, "review").get_by_label("Minutes a day").fill("10")
    page.get_by_text("Choose chapters and kinds").click()
    check(".plan-shortfall")
    press(page, "Start this plan")
    check(".today-card")
    press(page, "Start")
    press(page, "Show answer")
    check(".rating-bar")
    import_file(visit(page, site_url, "progress"), PROGRESS_FILE.read_bytes())
    check(".conflict")
    press(visit(page, site_url, "mock"), "Start the interview")
    skip_to(page, "derivation")
    press(page, "Hint")
    check(".whiteboard")
    press(page, "End")
    check(".mock-report")
    assert record.errors == []

"""Quick checks, false steps and key points: what is marked, by whom, and what it feeds."""

import json
import re

from playwright.sync_api import expect

from tests.support.accessibility import serious_findings
from tests.support.study import asked, exported, press, skip_to, visit

CHAPTER = "chapters/variance/index.html"


def marks(page, site_url):
    reviews = exported(page, site_url)["reviews"]
    return [(r["item"], r["rating"], r.get("graded", False)) for r in reviews if r["rating"]]


def test_a_check_explains_the_mistake_and_counts_only_the_first_answer(page, site_url, record):
    page.goto(site_url + CHAPTER)
    number = page.locator("#check-var-of-three")
    choice = page.locator(".check:has(.check-options)").first

    def answer(scope, typed):
        scope.get_by_label("Your answer").fill(typed)
        press(scope, "Check")
        return scope.locator(".quiz-verdict")

    expect(number.locator(".check-answer")).to_be_hidden()
    expect(answer(number, "nine")).to_contain_text("Type a number")
    expect(answer(number, "18/3")).to_contain_text(
        re.compile("Wrong: 6You divided.*Right: 9", re.S)
    )
    choice.locator("button[value='0']").click()
    expect(choice.locator(".quiz-headline")).to_have_text("Right.")
    press(choice, "Undo")
    expect(choice.locator(".quiz-verdict")).to_be_empty()
    page.reload()
    expect(answer(number, "9")).to_contain_text("not counted")
    assert marks(page, site_url) == [("check:var-of-three", 1, True)]

    visit(page, site_url, "review", "?weak")
    expect(answer(page, "7")).to_contain_text("Not right.Right: 9")
    press(page, "Undo")
    expect(page.get_by_label("Your answer")).to_be_enabled()
    expect(answer(page, "9")).to_contain_text("Right.")
    assert serious_findings(page) == []
    page.keyboard.press("Space")
    expect(page.get_by_role("heading", name="Session done")).to_be_visible()
    assert [rating for _, rating, _ in marks(page, site_url)] == [1, 3]
    assert record.errors == []


def test_a_false_step_looks_like_the_rest_and_comes_back_as_another(page, site, site_url, record):
    slips = json.loads((site / "study/slips/var-bessel.json").read_bytes())
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(site_url + CHAPTER)
    derivation = page.locator("#var-bessel")
    steps = derivation.locator(".step:visible")
    true = steps.locator(".step-math").all_text_contents()
    assert not [url for url in requests if "/slips/" in url]
    press(derivation, "Find the false step")
    expect(derivation.locator(".slip-task")).to_be_focused()
    shown = steps.locator(".step-math").all_text_contents()
    changed = [n for n, (a, b) in enumerate(zip(true, shown, strict=True), start=1) if a != b]
    assert changed == [slips[0]["step"]]
    shapes = "all => all.map(s => [s, ...s.children].map(part => part.className).join())"
    assert len(set(steps.evaluate_all(shapes))) == 1
    expect(derivation.locator(".step-tick:visible")).to_have_count(0)
    page.keyboard.press(str(slips[0]["step"] % len(true) + 1))
    expect(derivation.locator(".quiz-verdict")).to_contain_text(slips[0]["kind"])
    expect(derivation.locator(".quiz-verdict .step-math").last).to_have_text(true[changed[0] - 1])
    page.emulate_media(media="print")
    assert steps.locator(".step-math").all_text_contents() == true
    page.emulate_media(media="screen")
    assert not [url for url in requests if "/runtime/" in url]

    assert asked(visit(page, site_url, "review", "?weak")) == "slip:var-bessel"
    press(page, f"Step {slips[1]['step']} is false")
    expect(page.locator(".quiz-headline")).to_contain_text("Right")
    assert serious_findings(page) == []
    assert marks(page, site_url) == [("slip:var-bessel", 1, True), ("slip:var-bessel", 3, True)]
    assert record.errors == []


def test_ticks_propose_a_cards_mark_and_the_report_says_who_marked(page, site_url, record):
    page.on("dialog", lambda dialog: dialog.accept())
    press(visit(page, site_url, "mock"), "Start the interview")
    card = asked(page)
    press(page, "Show answer")
    boxes, proposed = page.get_by_role("checkbox"), page.locator(".proposed")
    expect(proposed).to_contain_text("Missed")
    page.keyboard.press("b")
    page.reload()
    expect(boxes.nth(1)).to_be_checked()
    expect(proposed).to_contain_text("Shaky")
    for box in boxes.all():
        box.check()
    expect(proposed).to_contain_text("Good")
    page.keyboard.press("2")

    expected = [(card, 2, False)]
    for kind in ("check", "slip"):
        expected.append((skip_to(page, kind), 1, True))
        press(page, "I don’t know")
        press(page, "Continue")
    press(page, "End")
    expect(page.locator(".mock-marking")).to_contain_text("Self-marked: 1. Marked by the book: 2.")
    assert marks(page, site_url) == expected
    assert record.errors == []

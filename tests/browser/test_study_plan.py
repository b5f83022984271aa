"""A two-week plan and a mock interview, played from start to end under a controlled clock."""

from collections import defaultdict
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from mlbook.exercises import all_exercises
from tests.support.cells import write
from tests.support.study import asked, catalog_of, press, self_mark, visit

ZONE = "America/New_York"
# Late evening, when the date in UTC is already tomorrow. The clocks change on the seventh day.
FIRST_EVENING = datetime(2027, 3, 8, 23, 15, tzinfo=ZoneInfo(ZONE))

# Hundreds of reviews through Playwright's own clicks would take minutes.
PLAY_DAY = """async (weak) => {
  const until = async (selector) => {
    for (let tries = 0; !document.querySelector(selector); tries++) {
      if (tries > 20000) throw new Error(`${selector} never appeared`);
      await new Promise((done) => setTimeout(done));
    }
    return document.querySelector(selector);
  };
  const press = (name) =>
    [...document.querySelectorAll("button")].find((b) => b.textContent.startsWith(name))?.click();
  const played = [];
  press("Start");
  await until(".prompt:not([inert])");
  for (let shown; (shown = await until(".prompt:not([inert]), .today-card")).dataset.item; ) {
    press("Show answer");
    press("Reveal all");
    shown.querySelector(".exercise-solution > summary")?.click();
    await until(".rating-bar");
    const { item } = shown.dataset;
    press(weak.includes(item) && !played.includes(item) ? "Missed" : "Good");
    played.push(item);
  }
  return played;
}"""


def open_on(page, site_url, day):
    page.clock.set_fixed_time(FIRST_EVENING + timedelta(days=day))
    visit(page, site_url, "review")


def test_a_two_week_plan_keeps_its_promise(new_context, site, site_url, record):
    page = new_context(timezone_id=ZONE).new_page()
    minutes = {item["id"]: item["minutes"] for item in catalog_of(site)["items"]}
    weak = list(minutes)[::5]
    open_on(page, site_url, 0)
    page.get_by_role("button", name="Two weeks").click()
    expect(page.get_by_label("Interview date")).to_have_value("2027-03-22")
    budget = int(page.get_by_label("Minutes a day").input_value())
    press(page, "Start this plan")

    days_seen = defaultdict(list)
    for day in [day for day in range(14) if day != 4]:
        open_on(page, site_url, day)
        expect(page.locator(".study-tiles dd").first).to_have_text(str(14 - day))
        expect(page.locator(".plan-fits")).to_contain_text(f"all {len(minutes)} ")
        played = page.evaluate(PLAY_DAY, [item for item in weak if item not in days_seen])
        expect(page.get_by_role("heading", name="Done for today")).to_be_visible()
        assert 0 < sum(minutes[item] for item in played) <= budget
        for item in played:
            days_seen[item].append(day)

    assert set(days_seen) == set(minutes)
    assert all(len(days_seen[item]) >= 2 for item in weak)
    open_on(page, site_url, 15)
    expect(page.get_by_text("has ended")).to_be_visible()
    assert record.errors == []


def test_after_missed_days_it_names_what_will_not_fit_and_offers_a_cut(new_context, site, site_url):
    page = new_context(timezone_id=ZONE).new_page()
    open_on(page, site_url, 0)
    press(page, "Start this plan")
    open_on(page, site_url, 11)
    shortfall = page.locator(".plan-shortfall")
    shortfall.locator("summary").click()
    shortfall.locator("li").first.wait_for()
    named, total = shortfall.locator("li").count(), len(catalog_of(site)["items"])
    expect(shortfall).to_contain_text(f"{named} of {total} won't fit")
    press(page, "Leave these out")
    expect(page.locator(".plan-fits")).to_contain_text(f"all {total - named} ")


def test_a_mock_interview_survives_a_reload_and_reports_who_marked(
    steady_page, site, site_url, record
):
    page = steady_page()
    items = {item["id"]: item for item in catalog_of(site)["items"]}
    page.clock.set_fixed_time(FIRST_EVENING)
    visit(page, site_url, "mock").get_by_label("15 min").check()
    press(page, "Start the interview")
    opening = self_mark(page, "Good")
    assert asked(page) in items[opening]["followUps"]
    page.get_by_label("Your answer").fill("<b>half</b> an answer")

    page.clock.set_fixed_time(FIRST_EVENING + timedelta(minutes=2))
    page.reload()
    expect(page.get_by_role("timer")).to_have_text("13:00")
    expect(page.get_by_label("Your answer")).to_have_value("<b>half</b> an answer")
    self_mark(page, "Missed")
    press(page, "Skip")
    expect(page.locator(".prompt .derivation")).to_be_visible()
    self_mark(page, "Shaky")

    [exercise] = [each for each in all_exercises() if asked(page) == f"exercise:{each.name}"]
    page.clock.set_fixed_time(FIRST_EVENING + timedelta(minutes=16))
    expect(page.get_by_text("Time is up")).to_be_visible()
    cell = page.locator(".prompt .mlbook-cell")
    stub, _, grading = exercise.starter.rstrip().rpartition("\n")
    write(cell, f"{stub}\n{exercise.solution}\n{grading}")
    chapter = page.context.new_page()
    chapter.goto(f"{site_url}chapters/{exercise.chapter}/index.html")
    expect(chapter.locator(".cell-scratch")).to_have_count(1)  # the attempt is no stray edit there
    chapter.close()
    page.reload()
    press(cell, "Run")
    press(page, "Passed: continue")

    page.reload()
    rows = page.locator(".mock-report > li")
    expect(rows.locator(".rating-badge")).to_have_text(
        ["Good", "Missed", "Skipped", "Shaky", "Good"]
    )
    expect(page.locator(".mock-marking")).to_contain_text("Self-marked: 3. Marked by the grader: 1")
    expect(rows.nth(1)).to_contain_text("<b>half</b> an answer")
    expect(rows.nth(3)).to_contain_text("Self-marked")
    expect(rows.nth(4)).to_contain_text("Marked by the grader · 14:00 · After time")
    expect(visit(page, site_url, "progress").locator(".weak-spots li")).to_have_count(2)
    assert record.errors == []

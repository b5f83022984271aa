"""Plans and sessions, played from day to day under a controlled clock."""

from collections import defaultdict
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.support.study import asked, catalog_of, default_items, exported, press, self_mark, visit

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
  for (let shown; (shown = await until(":is(.prompt, .today-card):not([inert])")).dataset.item; ) {
    const { item } = shown.dataset;
    const missed = weak.includes(item) && !played.includes(item);
    if (item.startsWith("check:")) {
      const typed = shown.querySelector("input");
      if (typed) typed.value = shown.querySelector("[data-number]").dataset.number;
      shown.querySelector(missed ? ".check-pass" : "form button, button[value='0']").click();
      press("Continue");
    } else {
      press("Show answer");
      press("Reveal all");
      shown.querySelector(".exercise-solution > summary")?.click();
      await until(".rating-bar");
      press(missed ? "Missed" : "Good");
    }
    played.push(item);
  }
  return played;
}"""


def open_on(page, site_url, day):
    page.clock.set_fixed_time(FIRST_EVENING + timedelta(days=day))
    visit(page, site_url, "review")


@pytest.mark.slow
def test_a_two_week_plan_keeps_its_promise(new_context, site, site_url, record):
    page = new_context(timezone_id=ZONE).new_page()
    minutes = {item["id"]: item["minutes"] for item in default_items(site)}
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
    named, total = shortfall.locator("li").count(), len(default_items(site))
    expect(shortfall).to_contain_text(f"{named} of {total} won't fit")
    press(page, "Leave these out")
    expect(page.locator(".plan-fits")).to_contain_text(f"all {total - named} ")


def test_the_day_of_the_interview_asks_for_little_and_offers_the_rest(new_context, site_url):
    page = new_context(timezone_id=ZONE).new_page()
    open_on(page, site_url, 0)
    page.get_by_role("button", name="One evening").click()
    press(page, "Start this plan")
    press(page, "Start")
    seen = self_mark(page, "Missed")
    unseen = asked(page)
    open_on(page, site_url, 1)
    expect(page.locator(".today-card h2")).to_have_text("Today: 1 to go, about 1 min")
    page.get_by_role("link", name="Study what you have not seen").click()
    assert asked(page) == unseen != seen


def test_a_short_plan_cuts_trivia_and_keeps_the_classic_exercises(page, site, site_url):
    open_on(page, site_url, 0)
    page.get_by_text("Choose chapters and kinds").click()
    press(page, "None")
    for part in ("Evaluating models", "Dimensionality reduction"):
        page.get_by_label(f"All of {part}").check()
    page.get_by_label("Interview date").fill("2027-03-15")
    page.get_by_label("Minutes a day").fill("40")
    page.get_by_role("button", name="Two weeks").click()
    expect(page.get_by_label("Interview date")).to_have_value("2027-03-15")
    expect(page.get_by_label("Minutes a day")).to_have_value("40")
    page.locator(".plan-shortfall summary").click()
    cut = page.locator(".plan-shortfall ul")
    expect(cut).to_contain_text("Rarely asked")
    expect(cut).to_contain_text("Whitening")
    for kept in ("PCA from scratch", "AUC in O(n log n), with ties"):
        assert kept in [item["title"] for item in catalog_of(site)["items"]]
        expect(cut).not_to_contain_text(kept)


def test_a_part_is_chosen_whole_or_by_chapter(page, site, site_url):
    chapters = catalog_of(site)["chapters"]
    visit(page, site_url, "review").get_by_text("Choose chapters and kinds").click()
    part = page.locator(".study-part").first
    part.get_by_label(f"All of {chapters[0]['part']}").uncheck()
    part.locator("summary").click()
    part.get_by_label(chapters[0]["title"], exact=True).check()
    expect(part.locator("summary")).to_contain_text("1 / ")
    press(page, "Start this plan")
    others = [each["slug"] for each in chapters if each["part"] != chapters[0]["part"]]
    [plan] = exported(page, site_url)["plans"]
    assert plan["value"]["chapters"] == [chapters[0]["slug"], *others]


def test_a_finished_session_can_be_undone_and_is_new_the_next_day(new_context, site_url):
    page = new_context(timezone_id=ZONE).new_page()
    page.clock.set_fixed_time(FIRST_EVENING)
    item = self_mark(visit(page, site_url, "review", "?due"), "Missed")
    expect(page.locator(".last-mark")).to_contain_text("Mar 9")
    page.clock.set_fixed_time(FIRST_EVENING + timedelta(minutes=1))
    self_mark(visit(page, site_url, "review", "?weak"), "Good")
    press(page, "Undo")
    assert asked(page) == item
    press(page, "Shaky")
    expect(page.get_by_role("heading", name="Session done")).to_be_visible()
    page.clock.set_fixed_time(FIRST_EVENING + timedelta(days=1))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert self_mark(page, "Shaky") == item
    page.clock.set_fixed_time(FIRST_EVENING + timedelta(days=2))
    page.reload()
    assert asked(page) == item

"""Times the study pages with ten times the book's items and a year of history."""

import argparse
import json
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.support.browsing import launch_chromium
from tests.support.serving import serve
from tests.support.study import catalog_of, import_file, press, visit

COPIES, DAYS, REVIEWS_A_DAY, REPEATS = 10, 365, 100, 5

# Each time ends when the frame that shows the result has been painted.
PROBES = """
window.painted = async (selector) => {
  while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now();
};
window.opened = painted(".study-app h2");
window.timed = async (act, selector) => {
  const start = performance.now();
  act();
  return (await painted(selector)) - start;
};
window.press = (name) =>
  [...document.querySelectorAll("button")].find((b) => b.textContent.startsWith(name)).click();
"""
CHANGE_MINUTES = """(minutes) => timed(() => {
  const field = document.querySelector("[name=minutes]");
  field.value = minutes;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}, ".day-bars")"""


def multiply(site: Path) -> list[str]:
    """Give the site ten copies of each chapter's study data, and return the items' ids."""
    catalog: dict[str, list[dict[str, object]]] = {"chapters": [], "items": []}
    original = catalog_of(site)
    for n in range(COPIES):
        for chapter in original["chapters"]:
            file = site / f"study/chapters/{chapter['slug']}.json"
            bodies = {f"{item}-{n}": body for item, body in json.loads(file.read_bytes()).items()}
            file.with_stem(f"{file.stem}-{n}").write_text(json.dumps(bodies))
            catalog["chapters"].append(
                chapter | {"slug": f"{file.stem}-{n}", "part": f"{chapter['part']} {n}"}
            )
        for item in original["items"]:
            names = {"id": f"{item['id']}-{n}", "chapter": f"{item['chapter']}-{n}"}
            catalog["items"].append(item | names)
    (site / "study/catalog.json").write_text(json.dumps(catalog))
    return [str(item["id"]) for item in catalog["items"]]


def year_of_history(items: list[str]) -> bytes:
    rng = random.Random(0)
    reviews = [
        {
            "item": item,
            "at": int(time.time() - day * 86_400 - 30 * n) * 1000,
            "rating": rng.choice([1, 2, 3, 3, 3, 3, 4]),
        }
        for day in range(1, DAYS + 1)
        for n, item in enumerate(rng.sample(items, REVIEWS_A_DAY))
    ]
    file = {"format": "mlbook-progress", "version": 1, "reviews": reviews}
    return json.dumps(file | {"mocks": [], "plans": [], "edits": [], "drafts": []}).encode()


def measure(page: Page, url: str) -> dict[str, list[float]]:
    def opening(slug: str) -> list[float]:
        return [visit(page, url, slug).evaluate("opened") for _ in range(REPEATS)]

    def pressing(name: str, result: str) -> float:
        return float(page.evaluate("([n, r]) => timed(() => press(n), r)", [name, result]))

    visit(page, url, "review")
    times = {"Replan after a keystroke": [page.evaluate(CHANGE_MINUTES, 60 + n) for n in range(5)]}
    press(page, "Start this plan")
    times["Open the review page, from navigation"] = opening("review")
    pressing("Start", ".prompt")
    shown, marked = [], []
    # The cards that open the session: other kinds have no answer to show.
    while len(shown) < 2 * REPEATS and page.get_by_role("button", name="Show answer").count():
        shown.append(pressing("Show answer", ".rating-bar"))
        marked.append(pressing("Good", ".prompt:not([inert])"))
    times |= {"Show an answer": shown, "Mark it, until the next question shows": marked}
    return times | {"Open the progress page, from navigation": opening("progress")}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.review", description=__doc__)
    parser.add_argument("--site", type=Path, help="a built site (default: build the book)")
    built = parser.parse_args().site
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder, "site")
        if built:
            shutil.copytree(built, site, ignore=shutil.ignore_patterns("runtime", "zh"))
        else:
            command = [sys.executable, "-m", "mlbook_site", "build", "--out", str(site)]
            subprocess.run(command, check=True, stdout=sys.stderr)
        items = multiply(site)
        with serve(site) as url:
            page = launch_chromium(playwright).new_page()
            page.add_init_script(PROBES)
            said = import_file(visit(page, url, "progress"), year_of_history(items))
            assert f"New reviews: {DAYS * REVIEWS_A_DAY}." in said, said
            times = measure(page, url)
            stored = page.evaluate("Object.entries(localStorage).flat().join('').length")
    size = f"{stored / 1e6:.1f} million characters"
    print(f"{len(items):,} items and {DAYS * REVIEWS_A_DAY:,} reviews, stored in {size}.\n")
    print("| Action | Median, ms | Slowest, ms |\n|---|--:|--:|")
    for action, each in times.items():
        print(f"| {action} | {statistics.median(each):.0f} | {max(each):.0f} |")


if __name__ == "__main__":
    main()

"""Drives the study pages as a reader would."""

import json
import tempfile
from pathlib import Path

from playwright.sync_api import expect

PROGRESS_FILE = Path(__file__).parents[1] / "study/fixtures/progress-v1.json"


def visit(page, site_url: str, slug: str, query: str = ""):
    page.goto(f"{site_url}pages/{slug}/index.html{query}")
    if slug not in ("questions", "drills"):
        page.locator(".study-app h2").first.wait_for()
    return page


def press(scope, name: str) -> None:
    scope.get_by_role("button", name=name, exact=True).click()


def catalog_of(site: Path) -> dict:
    return json.loads((site / "study/catalog.json").read_bytes())


def default_items(site: Path) -> list[dict]:
    """What a plan covers unless the reader chooses otherwise."""
    return [item for item in catalog_of(site)["items"] if item["kind"] != "slip"]


def asked(page) -> str:
    return page.locator(".prompt:not([inert])").get_attribute("data-item")


def self_mark(page, rating: str) -> str:
    """Reveal the answer on show, mark it, and return the item's id."""
    item = asked(page)
    if item.startswith("exercise:"):
        page.locator(".exercise-solution > summary").click()
    else:
        press(page, "Show answer" if item.startswith("card:") else "Reveal all")
    press(page, rating)
    expect(page.locator(".prompt[inert]")).to_have_count(0)
    return item


def skip_to(page, kind: str) -> str:
    """Skip a mock interview's parts until one of this kind shows, and return its id."""
    while not (item := asked(page)).startswith(f"{kind}:"):
        press(page, "Skip")
    return item


def export(page) -> bytes:
    with page.expect_download() as download:
        page.get_by_role("button", name="Export progress").last.click()
    return Path(download.value.path()).read_bytes()


def exported(page, site_url: str) -> dict:
    return json.loads(export(visit(page, site_url, "progress")))


def import_file(page, content: bytes) -> str:
    """Import on the progress page, and return what the page says."""
    outcome = page.locator(".import-outcome")
    outcome.evaluate("element => element.replaceChildren()")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "progress.json")
        file.write_bytes(content)
        page.locator("input[type=file]").set_input_files(file)
        expect(outcome).not_to_be_empty()
    return outcome.inner_text()

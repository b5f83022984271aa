"""A browser pointed at the built site. A test fails if a page asks for anything outside."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browsing import Record, launch_chromium
from tests.support.live_book import live_page, live_site, live_url  # noqa: F401
from tests.support.serving import serve

PATIENCE_MS = 90_000
NOON = datetime(2027, 1, 5, 12, tzinfo=UTC)  # within the plan of the progress file's fixture
SEEDED = (
    "{ let state = 1; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647; }"
)


@pytest.fixture(scope="session")
def playwright():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    chromium = launch_chromium(playwright)
    yield chromium
    chromium.close()


@pytest.fixture(scope="session")
def site_url(browser, site):
    """The site's address, under a sub-path and ending with a slash."""
    with serve(site) as address:
        yield address


@pytest.fixture
def record():
    return Record()


@pytest.fixture
def new_context(browser, record):
    """Makes a fresh browser profile. Takes the options of Playwright's `new_context`."""
    contexts = []

    def make(**options):
        context = browser.new_context(**{"viewport": {"width": 1280, "height": 900}, **options})
        context.set_default_timeout(PATIENCE_MS)
        record.watch(context)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert record.outside == []


@pytest.fixture
def page(new_context):
    return new_context().new_page()


@pytest.fixture
def steady_page(new_context):
    """Makes a page in a fresh profile whose date, zone and random draws are the same each run."""

    def make(**options):
        context = new_context(**{"timezone_id": "UTC", **options})
        context.add_init_script(SEEDED)
        context.clock.set_fixed_time(NOON)
        return context.new_page()

    return make

"""A Chromium profile of its own, with a disk cache, that can reach nothing but loopback."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import BrowserContext, Playwright

from tests.support.browsing import LOOPBACK_ONLY, require_chromium


@contextmanager
def new_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    program = require_chromium()
    with (
        tempfile.TemporaryDirectory() as folder,
        playwright.chromium.launch_persistent_context(
            folder, executable_path=program, args=LOOPBACK_ONLY
        ) as context,
    ):
        context.set_default_timeout(120_000)
        context.add_init_script(path=Path(__file__).with_name("probes.js"))
        context.pages[0].wait_for_timeout(1000)  # the browser's own start is not the page's
        yield context

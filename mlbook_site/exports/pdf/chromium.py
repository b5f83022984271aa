"""The machine's Chromium, with no network, as a printer of HTML."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Error, Page, sync_playwright

from mlbook_site.errors import BookError

PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
SECONDS_TO_WAIT = 600

_PREPARE = Path(__file__).with_name("prepare.js").read_text(encoding="utf-8")
_NO_NETWORK = ["--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server"]


def find_chromium() -> str:
    if setting := os.environ.get("MLBOOK_CHROMIUM"):
        if program := shutil.which(setting):
            return program
        raise BookError(f"MLBOOK_CHROMIUM is {setting!r}, which is not a program")
    if program := next(filter(None, map(shutil.which, PROGRAMS)), None):
        return program
    raise BookError("PDFs need Chromium or Chrome: put one on PATH, or set MLBOOK_CHROMIUM to it")


@contextmanager
def printer(program: str) -> Iterator[Page]:
    try:
        with sync_playwright() as playwright:
            # Hinting fits letters to a screen's pixels, which spaces them unevenly on paper.
            options = [*_NO_NETWORK, "--font-render-hinting=none"]
            tab = playwright.chromium.launch(executable_path=program, args=options).new_page()
            tab.set_default_timeout(SECONDS_TO_WAIT * 1000)
            tab.emulate_media(media="print")
            yield tab
    except Error as error:
        raise BookError(f"{program} could not print: {error.message.splitlines()[0]}") from None


def load(tab: Page, html: str, folder: Path) -> None:
    """Open the document, made ready for paper."""
    file = folder / "document.html"
    file.write_text(html, encoding="utf-8")
    tab.goto(file.absolute().as_uri())
    if missing := tab.evaluate(_PREPARE):
        raise BookError(
            f"no font on this machine has {' '.join(missing[:5])}: install Noto Sans CJK and "
            "DejaVu Sans (on Debian, fonts-noto-cjk and fonts-dejavu-core)"
        )

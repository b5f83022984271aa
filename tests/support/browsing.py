"""Chromium that can reach nothing but loopback, and a record of what its pages did."""

import os
import shutil
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import pytest

from mlbook_site.exports.pdf.chromium import PROGRAMS

# Unlike Playwright's routes, this covers workers and leaves the HTTP cache on.
LOOPBACK_ONLY = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]


def require_program(*names: str) -> str:
    """The first of these programs on PATH. Without one the test is skipped, or in CI fails."""
    for name in names:
        if path := shutil.which(name):
            return path
    reason = f"{names[0]} is not installed"
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def require_chromium() -> str:
    return require_program(*PROGRAMS)


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=require_chromium(), args=LOOPBACK_ONLY)


@dataclass
class Record:
    outside: list[str] = field(default_factory=list)  # requests for anything but loopback
    errors: list[str] = field(default_factory=list)  # console errors and uncaught exceptions

    def watch(self, context) -> None:
        context.on("request", self._request)
        context.on("console", self._message)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))

    def _request(self, request) -> None:
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            self.outside.append(request.url)

    def _message(self, message) -> None:
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

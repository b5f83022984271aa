"""The same cells in a chapter of the book and in JupyterLite."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import median
from urllib.parse import urlencode

from playwright.sync_api import BrowserContext, Page, Playwright

from benchmarks.page.browser import new_profile
from benchmarks.page.host import Host

IMPORTS = """\
import matplotlib.pyplot as plt
import numpy as np
x = np.linspace(0, 6, 200)
"""
FIGURE = f"""{IMPORTS}
plt.plot(x, np.sin(x))
plt.show()"""
SLIDER = f"""{IMPORTS}
from ipywidgets import interact

@interact(k=(1, 100))
def wave(k=1):
    plt.plot(x, np.sin(k * x / 10))
    plt.show()"""
TURNS, FRAMES = 15, 5


@dataclass
class Contender:
    host: Host

    figure = ""  # a selector for the cell's figure
    move = ""  # a script that moves the slider one step

    def visit(self, page: Page, code: str) -> None:
        raise NotImplementedError

    @contextmanager
    def showing(self, profile: BrowserContext, code: str) -> Iterator[tuple[Page, float]]:
        """A new tab with the code's figure in it, and the seconds since navigation began."""
        with profile.new_page() as page:
            test = f"() => document.querySelector({json.dumps(self.figure)})"
            page.add_init_script(f"window.shown = probe.when({test})")
            self.visit(page, code)
            page.wait_for_function("window.shown.then(() => true)")
            yield page, page.evaluate("window.shown") / 1000

    def frames(self, page: Page) -> list[float]:
        """Milliseconds from each of a few moves of the slider to its figure."""
        picture = f"() => document.querySelector({json.dumps(self.figure)})?.outerHTML"
        script = f"probe.frames({FRAMES}, () => {{ {self.move} }}, {picture})"
        return list(page.evaluate(script))


@dataclass
class InBook(Contender):
    chapter: str

    figure = ".mlbook-cell[data-state=done] .output-figures svg"
    move = """const slider = document.querySelector("[data-state=done] input[type=range]");
        slider.stepUp(); slider.dispatchEvent(new Event("input", {bubbles: true}));"""

    def visit(self, page: Page, code: str) -> None:
        page.add_init_script(f"probe.runFirstCell({json.dumps(code)})")
        page.goto(f"{self.host.url}{self.chapter}.html", wait_until="commit")


class InJupyterLite(Contender):
    figure = ".jp-RenderedImage img"
    move = """document.querySelector(".noUi-handle")
        .dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight", bubbles: true}));"""

    def visit(self, page: Page, code: str) -> None:
        install = "%pip install -q ipywidgets\n" if "ipywidgets" in code else ""
        query = urlencode({"kernel": "python", "code": install + code})
        page.goto(f"{self.host.url}repl/index.html?{query}", wait_until="commit")


def compare_start(
    playwright: Playwright, book: InBook, lite: InJupyterLite, runs: int
) -> list[list[str]]:
    # The two take turns, so that a change in the machine's load falls on both.
    trials = [[_cold_and_warm(playwright, each) for each in (book, lite)] for _ in range(runs)]
    ours, theirs = ([median(run[side][i] for run in trials) for i in range(3)] for side in (0, 1))
    ours.append(_on_slow_link(playwright, book))
    theirs.append(_on_slow_link(playwright, lite))
    names = [
        f"To the first figure, empty cache, s (median of {runs})",
        f"To the first figure, warm cache, s (median of {runs})",
        "Downloaded, MB",
        "To the first figure, empty cache at 20 Mbit/s, s (one run)",
    ]
    return [_row(*values) for values in zip(names, ours, theirs, strict=True)]


def compare_slider(playwright: Playwright, book: InBook, lite: InJupyterLite) -> list[str]:
    with (
        new_profile(playwright) as ours,
        new_profile(playwright) as theirs,
        book.showing(ours, SLIDER) as (our_page, _),
        lite.showing(theirs, SLIDER) as (their_page, _),
    ):
        their_page.wait_for_timeout(500)
        # As above, the two take turns.
        turns = [(book.frames(our_page), lite.frames(their_page)) for _ in range(TURNS)]
    times = [median(frame for turn in turns for frame in turn[side]) for side in (0, 1)]
    return _row(f"A slider under `interact`, ms (median of {TURNS * FRAMES})", *times, digits=0)


def _cold_and_warm(playwright: Playwright, contender: Contender) -> tuple[float, float, float]:
    with new_profile(playwright) as profile:
        contender.host.bytes_sent = 0
        with contender.showing(profile, FIGURE) as (_, cold):
            megabytes = contender.host.bytes_sent / 1e6
        profile.pages[0].wait_for_timeout(500)  # for the closed tab's process to end
        with contender.showing(profile, FIGURE) as (_, warm):
            return cold, warm, megabytes


def _on_slow_link(playwright: Playwright, contender: Contender) -> float:
    contender.host.bits_per_second = 20e6
    with new_profile(playwright) as profile, contender.showing(profile, FIGURE) as (_, seconds):
        contender.host.bits_per_second = float("inf")
        return seconds


def _row(name: str, ours: float, theirs: float, digits: int = 2) -> list[str]:
    return [name, f"{ours:.{digits}f}", f"{theirs:.{digits}f}", f"{theirs / ours:.1f}×"]

"""What can go wrong in a cell. Each time the reader is told, keeps their code and can go on."""

import gzip
import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.support.cells import SCRATCH, finished, run, run_in_scratch, start, write
from tests.support.live_book import PAGE


@contextmanager
def hosting(site, handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def goes_on(page, last_line):
    expect(page.locator(SCRATCH).locator(".cm-line").last).to_have_text(last_line)
    expect(run(page, "second")).to_have_attribute("data-state", "done")


@pytest.mark.slow
def test_an_endless_loop_streams_its_output_and_is_stopped(live_page):
    cell = start(write(live_page.locator(SCRATCH), "print('looping')\nwhile True: pass"))
    expect(cell.locator(".cell-output")).to_have_text("looping")
    expect(cell).to_have_attribute("data-state", "running")
    [worker] = [each for each in live_page.workers if "python" in each.url]
    # Stop waits for nothing: the cell has ended before the page draws again.
    stop = """async cell => {
        cell.querySelector(".cell-stop").click();
        await new Promise(requestAnimationFrame);
        return cell.dataset.state;
    }"""
    with worker.expect_event("close"):
        assert cell.evaluate(stop) == "error"
    expect(cell.locator(".cell-notice")).to_contain_text("Stopped")
    goes_on(live_page, "while True: pass")


@pytest.mark.slow
def test_endless_printing_is_cut_off(live_page):
    cell = start(write(live_page.locator(SCRATCH), "while True: print('again')"))
    expect(cell.locator(".output-stderr")).to_contain_text("Too much output")
    assert len(cell.locator(".cell-output").text_content()) < 51_000
    cell.get_by_role("button", name="Stop").click()
    goes_on(live_page, "while True: print('again')")


@pytest.mark.slow
def test_each_failure_has_a_plain_message(live_page):
    advice = {
        "import sklearn": "sklearn is not available in this page.*mlbook lab",
        "import numpy as np; np.ones((10**5, 10**5))": "more memory",
        "hoard = [bytes(10**8) for _ in range(100)]": "more memory",
        "%timeit 1": "Magics",
        "input()": "cannot ask for input",
        "def f(): f()\nf()": "RecursionError",
        "raise SystemExit": "SystemExit",
        "import os; os._exit(1)": "Python crashed",
    }
    for code, message in advice.items():
        cell = run_in_scratch(live_page, code)
        expect(cell).to_have_attribute("data-state", "error")
        expect(
            cell.locator(".output-error, .cell-notice").filter(has_text=re.compile(message))
        ).to_be_visible()
        goes_on(live_page, code.splitlines()[-1])


class WithoutWebAssembly(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Content-Security-Policy", "script-src 'self' 'unsafe-inline'")
        super().end_headers()


def test_a_host_that_forbids_webassembly_is_named(page, live_site):
    with hosting(live_site, WithoutWebAssembly) as server:
        page.goto(f"http://127.0.0.1:{server.server_port}/{PAGE}")
        expect(run(page, "second").locator(".cell-notice")).to_contain_text("wasm-unsafe-eval")
        page.get_by_label("place t").press("End")
        expect(page.locator("#dial .widget-note")).to_contain_text("wasm-unsafe-eval")


@pytest.mark.slow
def test_a_browser_that_cannot_compile_python_is_named(page, live_url):
    page.context.route("**/runtime/wasm-*", lambda route: route.fulfill(body=gzip.compress(b"new")))
    page.goto(live_url)
    expect(run(page, "second").locator(".cell-notice")).to_contain_text("Python cannot start")


class Unreliable(SimpleHTTPRequestHandler):
    """Drops the connection halfway through the file that the server's `broken` names."""

    def copyfile(self, source, connection):
        content = source.read()
        halved = f"/{self.server.broken}-" in self.path
        connection.write(content[: len(content) // 2] if halved else content)

    def log_message(self, *_arguments):
        pass


@pytest.fixture
def unreliable(live_site):
    with hosting(live_site, Unreliable) as server:
        yield server


@pytest.mark.parametrize("name", ["wasm", "glue", "numpy", "data-iris"])
@pytest.mark.slow
def test_a_download_that_fails_halfway_can_be_tried_again(page, unreliable, name):
    unreliable.broken = name
    page.goto(f"http://127.0.0.1:{unreliable.server_port}/{PAGE}")
    code = "print(mlbook.datasets.load('iris').X.shape)"
    cell = run_in_scratch(page, code)
    expect(cell.locator(".cell-notice")).to_contain_text("could not be downloaded")
    unreliable.broken = None
    expect(finished(start(cell)).locator(".cell-output")).to_have_text("(150, 4)")
    goes_on(page, code)

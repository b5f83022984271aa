"""The main flow, in Firefox."""

import pytest

from tests.support.firefox import firefox

SHIFT, ENTER, CONTROL, RIGHT = "\ue008", "\ue007", "\ue009", "\ue014"


@pytest.mark.slow
def test_edit_run_slide_and_stop(live_url, tmp_path):
    def shows(selector, text):
        browser.until(f"document.querySelector({selector!r})?.textContent.includes({text!r})")

    def type_and_run(name, code):
        browser.click(f"#{name} .cell-input")
        browser.until(f"document.activeElement.matches('#{name} .cm-content')")
        browser.press(CONTROL + "a", *code, SHIFT + ENTER)

    with firefox(tmp_path) as browser:
        browser.goto(live_url)
        browser.click("#dial input")
        browser.press(RIGHT)
        shows("#dial .mlbook-readout", "t = 51")
        type_and_run("second", "while True: pass")
        shows("#second .cell-status", "Running")
        browser.click("#second .cell-stop")
        shows("#second .cell-notice", "Stopped")
        type_and_run("second", "y = x * 21; y")
        shows("#second .cell-output", "42")
        type_and_run("data", "import mlbook; mlbook.datasets.load('wine').X.shape")
        shows("#data .cell-output", "(178, 13)")
        browser.goto(live_url)
        shows("#second .cm-content", "y = x * 21; y")

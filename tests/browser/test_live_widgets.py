"""Widgets in the page: the book's, and those that a reader writes."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.cells import SCRATCH, finished, run, run_in_scratch, start, write

INTERACT = """\
import matplotlib.pyplot as plt
from ipywidgets import FloatLogSlider, interact

@interact(n=(1, 9), a=(0.0, 1.0, 0.5), c=FloatLogSlider(1, min=-2, max=2, step=1),
          kind=["one", "two"], flag=False, word="hi")
def show(n, a, c, kind, flag, word):
    print(n, a, c, kind, flag, word)
    plt.plot(range(n))
    plt.title(f"n is {n}")
    1 / (n - 9)"""
BY_HAND = """\
import ipywidgets as w

out, count, press = w.Output(), w.IntSlider(description="count"), w.Button(description="Add")

def add(_button):
    count.value += 10
    with out:
        print("now", count.value)

press.on_click(add)
w.VBox([w.HBox([count, press]), out, w.ColorPicker()])"""


def readout(page):
    return page.locator("#dial [aria-live] .mlbook-readout")


def test_the_first_touch_starts_python_and_is_applied_with_no_jump(live_page):
    widget, slider = live_page.locator("#dial .mlbook-widget"), live_page.get_by_label("place t")
    live_page.evaluate("document.fonts.ready")
    slider.focus()
    before, element = widget.bounding_box(), slider.element_handle()
    slider.press("ArrowRight")
    slider.press("ArrowRight")
    expect(readout(live_page)).to_have_text("t = 52")
    expect(slider).to_have_value("52")
    assert widget.bounding_box() == before
    assert element.evaluate("slider => slider === document.activeElement")
    expect(live_page.locator("#aside")).to_have_attribute("data-state", "idle")


def test_a_widget_follows_the_code_above_or_says_what_is_in_the_way(live_page):
    first, slider = live_page.locator("#first"), live_page.get_by_label("place t")
    note = live_page.locator("#dial .widget-note")

    def moves_to(text):
        slider.press("ArrowRight")
        expect(readout(live_page)).to_have_text(text)
        expect(note).to_be_hidden()

    moves_to("t = 51")
    finished(start(write(first, "x = 1")))
    moves_to("t = 52, y = 3")
    first.get_by_role("button", name="Reset").click()
    moves_to("t = 53")

    aside = write(live_page.locator("#aside"), "print(count")
    slider.press("End")
    expect(note).to_contain_text("“aside”")
    expect(note.get_by_role("link")).to_have_attribute("href", "#aside")
    assert 0 <= slider.bounding_box()["y"] - note.bounding_box()["y"] < 60
    expect(slider).to_have_value("53")
    aside.get_by_role("button", name="Reset").click()
    moves_to("t = 54")

    loop = start(write(live_page.locator(SCRATCH), "while True: pass"))
    expect(loop.locator(".cell-status")).to_have_text("Running…")
    slider.press("End")
    expect(note.get_by_role("link")).to_have_attribute("href", "#scratch-tiny")


@pytest.mark.slow
def test_a_drag_skips_stale_frames_and_leaves_the_still_part_alone(live_page):
    still = run(live_page, "dial").locator("g.still").element_handle()
    live_page.get_by_label("place t").evaluate("""slider => {
        for (let value = 0; value <= 80; value++) {
            slider.value = value;
            slider.dispatchEvent(new Event("input", {bubbles: true}));
        }
    }""")
    expect(readout(live_page)).to_have_text("t = 80")
    assert still.evaluate("group => group.isConnected")
    expect(run_in_scratch(live_page, "drawn").locator(".cell-output")).to_have_text("[50, 0, 80]")


@pytest.mark.slow
def test_a_finger_moves_it_on_a_phone(new_context, live_url):
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
    page = new_context(**phone).new_page()
    page.goto(live_url)
    slider = page.get_by_label("place t")
    slider.tap(position={"x": 2, "y": 18})
    expect(readout(page)).to_have_text("t = 0")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.slow
def test_an_interact_that_the_reader_writes(live_page):
    cell = run_in_scratch(live_page, INTERACT)
    printed = cell.locator(".output-stdout")
    expect(printed).to_have_text("5 0.5 1.0 one False hi")
    for position in range(3):
        cell.get_by_role("slider").nth(position).press("ArrowRight")
    cell.get_by_role("combobox").select_option("two")
    cell.get_by_role("checkbox").check()
    cell.get_by_role("textbox", name="word").fill("<b>")
    expect(printed).to_have_text("6 1.0 10.0 two True <b>")
    expect(cell.locator("svg")).to_contain_text("n is 6")
    cell.get_by_role("slider").first.press("End")
    expect(cell.locator(".output-error")).to_contain_text("ZeroDivisionError")
    cell.get_by_role("slider").first.press("Home")
    expect(cell.locator("svg")).to_contain_text("n is 1")
    expect(cell.locator(".output-error")).to_have_count(0)


@pytest.mark.slow
def test_buttons_boxes_and_output_and_a_widget_that_is_not_supported(live_page):
    cell = run_in_scratch(live_page, BY_HAND)
    expect(cell.locator(".widget-unsupported")).to_have_text(re.compile("ColorPicker.*mlbook lab"))
    cell.get_by_label("count").press("ArrowRight")
    # Faster than Python can answer, and still each press counts.
    cell.get_by_role("button", name="Add").evaluate("add => [1, 2, 3].forEach(() => add.click())")
    expect(cell.locator(".widget-output")).to_have_text("now 11 now 21 now 31")
    expect(cell.get_by_label("count")).to_have_value("31")


@pytest.mark.slow
def test_a_control_never_falls_back_while_python_answers_another(live_page):
    code = (
        "from ipywidgets import interact\n@interact(a=(0, 9), b=(0, 9))\ndef f(a, b): print(a, b)"
    )
    cell = run_in_scratch(live_page, code)
    shown = cell.evaluate_handle("""cell => {
        const [a, b] = cell.querySelectorAll("[type=range]");
        for (const [slider, value] of [[a, 5], [a, 6], [b, 7]]) {
            slider.value = value;
            slider.dispatchEvent(new Event("input", {bubbles: true}));
        }
        const shown = new Set();
        new MutationObserver(() => shown.add(b.value))
            .observe(cell, {subtree: true, childList: true});
        return shown;
    }""")
    expect(cell.locator(".output-stdout")).to_have_text("6 7")
    assert shown.evaluate("values => [...values]") == ["7"]


@pytest.mark.slow
def test_a_frame_that_never_ends_is_stopped_and_other_widgets_wake_again(live_page):
    slider = live_page.get_by_label("place t")
    slider.press("End")
    expect(readout(live_page)).to_have_text("t = 100")
    code = "from ipywidgets import interact\n@interact(spin=False)\ndef f(spin):\n while spin: pass"
    cell = finished(start(write(live_page.locator(SCRATCH), code)))
    cell.get_by_role("checkbox").check()
    cell.get_by_role("button", name="Stop").click()
    slider.press("ArrowLeft")
    expect(readout(live_page)).to_have_text("t = 99")

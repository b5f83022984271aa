"""Running, editing and keeping cells."""

import json
import shutil
import sys

import pytest
from playwright.sync_api import expect

from mlbook.exercises import exercises_of
from tests.support.cells import SCRATCH, answer_to, finished, run, run_in_scratch, start, write
from tests.support.live_book import PAGE, build_live_book
from tests.support.scratch import cell, running
from tests.support.serving import serve
from tests.support.study import PROGRESS_FILE, import_file, visit


def output(cell):
    return cell.locator(".cell-output")


@pytest.mark.slow
def test_files_are_fetched_only_when_wanted(page, live_url, record):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(live_url)
    page.mouse.wheel(0, 5000)
    page.wait_for_load_state("networkidle")
    assert not [url for url in asked if any(w in url for w in ("runtime/", "editor", "worker"))]
    with page.context.expect_event("request", lambda request: "runtime/wasm" in request.url):
        page.locator("#first .cell-run").hover()
    run(page, "dial")
    assert not [url for url in asked if "/data-" in url or "/more-" in url]
    expect(output(run(page, "data"))).to_have_text("(150, 4)")
    assert [url.split("/")[-1].split("-")[1] for url in asked if "/data-" in url] == ["iris"]
    assert record.errors == []


def test_a_cell_runs_what_it_needs_from_above(live_page):
    page = live_page
    expect(run(page, "second")).to_have_attribute("data-state", "done")
    expect(page.locator("#first")).to_have_attribute("data-state", "done")
    expect(page.locator("#aside")).to_have_attribute("data-state", "idle")
    write(page.locator("#first"), "x = 5")
    expect(page.locator("#second .cell-status")).to_have_text("Output may be out of date")
    expect(output(run_in_scratch(page, "y + 1"))).to_have_text("16")
    expect(output(page.locator("#second"))).to_have_text("15")
    expect(page.locator("#second .cell-status")).to_be_empty()
    expect(page.locator("#aside .cell-status")).to_have_text("Output may be out of date")

    write(page.locator("#first"), "x = 1\nx / 0")
    page.locator("#first .cell-run-all").click()
    expect(page.locator("#first")).to_have_attribute("data-state", "error")
    expect(page.locator("[data-state=idle]#data")).to_be_visible()
    second = run(page, "second")
    expect(second).to_have_attribute("data-state", "error")
    expect(second.locator(".cell-notice a")).to_have_attribute("href", "#first")
    expect(output(page.locator("#first"))).to_contain_text('"<cell first>", line 2')
    expect(page.locator("#first .cell-error-line")).to_have_text("x / 0")

    write(page.locator("#first"), "x = 7").get_by_role("button", name="Run all").click()
    expect(output(page.locator("#aside"))).to_have_text("aside 7")
    expect(output(second)).to_have_text("21")


@pytest.mark.slow
def test_outputs_of_each_kind(live_page):
    def shows(code):
        return output(run_in_scratch(live_page, code))

    markup = "<b>bold</b><script>alert(1)</script>"
    printed = shows(f"print({markup!r})\ndisplay({markup!r})\nraise ValueError({markup!r})")
    expect(printed.locator("pre")).to_contain_text([markup] * 3)
    expect(printed.locator("b, script")).to_have_count(0)
    rich = shows("from IPython.display import HTML\nHTML('<b>bold</b>')")
    expect(rich.locator("b")).to_have_text("bold")
    expect(shows("1 + 1;")).to_be_empty()
    plot = (
        "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.title('$x^2$ <b>', weight='bold');"
    )
    expect(shows(plot).get_by_role("img").first.locator("svg")).to_contain_text("<b>")
    sql = "select rank() over (order by v) from (select 5 v union select 7)"
    ranks = shows(f"import sqlite3\nsqlite3.connect(':memory:').execute({sql!r}).fetchall()")
    expect(ranks).to_have_text("[(1,), (2,)]")
    source = shows("import inspect, mlbook\nprint(inspect.getsource(mlbook.auc))")
    expect(source).to_contain_text("def auc(")


def test_the_keyboard_alone_edits_runs_and_leaves(live_page):
    second, keyboard = live_page.locator("#second"), live_page.keyboard
    box = second.locator(".cell-input")
    live_page.evaluate("document.fonts.ready")
    size = box.bounding_box()
    box.press("Enter")
    expect(second.locator(".cm-content")).to_be_focused()
    assert box.bounding_box() == size
    keyboard.press("ControlOrMeta+End")
    keyboard.type("\nif y:\nprint('typed')")
    keyboard.press("Shift+Enter")
    expect(output(finished(second))).to_have_text("6 typed")
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(second.get_by_role("button", name="Run", exact=True)).to_be_focused()


def test_an_edit_survives_a_reload_until_it_is_reset(live_page):
    second = write(live_page.locator("#second"), "print('mine')")
    write(live_page.locator(SCRATCH), "# a note")
    live_page.reload()
    expect(second.locator(".cm-content")).to_have_text("print('mine')")
    expect(live_page.locator(SCRATCH)).to_contain_text("# a note")
    expect(second.locator(".cell-status")).to_have_text("Output may be out of date")
    second.get_by_role("button", name="Reset").click()
    expect(second.locator(".cell-status")).to_be_empty()
    live_page.reload()
    expect(second.locator(".cell-input")).to_have_text("y = x * 3\nprint(y)")
    second.get_by_role("button", name="Undo").click()
    expect(second.locator(".cm-content")).to_have_text("print('mine')")


def test_on_a_phone_a_double_tap_loses_nothing_and_reset_ends_a_loop(new_context, live_url):
    page = new_context(viewport={"width": 320, "height": 740}, has_touch=True).new_page()
    page.goto(live_url)
    code = "print('looping')\n\n\n\nwhile True: pass"
    second = write(page.locator("#second"), code)
    stop, reset, undo = (second.get_by_role("button", name=n) for n in ("Stop", "Reset", "Undo"))

    def double_tap(button):
        box = button.bounding_box()
        for _ in range(2):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    place = reset.bounding_box()["x"]
    expect(output(start(second))).to_have_text("looping")
    assert reset.bounding_box()["x"] == place
    double_tap(stop)
    expect(second.locator(".cell-notice")).to_contain_text("Stopped")
    expect(second.locator(".cm-line")).to_have_text(code.split("\n"))

    expect(start(second).locator(".cell-status")).to_have_text("Running…")
    page.evaluate("scrollTo({top: 200, behavior: 'instant'})")
    box = reset.bounding_box()
    double_tap(reset)
    expect(second).to_have_attribute("data-state", "idle")
    expect(output(second)).to_have_text("6")
    assert reset.bounding_box() == pytest.approx(box, abs=1)
    write(second, "while 1: pass")
    start(second)  # with every button on show
    assert reset.bounding_box()["x"] == pytest.approx(place, abs=1)
    undo.tap()
    expect(second.locator(".cm-line")).to_have_text(code.split("\n"))


def test_typing_replaces_what_was_selected_before_the_editor_came(page, live_url):
    held = []
    page.route("**/*editor*", lambda route: held.append(route))
    page.goto(live_url)
    with page.expect_request("**/*editor*"):
        page.locator("#second .cell-input .mi").dblclick()
    page.keyboard.type("1/")
    held[0].continue_()
    expect(page.locator("#second .cm-content")).to_be_focused()
    page.keyboard.type("4")
    expect(page.locator("#second .cm-line")).to_have_text(["y = x * 1/4", "print(y)"])


def test_an_exercise_is_solved_used_and_remembered(page, site_url):
    exercise = exercises_of("bernoulli-binomial")[0]
    page.goto(f"{site_url}chapters/bernoulli-binomial/index.html")
    solved = page.locator(f"#exercise-{exercise.name} .exercise-solved")
    cell = page.locator(f"#{exercise.name}")
    expect(cell).to_have_attribute("data-state", "idle")
    expect(solved).to_have_count(0)
    answer = f"{answer_to(exercise)}\nprint('after')"
    expect(finished(start(write(cell, answer))).locator(".output-verdict.passed")).to_be_visible()
    expect(solved).to_be_visible()
    name = exercise.solve.__name__
    expect(output(run_in_scratch(page, f"print({name}.__name__)"))).to_have_text(name)

    write(cell, "while True: pass")
    expect(cell.locator(".cell-status")).to_have_text("Output may be out of date")
    expect(start(cell).locator(".output-verdict")).to_have_count(0)
    page.reload()
    expect(solved).to_be_visible()


@pytest.mark.slow
def test_a_new_edition_keeps_the_readers_edits(page, live_site, tmp_path):
    hosted = shutil.copytree(live_site, tmp_path / "hosted")
    newer = build_live_book(tmp_path, aside="", second=cell("second", "y = x * 4"))
    with serve(hosted) as url:
        page.goto(url + PAGE)
        for name in ("first", "aside", "second"):
            write(page.locator(f"#{name}"), f"print('my {name}')")
        shutil.rmtree(hosted)
        shutil.copytree(newer, hosted)
        page.goto(f"{url}{PAGE}?edition=2")
        for name in ("first", "aside", "second"):
            expect(page.locator(f"#{name} .cell-input")).to_have_text(f"print('my {name}')")
        expect(page.locator("#first .cell-notice")).to_be_hidden()
        expect(page.locator("#second .cell-notice")).to_contain_text("y = x * 4")
        expect(page.locator(".cell-scratch:has(#aside)")).to_contain_text("no longer has")
        expect(page.locator("#aside .cell-notice")).to_be_hidden()


@pytest.mark.slow
def test_an_edit_is_still_found_when_its_page_has_no_cells_or_is_gone(page, site_url):
    edits = [
        {"name": name, "at": 1, "inUse": True, "value": {"code": code, "original": "x", "page": at}}
        for name, code, at in [
            ("last-cell", "print('<b>kept</b>')", "pages/notation/index"),
            ("lost-cell", "print('also kept')", "chapters/withdrawn/index"),
            ("an-exercise-review", "half = 'done'", "pages/review/index"),
        ]
    ]
    file = json.loads(PROGRESS_FILE.read_bytes()) | {"edits": edits}
    import_file(visit(page, site_url, "progress"), json.dumps(file).encode())
    codes = [edit["value"]["code"] for edit in edits]
    listing = page.locator("details", has_text="Cells you have edited: 3")
    for summary in listing.locator("summary").all():
        summary.click()
    for code in codes:
        expect(page.get_by_text(code)).to_be_visible()

    page.goto(f"{site_url}pages/notation/index.html")
    expect(page.locator(".mlbook-cell .cell-input")).to_have_text([codes[0]])
    expect(output(run(page, "last-cell"))).to_have_text("<b>kept</b>")
    expect(visit(page, site_url, "review").locator(".mlbook-cell")).to_have_count(0)


@pytest.mark.slow
def test_it_runs_under_a_sub_path_of_pythons_own_server(page, live_site):
    command = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "0"]
    with running(command, cwd=live_site.parent) as address:
        page.goto(f"{address.rstrip(')')}{live_site.name}/{PAGE}")
        expect(output(run_in_scratch(page, "y * 7"))).to_have_text("42")


def test_opened_as_a_file_it_reads_whole_and_says_how_to_run(page, live_site):
    page.goto((live_site / PAGE).as_uri())
    expect(page.locator(".file-notice")).to_be_visible()
    expect(page.locator(".file-notice")).to_contain_text("http.server")
    expect(output(page.locator("#second"))).to_have_text("6")
    expect(page.locator("#dial svg")).to_be_visible()
    expect(page.locator("#second .cell-run")).to_be_hidden()

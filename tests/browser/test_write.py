"""Typing a derivation in Whiteboard, and being marked."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import serious_findings
from tests.support.study import exported, import_file, press, visit

CHAPTER = "chapters/pca-max-variance/index.html"
NAME = "maxvar-lagrangian"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


class Board:
    def __init__(self, page, scope):
        self.page, self.scope = page, scope
        self.field = scope.locator("math-field")
        self.status = scope.locator(".write-status")
        self.lines = scope.locator(".write-lines li")

    def expect_state(self, state):
        expect(self.status).to_have_attribute("data-state", state)

    def enter(self, keys):
        """Types over whatever the editor holds."""
        self.page.keyboard.press("Control+a")
        self.page.keyboard.press("Backspace")
        self.page.keyboard.type(keys)
        self.page.keyboard.press("Enter")
        expect(self.scope.locator("[data-state=busy]")).to_have_count(0)

    def tap(self, *names):
        for name in names:
            self.scope.get_by_role("button", name=name, exact=True).first.tap()


def open_board(page, site_url, name=NAME):
    page.goto(site_url + CHAPTER)
    board = Board(page, page.locator(f"#{name}"))
    board.scope.get_by_role("button", name="Whiteboard").press("Enter")
    page.keyboard.press("t")
    return board


def marks(page, site_url):
    reviews = exported(page, site_url)["reviews"]
    return [(each["item"], each["rating"], each.get("graded", False)) for each in reviews]


def test_a_derivation_is_typed_and_marked_with_the_keyboard_alone(page, site_url):
    board = open_board(page, site_url)
    board.expect_state("ready")
    board.enter("L = w^TCw - lambda(w^Tw - 1)")
    expect(board.lines).to_have_count(1)
    board.enter("nabla_w L = Cw - 2lambda w")
    board.expect_state("fails")
    expect(board.status.locator(".write-example .katex")).to_have_count(3)  # C, w and λ
    board.enter("w = C")
    expect(board.status).to_contain_text("one side is 3×1 and the other is 3×3")
    board.enter("Cw = h/2")  # H and / are shortcuts elsewhere
    expect(board.status).to_contain_text("has no meaning here")
    expect(board.scope.locator("[data-board=hinted], [data-board=shown]")).to_have_count(0)
    board.enter("nabla_w L = 2Cw - 2lambda w")
    board.enter("Cw = lambda w")
    expect(board.lines).to_have_count(3)
    board.scope.get_by_role("button", name="Take back a line").press("Enter")
    expect(board.lines).to_have_count(2)

    page.reload()
    board.expect_state("ready")
    board.field.press("Enter")
    expect(board.lines).to_have_count(3)
    board.enter("w^TCw = lambda")
    expect(board.scope).to_contain_text("Marked Good")
    page.keyboard.press("Space")
    page.keyboard.press("u")
    board.expect_state("ready")
    expect(board.lines).to_have_count(3)
    page.keyboard.press("h")
    board.expect_state("ready")
    board.field.press("Enter")
    expect(board.scope).to_contain_text("Marked Shaky")
    assert marks(page, site_url) == [(f"derivation:{NAME}", 2, True)]


@pytest.mark.slow
def test_a_derivation_is_typed_by_touch_on_a_phone(new_context, site_url):
    page = new_context(**PHONE).new_page()
    page.goto(site_url + CHAPTER)
    board = Board(page, page.locator(f"#{NAME}"))
    board.tap("Whiteboard")
    board.scope.locator("[data-board=next] .step-math").tap()
    board.expect_state("ready")
    board.tap("Small letters", "q", "Digits and signs", "=", "w", "Transpose", "C", "w", "Check")
    expect(board.lines).to_have_count(1)
    board.tap("Gradient with respect to", "w", "Move right", "q", "=", "2", "C", "w", "Check")
    expect(board.lines).to_have_count(2)
    board.tap("C", "w", "=", r"\lambda", "Check")
    board.expect_state("shapes")
    assert serious_findings(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    board.tap("w", "Check")
    expect(board.lines).to_have_count(3)
    board.tap("q", "=", "1", "Delete backwards", r"\lambda", "Check")
    expect(board.scope).to_contain_text("Marked Good")
    assert marks(page, site_url) == [(f"derivation:{NAME}", 3, True)]


@pytest.mark.slow
def test_the_marker_reads_what_the_editor_writes(page, site_url):
    board = open_board(page, site_url, "maxvar-quadratic")
    board.expect_state("ready")
    lines = [
        "a' = 2w",
        "a'' = 3w",
        "a'^T a'' = 6w^Tw",
        "xbar = 1/n sum_i x_i",
        "betahat = xbar + w",
        "norm betahat ^2 = w^Tw",
        "sum_i=1^n x_i x_i^T = (n - 1)C",
        "s^2 = 1/(n - 1) sum_i (w^Tx_i - mu)^2",
        "C^-1 C = I",
        "tr(C) = sum_j C_jj",
        "partials^2/partials = 2sqrts^2",
    ]
    for count, line in enumerate(lines, 1):
        board.enter(line)
        assert board.lines.count() == count, (line, board.status.inner_text())
    expect(board.lines.locator(".katex")).to_have_count(len(lines))


@pytest.mark.slow
def test_without_python_paper_works_and_typed_text_stays_text(page, site_url):
    page.context.route("**/runtime/**", lambda route: route.abort())
    board = open_board(page, site_url)
    board.expect_state("broken")
    hostile = r"\href{x.html}{a}\htmlData{leak=1}{b}\style{--leak:1}{c}\text{<img src=x>}"
    board.field.evaluate("(field, text) => field.insert(text)", hostile)
    expect(board.field).to_contain_text("img")
    expect(board.field.locator("img, [href], [data-leak], [style*=leak]")).to_have_count(0)
    press(board.scope, "Reveal all")
    press(board.scope, "Good")
    assert marks(page, site_url) == [(f"derivation:{NAME}", 3, False)]


@pytest.mark.slow
def test_typed_lines_and_their_mark_reach_a_mock_report_and_review(page, site_url):
    item = f"derivation:{NAME}"
    progress = exported(page, site_url)
    began = page.evaluate("Date.now()")
    progress["mocks"] = [{"at": began, "minutes": 15, "items": [item]}]
    import_file(page, json.dumps(progress).encode())

    def solve(*keys):
        board = Board(page, page.locator(".prompt"))
        board.scope.wait_for()
        for key in keys:
            page.keyboard.press(key)
        board.expect_state("ready")
        board.enter("nabla_w (w^TCw - lambda w^Tw) = 2Cw - 2lambda w")
        board.enter("Cw = lambda w")
        board.enter("w^TCw = lambda")
        press(page, "Continue")

    visit(page, site_url, "mock", f"?report={began}")
    page.get_by_role("button", name="Continue").click()
    solve("Space", "t")
    row = page.locator(".mock-report li")
    for words in ("Marked by the book", "Shaky", r"Cw=\lambda w"):
        expect(row).to_contain_text(words)
    page.get_by_role("link", name="Practise weak items").click()
    solve("t")
    assert marks(page, site_url) == [(item, 2, True), (item, 3, True)]

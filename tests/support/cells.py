"""Uses live cells as a reader does."""

from playwright.sync_api import Locator, Page

from mlbook.exercises import Exercise

SCRATCH = ".cell-scratch .mlbook-cell[id^=scratch-]"


def write(cell: Locator, code: str) -> Locator:
    """Replace the cell's code through its editor."""
    cell.locator(".cell-input").click()
    editor = cell.locator(".cm-content")
    editor.press("ControlOrMeta+a")
    cell.page.keyboard.insert_text(code)
    return cell


def finished(cell: Locator) -> Locator:
    cell.and_(cell.page.locator("[data-state=done], [data-state=error]")).wait_for(state="attached")
    return cell


def start(cell: Locator) -> Locator:
    cell.evaluate("cell => { for (let e = cell; (e = e.parentElement); ) e.open ||= true; }")
    cell.locator(".cell-run").click()
    return cell


def run(page: Page, name: str) -> Locator:
    return finished(start(page.locator(f"#{name}")))


def run_in_scratch(page: Page, code: str) -> Locator:
    return finished(start(write(page.locator(SCRATCH), code)))


def answer_to(exercise: Exercise) -> str:
    """The starter, with the model solution before its last line."""
    *stub, grading = exercise.starter.splitlines()
    return "\n".join([*stub, exercise.solution, grading])

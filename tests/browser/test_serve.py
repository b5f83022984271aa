"""`mlbook serve` and `mlbook lab`, as their users see them."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.scratch import PROSE, ROOT, ScratchBook

SOURCE = "chapters/tiny/index.md"


def test_a_saved_edit_reloads_the_page_and_a_mistake_is_shown(page, tmp_path):
    book = ScratchBook(tmp_path, tiny=PROSE)
    with book.running("serve", "--port", "0") as address:
        page.goto(f"{address}chapters/tiny/")
        book.append(SOURCE, "\nA new paragraph.\n")
        expect(page.get_by_text("A new paragraph.")).to_be_visible()

        book.append(SOURCE, "\nA <b>slip</b>: $<b>\\fraq$.\n")
        error = page.get_by_role("alert").filter(has_text="KaTeX cannot read `<b>\\fraq`")
        expect(error).to_be_visible()
        page.reload()
        expect(page.get_by_text("A new paragraph.")).to_be_visible()
        expect(error).to_be_visible()

        book.write(SOURCE, PROSE + "\nPut right.\n")
        expect(page.get_by_text("Put right.")).to_be_visible()
        expect(error).to_be_hidden()

        assert page.goto(f"{address}chapters/none/").status == 404
        expect(page.get_by_role("link", name="Go to the contents")).to_be_visible()


@pytest.mark.slow
def test_a_slider_moves_the_figure_in_jupyterlab(new_context, tmp_path, monkeypatch):
    for folder in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(folder, str(tmp_path / folder))
    chapter = (ROOT / "chapters/roc-curve/index.md").read_text(encoding="utf-8")
    book = ScratchBook(tmp_path, roc=chapter)
    # Tall, because JupyterLab draws only the cells that are in view.
    page = new_context(viewport={"width": 1280, "height": 16000}).new_page()
    with book.running("lab", "--no-browser", "--dir", "my notebooks") as address:
        parts = urlsplit(address)
        page.goto(parts._replace(path="/lab/tree/roc.ipynb").geturl())
        expect(page.get_by_text("Python 3 (ipykernel) | Idle")).to_be_visible()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()

        widget = page.locator(".mlbook-explore").first
        moving = widget.locator("svg .moving").first
        before, readout = moving.inner_html(), widget.locator(".mlbook-readout").inner_text()
        widget.get_by_role("slider").first.press("ArrowRight")
        expect(widget.locator(".mlbook-readout")).not_to_have_text(readout)
        expect(moving).not_to_have_js_property("innerHTML", before)
        page.close()

"""`mlbook pdf` on a small book, and the real cheat sheet's length."""

import re
import shutil
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from pypdf import PdfReader

from mlbook_site.context import Edition
from mlbook_site.errors import BookError
from mlbook_site.exports.pdf.chromium import load, printer
from mlbook_site.exports.pdf.document import sheet_html
from mlbook_site.exports.pdf.printing import fitted_sheet
from mlbook_site.toolbox.node import node_modules
from mlbook_site.translation.edition import LANGUAGES
from tests.support.browsing import require_chromium
from tests.support.live_book import PICTURE, WIDGET
from tests.support.scratch import PROSE, ScratchBook, cell, fails_in_one_line, succeeds

LONG_LINE = f"y = len([{'1, ' * 60}'last word']) % 9"
WIDE_FORMULA = rf"$${{{'x + ' * 60} \text{{last term}}}}$$"
FIRST = f"""\
# First

See [the fold](#second-fold).

{WIDE_FORMULA}
{cell("long", LONG_LINE)}{cell("dial", WIDGET, *PICTURE)}"""
SECOND = """\
# Second

{#second-section}
## A section

{#second-fold .fold}
### A detour

Folded words.
"""


@pytest.fixture(scope="module")
def printed(tmp_path_factory) -> ScratchBook:
    require_chromium()
    book = ScratchBook(tmp_path_factory.mktemp("pdf"), first=FIRST, second=SECOND)
    output = succeeds(book.run("mlbook", "pdf", "--language", "en", "--out", book.out))
    assert output.splitlines()[-1] == str(book.out / "mlbook-en.pdf")
    shutil.copy(book.out / "mlbook-en.pdf", book.root.parent)
    return book


@pytest.fixture(scope="module")
def pdf(printed) -> PdfReader:
    return PdfReader(printed.root.parent / "mlbook-en.pdf")


def text_of(page) -> str:
    return "".join(unicodedata.normalize("NFKC", page.extract_text()).split())


def test_contents_outline_and_links_lead_to_the_right_pages(pdf):
    title, contents, first, _second = pdf.pages
    assert "Home" in text_of(title)
    assert re.search("1First3.*2Second4Asection4", text_of(contents))
    one, two, [section] = pdf.outline
    places = [(e.title, pdf.get_destination_page_number(e)) for e in (one, two, section)]
    assert places == [("1 First", 2), ("2 Second", 3), ("A section", 3)]
    [link] = first["/Annots"]
    assert pdf.get_destination_page_number(pdf.named_destinations[link.get_object()["/Dest"]]) == 3


def test_nothing_is_folded_or_clipped_and_no_button_is_printed(pdf):
    first, second = map(text_of, pdf.pages[2:])
    assert all(words in first for words in ("lastterm", "lastword", "t=50", "placet:50"))
    assert "Run" not in first and "\\text" not in first
    assert "Foldedwords" in second


def test_the_site_links_to_the_pdf_only_while_it_is_current(printed):
    def offered() -> tuple[bool, bool]:
        succeeds(printed.build())
        home = (printed.out / "index.html").read_text(encoding="utf-8")
        return "mlbook-en.pdf" in home, (printed.out / "mlbook-en.pdf").is_file()

    assert offered() == (True, True)
    printed.append("chapters/second/index.md", "\nA later thought.\n")
    assert offered() == (False, False)


@pytest.mark.parametrize("setting", ["", "no-such-browser"])
def test_without_chromium_it_says_so_at_once(tmp_path, monkeypatch, setting):
    book = ScratchBook(tmp_path, tiny=PROSE)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("MLBOOK_CHROMIUM", setting)
    assert "MLBOOK_CHROMIUM" in fails_in_one_line(book.run("mlbook", "pdf"))


def in_own_thread(work):
    """Playwright allows one instance in a thread, and the browser tests may hold this one's."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(work).result()


def test_a_character_that_no_font_has_is_an_error(tmp_path, monkeypatch):
    katex = node_modules() / "katex/dist/fonts"
    settings = f"<fontconfig><dir>{katex}</dir><cachedir>{tmp_path}</cachedir></fontconfig>"
    (tmp_path / "fonts.conf").write_text(settings)
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    chromium = require_chromium()

    def print_chinese():
        with printer(chromium) as tab:
            load(tab, "<meta charset=utf-8><p style='font-family: KaTeX_Main'>± 方差", tmp_path)

    with pytest.raises(BookError, match="no font on this machine has 方 差: install"):
        in_own_thread(print_chinese)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_cheat_sheet_is_two_pages(book, site, tmp_path, language):
    chromium = require_chromium()

    def print_sheet():
        with printer(chromium) as tab:
            load(tab, sheet_html(Edition(book, language, LANGUAGES, site)), tmp_path)
            return fitted_sheet(tab)

    _points, sheet = in_own_thread(print_sheet)
    assert len(PdfReader(BytesIO(sheet)).pages) == 2

"""`mlbook pdf`, on a small book of two parts."""

import re
import shutil
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from pypdf import PdfReader

from mlbook_site.errors import BookError
from mlbook_site.exports.pdf.chromium import load, printer
from mlbook_site.toolbox.node import node_modules
from tests.support.browsing import require_chromium
from tests.support.live_book import PICTURE, WIDGET
from tests.support.scratch import PROSE, ScratchBook, cell, fails_in_one_line, succeeds

pytestmark = pytest.mark.slow

CONTENTS = """\
format: jb-book
root: index
parts:
  - {caption: Early days, chapters: [{file: chapters/first/index}]}
  - {caption: Later, chapters: [{file: chapters/second/index}, {file: pages/cheat-sheet/index}]}
"""
TAKEAWAY = "\n```{{takeaways}}\n- Remember the {}.\n```\n"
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
    first, second = FIRST + TAKEAWAY.format("milk"), SECOND + TAKEAWAY.format("eggs")
    book = ScratchBook(tmp_path_factory.mktemp("pdf"), first=first, second=second)
    book.write("_toc.yml", CONTENTS)
    book.write("pages/cheat-sheet/index.md", "# Cheat sheet\n\n```{cheat-sheet}\n```\n")
    output = succeeds(book.run("mlbook", "pdf", "--language", "en", "--out", book.out))
    assert str(book.out / "mlbook-en.pdf") in output.splitlines()
    for file in book.out.glob("*.pdf"):
        shutil.copy(file, book.root.parent)
    return book


@pytest.fixture(scope="module")
def pdfs(printed) -> dict[str, PdfReader]:
    return {file.stem: PdfReader(file) for file in printed.root.parent.glob("*.pdf")}


def text_of(page) -> str:
    return "".join(unicodedata.normalize("NFKC", page.extract_text()).split())


def linked_pages(pdf, page) -> list[int]:
    """Where a viewer goes for each link: Chromium's names are in the catalogue's own table."""
    places = pdf.root_object["/Dests"]
    targets = (places[link.get_object()["/Dest"]][0].get_object() for link in page["/Annots"])
    return [pdf.get_page_number(next(p for p in pdf.pages if p == target)) for target in targets]


def test_contents_outline_and_links_lead_to_the_right_pages(pdfs):
    pdf = pdfs["mlbook-en"]
    cover, early, first, later, second, *_sheet = pdf.pages
    assert re.search("Home.*EARLYDAYS1First2LATER2Second4Cheatsheet5", text_of(cover))
    assert "Earlydays" in text_of(early) and "2Second4Asection4" in text_of(later)
    assert pdf.page_labels[:5] == ["i", "1", "2", "3", "4"]
    assert text_of(second).startswith("42Second")  # its footer: the page, then the chapter
    early_days, [one], later_on, [two, [section], _] = pdf.outline
    entries = (early_days, one, later_on, two, section)
    assert [(entry.title, pdf.get_destination_page_number(entry)) for entry in entries] == [
        *[("Early days", 1), ("1 First", 2)],
        *[("Later", 3), ("2 Second", 4), ("A section", 4)],
    ]
    assert [linked_pages(pdf, page) for page in (cover, later, first)] == [
        [2, 4, 5],
        [4, 4, 5],
        [4],
    ]


def test_each_part_has_its_own_file_and_sheet(pdfs):
    early, later = pdfs["mlbook-part-early-days-en"], pdfs["mlbook-part-later-en"]
    assert early.page_labels == ["1", "2"] and later.page_labels[0] == "3"
    [link] = early.pages[1]["/Annots"]
    assert link.get_object()["/A"]["/URI"] == "mlbook-part-later-en.pdf#second-fold"
    assert "/second-fold" in later.named_destinations

    def remembered(sheet: str) -> list[list[str]]:
        pages = pdfs[f"mlbook-cheat-sheet-{sheet}"].pages
        return [re.findall("milk|eggs", text_of(page)) for page in pages]

    assert remembered("early-days-en") == [["milk"]] and remembered("later-en") == [["eggs"]]
    assert remembered("en") == [["milk"], ["eggs"]]


def test_nothing_is_folded_or_clipped_and_no_button_is_printed(pdfs):
    _cover, _early, first, _later, second, sheet, *_ = map(text_of, pdfs["mlbook-en"].pages)
    assert "Print" not in sheet
    assert all(words in first for words in ("lastterm", "lastword", "t=50", "placet:50"))
    assert "Run" not in first and "\\text" not in first
    assert "Foldedwords" in second


def test_the_site_links_to_the_pdf_only_while_it_is_current(printed, pdfs):
    def offered() -> tuple[set[str], set[str]]:
        succeeds(printed.build())
        home = (printed.out / "index.html").read_text(encoding="utf-8")
        return set(re.findall(r"([\w-]+)\.pdf", home)), {f.stem for f in printed.out.glob("*.pdf")}

    assert offered() == (set(pdfs), set(pdfs))
    printed.append("chapters/second/index.md", "\nA later thought.\n")
    assert offered() == (set(), set())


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

"""Jupyter Book's ordinary syntax reaches every output, and what cannot is refused by its line."""

import json
import re
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat import v4
from pypdf import PdfReader

from mlbook_site.audit.inventory import page_inventory
from mlbook_site.errors import BookError
from mlbook_site.exports.notebooks import notebook_of
from mlbook_site.source.anchors import anchors_of
from mlbook_site.source.blocks import load_yaml
from mlbook_site.source.book import Book
from mlbook_site.source.page import Page
from mlbook_site.translation.edition import pages_in
from mlbook_site.translation.entries import write_entries
from mlbook_site.typeset.markdown import render
from tests.support.browsing import require_chromium
from tests.support.scratch import PROSE, ScratchBook, succeeds

EVERYTHING = r"""---
roles: [ml-engineer]
---

# Everything

:::{interview} Why is {eq}`sum_rule` true?
Boxword: see {cite:t}`doe`.
:::

% A comment.
(all-boxes)=
## Boxes

```{note} Noteword on the first line.
More, with $x^2$ and ``{eq}`left` ``.
```

:::{admonition} Titleword
:class: tip dropdown

Foldword.
:::

::::{dropdown} Dropword with $y$
:open:

:::{warning}
Nestedword.
:::

```{code-cell} ipython3
:name: all-inner

print(6 * 7)
```
::::

::::{tab-set}
:::{tab-item} Firsttab
Firstword.
:::
:::{tab-item} Secondtab
Secondword.

```{code-block} sql
SELECT 1
```
:::
::::

```{figure} wide.svg
---
name: fig_wide
alt: A blue bar.
width: 900px
---
Captionword.
```

An inline ![small bar](wide.svg) image.

$$
a + b = b + a
$$ (sum_rule)

```{math}
:label: long-rule

\text{area} = a_1 + a_2 + a_3 + a_4 + a_5 + a_6 + a_7 + a_8 + a_9 + a_{10}
```

See {eq}`long-rule`, {numref}`fig_wide`, {ref}`all-boxes`, {ref}`these boxes <all-boxes>`,
{doc}`../second/index` and {cite}`doe`.
"""
WORDS = re.findall(r"\b[A-Z][a-z]+(?:word|tab)\b", EVERYTHING)
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="90">'
    '<rect x="20" y="20" width="860" height="50" fill="steelblue"/></svg>'
)
BIB = "@book{doe, author={A. O'Doe and B. Roe}, title={A made-up book}, publisher={P}, year=2001}"
LISTS = "# Lists\n\n```{glossary}\n```\n\n```{notation}\n```\n\n```{bibliography}\n```\n"
TERMS = """\
- {term: box, zh: 方框, section: all-boxes}
- {symbol: $q$, meaning: A quantity, zh: 某个量}
"""


def write_everything(folder: Path) -> ScratchBook:
    book = ScratchBook(folder, first=EVERYTHING)
    files = "{file: chapters/first/index}, {file: chapters/second/index}, {file: pages/lists/index}"
    parts = f"parts: [{{caption: New part | 新篇, chapters: [{files}]}}]"
    book.write("_toc.yml", f"format: jb-book\nroot: index\n{parts}\n")
    book.write("pages/lists/index.md", LISTS)
    for name, text in {"wide.svg": SVG, "references.bib": BIB, "terms.yml": TERMS}.items():
        book.write(f"chapters/first/{name}", text)
    cells = [v4.new_markdown_cell("# Second\n\nBy {eq}`sum_rule`."), v4.new_code_cell("2**10")]
    notebook = v4.new_notebook(cells=cells, metadata={"read_first": ["first"]})
    book.write("chapters/second/index.ipynb", nbformat.writes(notebook))
    entries = page_inventory(Page.read(book.root, "chapters/first/index"))
    marked = [e._replace(chinese=re.sub("[A-Za-z]+", r"\g<0>译", e.english)) for e in entries]
    write_entries(book.root / "chapters/first/zh.md", marked)
    return book


@pytest.fixture(scope="module")
def built(tmp_path_factory) -> ScratchBook:
    book = write_everything(tmp_path_factory.mktemp("syntax"))
    succeeds(book.run("mlbook", "build", "--out", book.out))
    return book


def article(book: ScratchBook, docname: str) -> BeautifulSoup:
    return BeautifulSoup((book.out / f"{docname}.html").read_bytes(), "html.parser").article


@pytest.mark.parametrize(("edition", "mark", "note"), [("", "", "Note"), ("zh/", "译", "说明")])
def test_the_page_and_the_search_have_everything(built, edition, mark, note):
    page = article(built, f"{edition}chapters/first/index")
    searched = (built.out / f"{edition}search.json").read_text(encoding="utf-8")
    for word in WORDS:
        assert word + mark in page.text
        assert word + mark in searched
    assert not re.findall(r":::|\{(?!eq\}`left)\w+\}`|A comment", page.text + searched)
    assert page.select_one(".note > .admonition-title").text == note
    assert page.select_one(".note > p:nth-child(2) code").text.strip() == "{eq}`left`"
    assert page.select_one("details.tip > summary").text == f"Titleword{mark}"
    assert page.select_one("details.sd-dropdown[open] .cell-output").text.strip() == "42"
    assert page.select_one("#fig-wide img")["src"].startswith("data:image/svg+xml")
    assert page.select_one("#equation-long-rule .tag").text.strip("\u200b") == "(1.2)"
    links = {(link["href"], link.text.replace("译", "")) for link in page.select("a")}
    assert links >= {
        ("#equation-sum-rule", "(1.1)"),
        ("#fig-wide", "图 1.1" if edition else "Figure 1.1"),
        ("#all-boxes", "Boxes"),
        ("#all-boxes", "these boxes"),
        ("../second/index.html", "Second"),
        ("#cite-first-doe", "O’Doe & Roe (2001)"),
    }
    assert "A made-up book" in page.select_one("#cite-first-doe[lang=en]").text


def test_a_chapter_may_be_a_notebook(built):
    page = article(built, "chapters/second/index")
    assert page.select_one(".cell-output").text == "1024"
    assert page.select_one(".chapter-facts a")["href"] == "../first/index.html"
    assert page.find("a", string="(1.1)")["href"] == "../first/index.html#equation-sum-rule"


def test_terms_symbols_and_works_are_gathered(built):
    page = article(built, "zh/pages/lists/index")
    assert page.find("a", string="box")["href"].endswith("first/index.html#all-boxes")
    assert all(text in page.text for text in ("新篇", "方框", "某个量", "A made-up book"))


def test_the_notebook_has_everything_in_plain_markdown(built):
    notebook = nbformat.read(built.out / "chapters/first/first.ipynb", as_version=4)
    nbformat.validate(notebook)
    text = "\n\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    for shown in [*WORDS, r"\tag{1.1}", "See (1.2), Figure 1.1, Boxes", "A made", "SELECT 1"]:
        assert shown in text
    assert not re.findall(r":::|```\{|\{#|\)=|A comment", text)
    assert "![A blue bar.](attachment:wide.svg)" in text
    assert any("wide.svg" in cell.get("attachments", ()) for cell in notebook.cells)
    assert [cell.source for cell in notebook.cells if cell.cell_type == "code"] == ["print(6 * 7)"]


@pytest.mark.slow
def test_the_pdf_has_everything(built):
    require_chromium()
    printed = succeeds(built.run("mlbook", "pdf", "--language", "en", "--out", built.out))
    files = [line for line in printed.splitlines() if line.endswith(".pdf")]
    text = "".join(page.extract_text() for file in files for page in PdfReader(file).pages)
    assert [word for word in [*WORDS, "(1.2)", "made-up"] if word not in text] == []


def everything_but_sphinx(root: Path) -> None:
    book = Book(root)
    anchors_of(book)
    for page in pages_in(book, "en"):
        notebook_of(page)


REFUSED = {
    "```{sidebar} Aside\nText.\n```": ":5: the book cannot show {sidebar}",
    "```{myths}\n```": ":5: a chapter cannot hold {myths}",
    "Press {kbd}`x`.": ":5: the book cannot show {kbd}`x`",
    "::::{note}\nSo.\n\n:::{tip}\n{eq}`nope`\n:::\n::::": ":9: nothing with a title or a number",
    "As in {cite}`nobody`.": ":5: no references.bib beside the page has the key 'nobody'",
    "A claim.[^1]\n\n[^1]: Why so.": ":5: a notebook cannot show a footnote",
    ":::{tab-set}\n:::{tab-item} A\nText.\n:::\n:::": ":6: {tab-item} is not closed",
    ":::note\nText.\n:::": ":5: write a directive's name in braces",
    "- Item\n\n  ```{note}\n  Text.\n  ```": ":7: a directive or a numbered equation cannot",
    ":::{note}\n:class: tip\n\n## Inside\n:::": ":8: a heading cannot stand inside {note}",
    "```{figure} a.png\n:scale: 50\n```": ":5: the options of {figure} are",
    "```{figure} a.png\n```": ":5: say what a.png shows",
    "![A cat](https://example.org/cat.png)": ":5: save https://example.org/cat.png in the page's",
    "```{code-cell}\n:name: a\n:tags: [hide-input]\n1\n```": ":5: the only tag is",
    "```{code-cell}\n:name: a\n:name: b\n1\n```": ":5: `name` is given twice",
    "$$a$$ (same)\n\n$$b$$ (same)": ":7: the id 'equation-same' is already used",
}


@pytest.mark.parametrize("text", REFUSED)
def test_what_an_output_could_not_show_is_refused(tmp_path, text):
    book = ScratchBook(tmp_path, tiny=f"{PROSE}\n{text}\n")
    with pytest.raises(BookError, match=re.escape(f"chapters/tiny/index.md{REFUSED[text]}")):
        everything_but_sphinx(book.root)


@pytest.mark.parametrize("text", ["{eq}`a`", ":::{note}\nA\n:::", "![a](b.png)", "$$a$$ (b)"])
def test_a_card_or_a_box_refuses_what_it_would_print_raw(text):
    with pytest.raises(BookError, match="works in a page's own text"):
        render(text)


def test_a_mistake_in_a_notebook_has_its_line_in_the_file(tmp_path):
    book = ScratchBook(tmp_path, tiny="")
    (book.root / "chapters/tiny/index.md").unlink()
    cells = [
        v4.new_markdown_cell(PROSE),
        v4.new_code_cell("1"),
        v4.new_markdown_cell("A\n\n{a}`b`"),
    ]
    text = nbformat.writes(v4.new_notebook(cells=cells))
    book.write("chapters/tiny/index.ipynb", text)
    line = text[: text.index("{a}")].count("\n") + 1
    with pytest.raises(BookError, match=f"index.ipynb:{line}: the book cannot show"):
        everything_but_sphinx(book.root)


def test_a_missing_dash_cannot_delete_a_card():
    with pytest.raises(BookError, match=r"cards\.yml:3: `id` is given twice"):
        load_yaml("- id: one\n  question: Why?\n  id: two\n", "cards.yml")


@pytest.mark.parametrize(
    ("declared", "message"),
    [
        ({"read_first": ["last"]}, "'last' does not come earlier"),
        ({"read_first": ["tiny"]}, "'tiny' does not come earlier"),
        ({"read_first": ["gone"]}, "'gone' is not a chapter"),
        ({"read_first": "first"}, "as a list"),
        ({"roles": ["chef"]}, "'chef' is not a role"),
        ({"role": []}, "has only the fields"),
    ],
)
def test_front_matter_is_checked(tmp_path, declared, message):
    text = f"---\n{json.dumps(declared)}\n---\n{PROSE}"
    book = ScratchBook(tmp_path, first=PROSE, tiny=text, last=PROSE)
    with pytest.raises(BookError, match=f"tiny/index.md:1: .*{message}"):
        everything_but_sphinx(book.root)


def test_study_time_counts_only_what_is_unfolded():
    words = "word " * 1000
    folded = f"{{#a .fold}}\n## A\n\n{words}\n\n{{#b}}\n### B\n\n{words}"
    text = (
        f"# T\n\n{words}\n\n:::{{dropdown}} D\n{words}\n:::\n\n{folded}\n\n{{#c}}\n## C\n\n{words}"
    )
    assert Page("chapters/tiny/index", Path("index.md"), text).minutes == 20

from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from mlbook_site.audit.inventory import page_inventory
from mlbook_site.audit.report import Audit
from mlbook_site.errors import BookError
from mlbook_site.outputs.verdict import render_verdict
from mlbook_site.source.page import Page
from mlbook_site.toolbox import catalog
from mlbook_site.translation.edition import translate_page
from mlbook_site.translation.entries import Entry, Section, read_entries, write_entries

ENGLISH = r"""# Means

{#m-sum}
## The sum

Add $a$ to $b$, as in
[the proof](#m-proof), to get the **total**.

```{derivation} Doubling
:name: m-proof

goal: Double $x$.
setup: x = rng.normal()
steps:
  - {math: '\text{twice} = x + x', why: Add it to itself., numpy: 2 * x, equals: x + x}
```
"""
PARAGRAPH = "如[证明]({3})所示，在 {2} 上加 {1}，得到**“总和”**即可。"
CHINESE = ["均值", "求和", PARAGRAPH, "加倍", "把 {1} 加倍。", "两倍", "自己加自己。"]


@pytest.fixture
def page_from(tmp_path):
    """Gives a page with any English, beside the translation of `ENGLISH`."""

    def page_from(text):
        return Page("pages/means/index", tmp_path / "index.md", text)

    wanted = page_inventory(page_from(ENGLISH))
    entries = [entry._replace(chinese=zh) for entry, zh in zip(wanted, CHINESE, strict=True)]
    write_entries(tmp_path / "zh.md", entries)
    return page_from


def audit(page):
    return Audit(page.path.with_name("zh.md"), page_inventory(page))


def test_prose_is_replaced_and_code_formulas_and_ids_are_shared(page_from):
    english = page_from(ENGLISH)
    chinese = translate_page(english, "zh")
    assert "{#m-sum}\n## 求和" in chinese.text
    assert "如[证明](#m-proof)所示，在 $b$ 上加 $a$，得到" in chinese.text
    assert "<strong>“总和”</strong>" in MarkdownIt().render(chinese.text)
    [step] = chinese.derivations[0].steps
    assert (step.math, step.why) == (r"\text{两倍} = x + x", "自己加自己。")
    assert [cell.code for cell in chinese.cells] == [cell.code for cell in english.cells]


@pytest.mark.parametrize(
    ("text", "wanted"), [("It is $w$.", True), ("So $w = 0$.", True), ("AUC = $a$, dx", False)]
)
def test_short_words_need_translating_and_symbols_do_not(page_from, text, wanted):
    assert len(page_inventory(page_from(f"# Means\n\n{text}\n"))) == 1 + wanted


def test_a_new_formula_or_line_break_needs_no_new_translation(page_from):
    page = page_from(ENGLISH.replace("$b$", "$c^2$").replace("as in\n", "as\nin "))
    assert audit(page).problems() == []
    assert "在 $c^2$ 上加 $a$" in translate_page(page, "zh").text


def test_a_reworded_block_is_stale_by_name_and_an_update_keeps_its_chinese(page_from):
    page = page_from(ENGLISH.replace("to get the", "to find the"))
    [problem] = audit(page).problems()
    assert problem.startswith("stale    Page: Add {1} to {2}")
    assert "to find the" in translate_page(page, "zh").text
    audit(page).update()
    assert audit(page).problems() == []
    assert "总和" in translate_page(page, "zh").text


def test_a_replaced_block_is_missing_and_an_update_loses_nothing(page_from):
    page = page_from(ENGLISH.replace("Add it to itself.", "Use symmetry."))
    audit(page).update()
    assert audit(page).problems() == [
        "missing  Page: Use symmetry.",
        "unused   Page: Add it to itself.",
    ]
    assert {entry.chinese for entry in audit(page).stored} == set(CHINESE)


def test_a_translation_that_drops_a_formula_is_named(page_from):
    page = page_from(ENGLISH)
    file = page.path.with_name("zh.md")
    file.write_text(file.read_text("utf-8").replace("把 {1} 加倍", "加倍"), "utf-8")
    assert audit(page).problems() == ["slots    Page: Double {1}. (needs {1})"]
    assert translate_page(page, "zh").derivations[0].goal == "Double $x$."


def test_a_file_saved_on_windows_reads_the_same(page_from):
    file = page_from(ENGLISH).path.with_name("zh.md")
    entries = read_entries(file)
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert read_entries(file) == entries


@pytest.mark.parametrize("text", ["# Page\n\n没有英文", "<!-- No section -->\n没有小节"])
def test_text_that_would_be_ignored_is_refused(tmp_path: Path, text):
    (tmp_path / "zh.md").write_text(text, "utf-8")
    with pytest.raises(BookError, match="must stand in a section"):
        read_entries(tmp_path / "zh.md")


@pytest.fixture
def install():
    yield catalog.install
    catalog.install({})


def test_two_chapters_translate_one_word_differently(install):
    install({"": {"Run": "运行"}, "ab": {"loss": "损失"}, "ab-testing": {"loss": "流失"}}, "ab")
    advice = {"template": "loss", "values": {}}
    assert "流失" in render_verdict({"name": "ab-testing-z", "passed": False, "messages": [advice]})
    assert catalog.label("loss") == "损失"
    with catalog.within("svd"):
        assert (catalog.label("loss"), catalog._("Run")) == ("loss", "运行")


def test_one_label_serves_every_number(install):
    entry = Entry(Section.FIGURES, "won {1} of {2}, F1 = {3}", "{2} 对中赢 {1} 对，F1 = {3}")
    install({"": {entry.key: entry.chinese}})
    assert catalog.label("won 16 of 1,200, F1 = −0.5") == "1,200 对中赢 16 对，F1 = −0.5"
    assert catalog.label("my own label 3") == "my own label 3"

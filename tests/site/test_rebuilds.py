"""A rebuild does no needless work, and never shows a stale result."""

import re

from tests.support.scratch import PROSE, ScratchBook, cell, succeeds

AUC = "import mlbook\nprint('area', mlbook.auc([1, 0, 1, 0], [4, 3, 2, 1]))"


def pages_run(result) -> list[str]:
    return sorted(re.findall(r"Running the cells of (\S+)", succeeds(result)))


def test_a_change_in_the_library_reaches_the_page(tmp_path):
    book = ScratchBook(tmp_path, tiny=PROSE + cell("area", AUC)).with_own_library()
    assert pages_run(book.build()) == ["tiny"]
    assert "area 0.75" in book.html("tiny")

    book.append("chapters/tiny/index.md", "\nMore prose.\n")
    assert pages_run(book.build()) == []
    assert "More prose." in book.html("tiny")

    book.append("mlbook/ranks.py", "\n\ndef auc(labels, scores):\n    return 0.125\n")
    assert pages_run(book.build()) == ["tiny"]
    assert "area 0.125" in book.html("tiny")


def test_only_the_users_of_a_module_or_data_file_run_again(tmp_path):
    read = "from importlib.resources import files\nprint((files('mlbook') / 'x.csv').read_text())"
    book = ScratchBook(
        tmp_path,
        draws=PROSE + cell("draw", "import mlbook.figures.extra"),
        reads=PROSE + cell("read", read),
    ).with_own_library()
    book.write("mlbook/figures/extra.py", "")
    book.write("mlbook/x.csv", "1")
    assert pages_run(book.run("mlbook", "snapshot")) == ["draws", "reads"]
    book.write("mlbook/figures/extra.py", "changed = True\n")
    assert pages_run(book.run("mlbook", "snapshot")) == ["draws"]
    book.write("mlbook/x.csv", "2")
    assert pages_run(book.run("mlbook", "snapshot")) == ["reads"]


def test_each_cell_runs_once_for_all_editions(tmp_path):
    count = cell("count", "_ = open('runs.txt', 'a', buffering=1).write('run\\n')")
    book = ScratchBook(tmp_path, tiny=PROSE + count)
    succeeds(book.run("mlbook", "build", "--out", book.out))
    assert (book.root / "runs.txt").read_text() == "run\n"


def test_an_unchanged_book_is_published_without_sphinx(tmp_path):
    book = ScratchBook(tmp_path, tiny=PROSE)
    succeeds(book.build())
    again = ["-m", "mlbook_site", "build", "--language", "en", "--out", tmp_path / "again"]
    result = book.run("python", "-X", "importtime", *again)
    assert "Writing" not in succeeds(result)
    assert "mlbook_site.build.site" in result.stderr
    assert not re.search(r"\| +(sphinx|nbclient|numpy)$", result.stderr, re.MULTILINE)
    assert (tmp_path / "again" / "chapters" / "tiny" / "index.html").is_file()


def test_gathered_pages_and_links_follow_the_chapters(tmp_path):
    myth = '\n{#tall .myth}\n## "Tall is big"\n\nFalse: think of a pole.\n'
    book = ScratchBook(tmp_path, one=PROSE + myth, two=PROSE, three=PROSE + "\n[See](#tall).\n")
    book.append("index.md", "\n```{myths}\n```\n\n```{cheat-sheet}\n```\n")
    succeeds(book.build())
    assert 'href="../one/index.html#tall"' in book.html("three")

    book.write("chapters/one/index.md", PROSE + "\n```{takeaways}\n- Poles are thin.\n```\n")
    book.append("chapters/two/index.md", myth)
    succeeds(book.build())
    assert 'href="../two/index.html#tall"' in book.html("three")
    home = (book.out / "index.html").read_text(encoding="utf-8")
    for gathered in ["think of a pole", 'href="chapters/two/index.html#tall"', "Poles are thin."]:
        assert gathered in home


def test_only_reads_no_other_page_and_needs_no_listing(tmp_path):
    book = ScratchBook(tmp_path, broken=PROSE + cell("boom", "1 / 0"))
    book.list_chapters("broken", "absent")
    book.write("chapters/draft/index.md", PROSE + "\nSee [elsewhere](#elsewhere).\n")
    assert pages_run(book.build("--only", "draft")) == []
    assert "Some prose." in book.html("draft")

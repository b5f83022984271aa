"""A rebuild does no needless work, and never shows a stale result."""

import re

import pytest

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

    book.append("mlbook/metrics/ranks.py", "\n\ndef auc(labels, scores):\n    return 0.125\n")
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


@pytest.mark.slow
def test_a_library_edit_rewrites_and_relabels_only_its_users(tmp_path):
    figure = "import matplotlib.pyplot as plt\n\ndef show():\n    plt.title('{}')\n"
    counted = "_ = open('runs.txt', 'a', buffering=1).write('run')"
    book = ScratchBook(
        tmp_path,
        draws=PROSE
        + cell("draw", "from mlbook.extra import show\nshow()", ":alt: A", ":caption: B"),
        prints=PROSE + "\n```{source} mlbook.extra.show\n```\n",
        other=PROSE + cell("count", counted),
    ).with_own_library()

    def build_with(title):
        book.write("mlbook/extra.py", figure.format(title))
        succeeds(book.build())
        assert f"Figures: {title}" in book.run("mlbook", "translate", "draws", "other").stdout
        assert title in book.html("draws")
        assert title in book.html("prints")
        [manifest] = re.findall(r'mlbook-runtime" content="(.+?)"', book.html("other"))
        assert (book.out / manifest).is_file()
        [doctree] = book.root.glob("_build/**/chapters/other/index.doctree")
        return doctree.stat().st_mtime_ns, (book.root / "runs.txt").read_text()

    assert build_with("Oldish") == build_with("Newish")


def test_each_cell_runs_once_for_all_editions(tmp_path):
    count = cell("count", "_ = open('runs.txt', 'a', buffering=1).write('run\\n')")
    book = ScratchBook(tmp_path, tiny=PROSE + count)
    succeeds(book.run("mlbook", "build", "--out", book.out))
    assert (book.root / "runs.txt").read_text() == "run\n"


def test_a_builder_is_kept_until_a_module_that_it_imported_is_edited(tmp_path):
    book = ScratchBook(tmp_path, tiny=PROSE).with_own_library()
    script = """if __name__ == "__main__":
        import os, pathlib
        from mlbook_site.build.builders import builders_for
        from mlbook_site.source.book import Book
        from mlbook_site.source.library import source_of
        for edited in ("figures/svd.py", "figures/svd.py", "metrics/ranks.py"):
            with open(f"mlbook/{edited}", "a") as file:
                file.write("# edited\\n")
            builder = builders_for(Book(pathlib.Path.cwd()))["en"]
            builder.submit(source_of, "mlbook.auc").result()
            print(builder.submit(os.getpid).result())
    """
    first, kept, replaced = succeeds(book.run("python", "-c", script)).split()
    assert first == kept != replaced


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


@pytest.mark.slow
def test_a_chapter_follows_what_its_cards_quote_and_nothing_else(tmp_path):
    card = (
        "- {{id: {}, question: '{}', answer: '{}', key_points: [a, b], difficulty: 1, "
        "asked: often, {}}}"
    )
    proof, aside = "\n{{#proof}}\n## {}\n\nSo.\n", "\n{#aside}\n## Aside\n\nToo.\n"
    book = ScratchBook(tmp_path, one=PROSE, two=PROSE + proof.format("Old"), three=PROSE + aside)
    book.write("pages/bank/index.md", "# Bank\n\n```{question-bank}\n```\n")
    contents = (book.root / "_toc.yml").read_text(encoding="utf-8")
    book.write("_toc.yml", contents.replace("]}]", ", {file: pages/bank/index}]}]"))
    asks = card.format("p", "Why?", "[See](#aside).", "section: proof, follow_ups: [q]")
    book.write("chapters/one/cards.yml", asks)
    book.write("chapters/two/cards.yml", card.format("q", "Old question?", "So.", "section: proof"))
    succeeds(book.build())

    quoting = book.out / "chapters/one/index.html"
    written = quoting.stat().st_mtime_ns
    book.append("chapters/two/index.md", "\nMore prose.\n")
    book.write("papers/notes.md", "A new folder is no reason to read the book again.")
    succeeds(book.build())
    assert quoting.stat().st_mtime_ns == written

    book.write("chapters/two/index.md", PROSE + proof.format("New title"))
    succeeds(book.build())
    assert "New title" in book.html("one")

    book.write("chapters/two/cards.yml", card.format("q", "New question?", "So.", "section: proof"))
    succeeds(book.build())
    assert "New question?" in book.html("one")
    assert "New question?" in (book.out / "pages/bank/index.html").read_text(encoding="utf-8")

    book.write("chapters/three/index.md", PROSE)
    book.append("chapters/two/index.md", aside)
    succeeds(book.build())
    assert "two/index.html#aside" in book.html("one")


@pytest.mark.slow
def test_a_check_runs_again_only_when_it_or_the_library_changes(tmp_path):
    def note(name):
        return f"_ = open('runs.txt', 'a', buffering=1).write('{name}\\n')"

    def runs(code, value):
        check = (
            "\n```{derivation} Twice\n:name: twice\n\ngoal: Add.\n"
            f"setup: |\n  {note('check')}\n  x = {value}\n"
            "steps:\n  - {math: x + x = 2x, why: Count., numpy: x + x, equals: 2 * x}\n```\n"
        )
        book.write("runs.txt", "")
        book.write("chapters/tiny/index.md", PROSE + cell("first", note("cell")) + code + check)
        succeeds(book.run("mlbook", "snapshot"))
        return set((book.root / "runs.txt").read_text().split())

    book = ScratchBook(tmp_path, tiny=PROSE).with_own_library()
    assert runs(cell("second", "1"), 1) == {"cell", "check"}
    assert runs(cell("second", "2"), 1) == {"cell"}
    assert runs(cell("second", "2"), 3) == {"check"}
    assert runs(cell("second", "4"), 3) == {"cell"}
    book.append("mlbook/derivation.py", "\nedited = True\n")  # which only the check had loaded
    assert runs(cell("second", "4"), 3) == {"cell", "check"}


@pytest.mark.slow
def test_only_reads_no_other_page_and_needs_no_listing(tmp_path):
    book = ScratchBook(tmp_path, broken=PROSE + cell("boom", "1 / 0"))
    book.list_chapters("broken", "absent")
    book.write("chapters/draft/index.md", PROSE + "\nSee [elsewhere](#elsewhere).\n")
    assert pages_run(book.build("--only", "draft")) == []
    assert "Some prose." in book.html("draft")

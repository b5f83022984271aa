"""`pytest --nbval chapters` passes on a current snapshot, and on nothing else."""

import json
import shutil

import pytest
from nbformat import v4

from tests.support.scratch import PROSE, ScratchBook, cell, succeeds

SNAPSHOT = "chapters/tiny/snapshot.ipynb"
PICTURES = """import ipywidgets, matplotlib.pyplot as plt, random
plt.plot([0, 1])
plt.show()
ipywidgets.FloatSlider(random.random())"""
CHAPTER = (
    PROSE
    + cell("area", "import mlbook\nprint(mlbook.auc([1, 0, 1, 0], [4, 3, 2, 1]))\n6 * 7")
    + cell("pictures", PICTURES, ":alt: A line.", ":caption: It rises.")
    + cell("later", "1 / 0", ":tags: [skip-execution]")
)


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    book = ScratchBook(tmp_path_factory.mktemp("recorded"), tiny=CHAPTER)
    succeeds(book.run("mlbook", "snapshot"))
    return book.root / SNAPSHOT


@pytest.fixture
def scratch(tmp_path, recorded):
    book = ScratchBook(tmp_path, tiny=CHAPTER)
    shutil.copy(recorded, book.root / SNAPSHOT)
    return book


def nbval_failure(book) -> str:
    result = book.run("pytest", "--nbval", "chapters")
    assert result.returncode == 1, result.stdout
    return result.stdout


def test_a_current_snapshot_passes(scratch):
    assert "4 passed, 1 skipped" in succeeds(scratch.run("pytest", "--nbval", "chapters"))


def test_a_snapshot_holds_only_text_and_is_the_same_each_time(scratch, recorded):
    outputs = {cell["id"]: cell["outputs"] for cell in json.loads(recorded.read_bytes())["cells"]}
    assert outputs["area"][0]["text"] == ["0.75\n"]
    assert outputs["area"][1]["data"] == {"text/plain": ["42"]}
    assert outputs["pictures"] == []
    assert "tiny: unchanged" in succeeds(scratch.run("mlbook", "snapshot", "tiny"))


def test_a_changed_auc_is_caught(scratch):
    scratch.with_own_library()
    scratch.append("mlbook/metrics/ranks.py", "\n\ndef auc(labels, scores):\n    return 0.76\n")
    assert "0.76" in nbval_failure(scratch)


def test_a_chapter_with_no_snapshot_is_caught(scratch):
    (scratch.root / SNAPSHOT).unlink()
    assert "has no snapshot" in nbval_failure(scratch)


def test_drifted_code_is_caught(scratch):
    scratch.write("chapters/tiny/index.md", CHAPTER.replace("6 * 7", "7 * 6"))
    assert "drifted" in nbval_failure(scratch)


@pytest.mark.slow
def test_a_chapter_that_is_a_notebook_is_held_to_its_snapshot_alone(tmp_path):
    book = ScratchBook(tmp_path, tiny="")
    (book.root / "chapters/tiny/index.md").unlink()
    saved = v4.new_code_cell("print(1)", outputs=[v4.new_output("stream", text="stale")])
    saved.execution_count = 1
    notebook = v4.new_notebook(cells=[v4.new_markdown_cell(PROSE), saved])
    book.write("chapters/tiny/index.ipynb", json.dumps(notebook))
    assert "has no snapshot" in nbval_failure(book)
    succeeds(book.run("mlbook", "snapshot"))
    succeeds(book.run("pytest", "--nbval", "chapters"))

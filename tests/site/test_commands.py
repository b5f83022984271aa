"""The commands refuse what they cannot do in one line, and lose nobody's files."""

import os
import socket
import tomllib
from argparse import Namespace
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from mlbook_site.build.publish import MANIFEST, publish
from mlbook_site.commands import lab
from mlbook_site.errors import BookError
from mlbook_site.source.book import Book
from mlbook_site.toolbox.files import files_in
from tests.support.scratch import PROSE, ROOT, ScratchBook, fails_in_one_line, succeeds


@pytest.fixture
def scratch(tmp_path):
    return ScratchBook(tmp_path, tiny=PROSE, other=PROSE)


@pytest.mark.parametrize("command", ["serve", "lab"])
def test_a_busy_port_is_refused(scratch, command):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        assert f"port {port}" in fails_in_one_line(scratch.run("mlbook", command, "--port", port))


def test_a_folder_of_other_files_is_refused(scratch):
    scratch.out.mkdir()
    (scratch.out / "index.html").write_text("mine")
    assert "did not write" in fails_in_one_line(scratch.build())
    assert files_in(scratch.out) == {"index.html"}
    assert (scratch.out / "index.html").read_text() == "mine"


def test_an_unwritable_folder_is_refused(scratch):
    scratch.out = scratch.root / "index.md" / "site"  # unlike a file mode, this stops root too
    assert "cannot write" in fails_in_one_line(scratch.build())


def test_an_unknown_page_is_refused(scratch):
    assert "no page is called 'typo'" in fails_in_one_line(scratch.build("--only", "typo"))


@pytest.mark.slow
def test_a_rebuild_removes_its_own_old_pages_and_nothing_else(scratch):
    succeeds(scratch.build())
    (scratch.out / "CNAME").write_text("mine")
    scratch.list_chapters("tiny")
    succeeds(scratch.build())
    assert (scratch.out / "CNAME").read_text() == "mine"
    assert [folder.name for folder in (scratch.out / "chapters").iterdir()] == ["tiny"]


def test_publishing_never_overwrites_or_reaches_outside(tmp_path):
    site, out, outside = (Path(tmp_path, name) for name in ("site", "out", "outside.txt"))
    site.mkdir()
    publish(site, out)
    outside.write_text("mine")
    (out / MANIFEST).write_text("../outside.txt")
    publish(site, out)
    assert outside.read_text() == "mine"

    (out / "notes.html").write_text("mine")
    (site / "notes.html").write_text("the book's")
    with pytest.raises(BookError, match="was not written by mlbook"):
        publish(site, out)
    assert (out / "notes.html").read_text() == "mine"


def test_lab_keeps_a_readers_notebook(scratch, tmp_path, capsys):
    folder = tmp_path / "notebooks"
    lab.write_notebooks(Book(scratch.root), "en", folder)
    (folder / "tiny.ipynb").write_text("my work")
    (folder / "other.ipynb").unlink()
    scratch.append("chapters/tiny/index.md", "\nA new paragraph.\n")
    lab.write_notebooks(Book(scratch.root), "en", folder)
    assert (folder / "tiny.ipynb").read_text() == "my work"
    assert (folder / "other.ipynb").is_file()
    assert "Kept your" in capsys.readouterr().out


def test_lab_is_given_a_path_with_a_space_whole(scratch, tmp_path, monkeypatch):
    given = []
    # Windows joins these arguments with spaces, and quotes none.
    monkeypatch.setattr(os, "execv", lambda _program, words: given.extend(" ".join(words).split()))
    monkeypatch.setattr("jupyterlab.labapp.LabApp.launch_instance", given.extend)
    monkeypatch.chdir(scratch.root)
    lab.run(Namespace(dir=tmp_path / "my notebooks", language="en", port=None, no_browser=True))
    assert f"--ServerApp.root_dir={tmp_path / 'my notebooks'}" in given


def test_no_numpy_that_warns_falsely_on_apple_m4_is_installed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    [numpy] = [r for r in map(Requirement, project["dependencies"]) if r.name == "numpy"]
    assert list(numpy.specifier.filter(["2.2.6", "2.3.5", "2.4.0"])) == ["2.4.0"]

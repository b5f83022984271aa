"""Installed outside the checkout, `mlbook serve` serves the book that came with it."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from mlbook_site.exports.notebooks import notebook_name
from mlbook_site.toolbox.cache import cache_root
from mlbook_site.toolbox.files import files_in
from mlbook_site.toolbox.location import work_folder
from tests.support.scratch import ROOT, running, succeeds

pytestmark = pytest.mark.slow

# In a kernel of the same Python. The added cell shows that the wheel's `mlbook` is the one used.
RUN_NOTEBOOK = """
import sys, nbclient, nbformat
from jupyter_client import AsyncKernelManager, kernelspec

notebook = nbformat.read(sys.argv[1], as_version=4)
check = f"import mlbook; assert mlbook.__file__.startswith({sys.prefix!r})"
notebook.cells.append(nbformat.v4.new_code_cell(check))
specs = kernelspec.KernelSpecManager(kernel_dirs=[])
kernel = AsyncKernelManager(kernel_spec_manager=specs, transport="ipc", ip="kernel")
nbclient.NotebookClient(notebook, km=kernel, startup_timeout=300).execute(cleanup_kc=True)
"""


def run(*command, cwd=None) -> str:
    return succeeds(subprocess.run(command, cwd=cwd, capture_output=True, text=True))


def install(requirement, folder: Path) -> Path:
    """Install into a new environment that borrows this one's dependencies, but not its mlbook."""
    venv.create(folder, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    run(sys.executable, "-m", "pip", "--python", folder, "install", "--no-deps", requirement)
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return packages


def contents(packages: Path) -> dict[str, bytes]:
    names = (name for name in files_in(packages) if name.startswith(("mlbook/", "mlbook_site/")))
    return {name: (packages / name).read_bytes() for name in names if not name.endswith(".pyc")}


@pytest.fixture(scope="module")
def repository(tmp_path_factory) -> Path:
    """The working tree as a git repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        run(*git, *step)
    return folder


@pytest.fixture(scope="module")
def from_wheel(repository, tmp_path_factory) -> Path:
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, repository)
    return install(*folder.glob("*.whl"), folder / "env")


def test_a_git_url_installs_the_same_files_as_the_wheel(repository, from_wheel, tmp_path):
    assert contents(install(f"git+{repository.as_uri()}", tmp_path)) == contents(from_wheel)


def test_the_wheel_serves_the_same_book(from_wheel, site, book, tmp_path):
    # A cache of its own, which starts with what has already been downloaded and executed.
    cache, root = tmp_path / "cache", from_wheel / "mlbook_site" / "book"
    cache.mkdir()
    for shared in cache_root().iterdir():
        if shared.name != "books":
            (cache / shared.name).symlink_to(shared)
    environment = {**os.environ, "MLBOOK_CACHE": str(cache)}
    programs = from_wheel.parents[2] / "bin"
    ask = "from mlbook_site.toolbox.location import *; print(work_folder(find_root()), end='')"
    where = {"cwd": tmp_path, "env": environment}
    work = Path(subprocess.check_output([programs / "python", "-c", ask], text=True, **where))
    assert work.is_relative_to(cache)
    shutil.copytree(work_folder(ROOT) / "executed", work / "executed")

    installed = contents(from_wheel)
    with running([programs / "mlbook", "serve", "--port", "0"], **where) as address:
        for name in sorted(name for name in files_in(site) if name.endswith(".html")):
            with build_opener(ProxyHandler({})).open(address + name) as response:
                assert article(response.read()) == article((site / name).read_bytes()), name
    assert (root / book.chapters[0].origin).is_file()
    assert contents(from_wheel) == installed


def test_a_downloaded_notebook_runs_from_an_empty_folder(from_wheel, site, book, tmp_path):
    """One is enough: each holds its chapter's cells, which nbval runs."""
    chapter = book.page("chapters/auc-mann-whitney/index")
    name = notebook_name(chapter, "en")
    shutil.copy(site / "chapters" / chapter.slug / name, tmp_path)
    run(from_wheel.parents[2] / "bin/python", "-c", RUN_NOTEBOOK, name, cwd=tmp_path)


def article(html: bytes) -> str:
    [found] = re.findall(r"(?s)<article\b.*</article>", html.decode())
    return found

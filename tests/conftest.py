"""The book and its built site, shared by every test."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from mlbook_site.source.book import Book

ROOT = Path(__file__).parent.parent


def pytest_addoption(parser):
    parser.addoption("--chapter", metavar="SLUG", help="build and test this chapter alone")


def pytest_collection_modifyitems(config, items):
    if slug := config.getoption("chapter"):
        if slug not in (chapter.slug for chapter in Book(ROOT).chapters):
            raise pytest.UsageError(f"_toc.yml lists no chapter called {slug!r}")
        items[:] = [item for item in items if is_about(item, slug)]


def is_about(item, slug: str) -> bool:
    """Whether a test is in the chapter's folder, has it among its parameters, or takes `chosen`."""
    if "chosen" in getattr(item, "fixturenames", ()):
        return True
    parameters = item.callspec.id if hasattr(item, "callspec") else ""
    return item.path.parent.name == slug or f"-{slug}-" in f"-{parameters}-"


@pytest.fixture(scope="session")
def book() -> Book:
    return Book(ROOT)


@pytest.fixture(scope="session")
def chosen(pytestconfig, book) -> Book:
    """The chapter that `--chapter` names, or else the whole book."""
    slug = pytestconfig.getoption("chapter")
    return Book(ROOT, only=(slug,)) if slug else book


@pytest.fixture(scope="session")
def site(pytestconfig) -> Path:
    """The book, built. `MLBOOK_TEST_SITE` names a build to use instead."""
    if built := os.environ.get("MLBOOK_TEST_SITE"):
        return Path(built).absolute()
    slug = pytestconfig.getoption("chapter")
    # One folder for all the workers: the first builds, and the others wait and find it done.
    out = ROOT / "_build" / "tested" / (slug or "book")
    only = ["--only", slug] if slug else []
    subprocess.run(
        [sys.executable, "-m", "mlbook_site", "build", *only, "--out", out], cwd=ROOT, check=True
    )
    return out


@pytest.fixture
def outside() -> Path:
    """The folder of data that may be checked against but not shipped."""
    folder = os.environ.get("MLBOOK_DATA")
    if not folder:
        pytest.skip("needs data that is not shipped: set MLBOOK_DATA to its folder")
    return Path(folder)

"""The book and its built site, shared by every test."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from mlbook_site.source.book import Book

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def book() -> Book:
    return Book(ROOT)


@pytest.fixture(scope="session")
def site(tmp_path_factory) -> Path:
    """The whole book, built. `MLBOOK_TEST_SITE` names a build to use instead."""
    if built := os.environ.get("MLBOOK_TEST_SITE"):
        return Path(built).absolute()
    out = tmp_path_factory.mktemp("site")
    subprocess.run(
        [sys.executable, "-m", "mlbook_site", "build", "--out", out], cwd=ROOT, check=True
    )
    return out


@pytest.fixture
def outside() -> Path:
    """The folder of data that may be checked against but not shipped."""
    folder = os.environ.get("MLBOOK_DATA")
    if not folder:
        pytest.skip("needs data that is not shipped: set MLBOOK_DATA to its folder")
    return Path(folder)

"""nbval compares only the snapshots that it finds, so each chapter also checks for its own."""

from pathlib import Path

import pytest

from mlbook_site.errors import BookError
from mlbook_site.execution.snapshot import require_current
from mlbook_site.source.page import Page

CHAPTERS = Path(__file__).parent


class Chapter(pytest.File):
    def collect(self):
        yield SnapshotIsCurrent.from_parent(self, name="snapshot_is_current")


class SnapshotIsCurrent(pytest.Item):
    def runtest(self):
        require_current(Page.read(CHAPTERS.parent, f"chapters/{self.path.parent.name}/index"))

    def repr_failure(self, excinfo, style=None):
        if isinstance(excinfo.value, BookError):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)


def pytest_collect_file(file_path, parent):
    if file_path.name in ("index.md", "index.ipynb") and file_path.parent.parent == CHAPTERS:
        return Chapter.from_parent(parent, path=file_path)
    return None


def pytest_collection_modifyitems(items):
    """The saved outputs of a chapter that is a notebook are not compared: its snapshot's are."""
    items[:] = [
        item
        for item in items
        if item.path.name != "index.ipynb" or isinstance(item, SnapshotIsCurrent)
    ]

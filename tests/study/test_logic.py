"""Runs the page's planner, store and answer reading under Node's test runner."""

import shutil
import subprocess
from pathlib import Path

import pytest

from mlbook_site.toolbox.node import NODE, WEB, node_modules

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def tests(tmp_path_factory) -> Path:
    """A copy of the sources with the locked npm packages beside them, where Node looks."""
    root = tmp_path_factory.mktemp("logic")
    shutil.copytree(WEB, root / "mlbook_site/web", ignore=shutil.ignore_patterns("node_modules"))
    (root / "node_modules").symlink_to(node_modules())
    shutil.copy(WEB / "package.json", root)
    return shutil.copytree(HERE, root / "tests/study")


@pytest.mark.parametrize("name", sorted(file.name for file in HERE.glob("*.test.ts")))
def test_page_logic(tests, name):
    command = [NODE, "--import", "./support.ts", "--test", name]
    result = subprocess.run(command, cwd=tests, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stdout + result.stderr

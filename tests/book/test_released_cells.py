"""Readers keep edits of a release's cells, and its notebooks. They must run on today's library."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.scratch import ROOT, succeeds

RELEASES = ["8afe8de"]

RUNNER = """
import json, sys
import matplotlib.pyplot as plt
names = {"__name__": "__main__"}
for name, code in json.load(sys.stdin):
    exec(compile(code, name, "exec"), {} if name.endswith("-check") else names)
    plt.close("all")
"""


def git(*arguments: str) -> subprocess.CompletedProcess:
    return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, encoding="utf-8")


def snapshots_of(release: str) -> list:
    listed = git("ls-tree", "-r", "--name-only", release, "chapters")
    if listed.returncode:
        absent = pytest.mark.skip(reason=f"needs a clone whose history holds {release}")
        return [pytest.param(release, id=release, marks=absent)]
    return [
        pytest.param(f"{release}:{path}", id=f"{release}-{path.split('/')[1]}")
        for path in listed.stdout.splitlines()
        if path.endswith("/snapshot.ipynb")
    ]


@pytest.mark.slow
@pytest.mark.parametrize("snapshot", [each for name in RELEASES for each in snapshots_of(name)])
def test_every_released_cell_runs(snapshot, tmp_path):
    _setup, *cells = json.loads(succeeds(git("show", snapshot)))["cells"]
    runnable = [(cell["id"], "".join(cell["source"])) for cell in cells if not cell["metadata"]]
    assert runnable
    succeeds(
        subprocess.run(
            [sys.executable, "-c", RUNNER],
            input=json.dumps(runnable),
            cwd=tmp_path,
            env={**os.environ, "MPLBACKEND": "agg"},
            capture_output=True,
            text=True,
        )
    )

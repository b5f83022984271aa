"""A tiny book in a temporary folder, driven through the real commands."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROSE = "# Tiny\n\nSome prose.\n"


def cell(name: str, code: str, *options: str) -> str:
    return "\n".join(["\n```{code-cell} ipython3", f":name: {name}", *options, "", code, "```\n"])


class ScratchBook:
    def __init__(self, folder: Path, **chapters: str) -> None:
        self.root, self.out = folder / "book", folder / "out"
        self.write("index.md", "# Home\n\nWelcome.\n")
        self.list_chapters(*chapters)
        for slug, text in chapters.items():
            self.write(f"chapters/{slug}/index.md", text)
        for name in ("_config.yml", "chapters/conftest.py"):
            shutil.copy(ROOT / name, self.root / name)

    def list_chapters(self, *slugs: str) -> None:
        files = ", ".join(f"{{file: chapters/{slug}/index}}" for slug in slugs)
        parts = f"parts: [{{caption: Foundations, chapters: [{files}]}}]"
        self.write("_toc.yml", f"format: jb-book\nroot: index\n{parts}\n")

    def with_own_library(self) -> "ScratchBook":
        """Give the book a copy of `mlbook` that a test may edit."""
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / "mlbook", self.root / "mlbook", ignore=ignore)
        return self

    def write(self, name: str, text: str) -> None:
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def append(self, name: str, text: str) -> None:
        self.write(name, (self.root / name).read_text(encoding="utf-8") + text)

    def html(self, slug: str) -> str:
        return (self.out / "chapters" / slug / "index.html").read_text(encoding="utf-8")

    def run(self, program: str, *arguments) -> subprocess.CompletedProcess:
        command = [Path(sys.executable).with_name(program), *arguments]
        return subprocess.run(command, **self._where, capture_output=True, text=True, timeout=600)

    def build(self, *arguments) -> subprocess.CompletedProcess:
        return self.run("mlbook", "build", "--out", self.out, "--language", "en", *arguments)

    def running(self, *arguments):
        return running([Path(sys.executable).with_name("mlbook"), *arguments], **self._where)

    @property
    def _where(self) -> dict:
        path = os.pathsep.join(map(str, [self.root, ROOT]))
        return {"cwd": self.root, "env": {**os.environ, "PYTHONPATH": path}}


def succeeds(result: subprocess.CompletedProcess) -> str:
    assert result.returncode == 0, f"{result.stdout}\n{result.stderr}"
    return result.stdout


def fails_in_one_line(result: subprocess.CompletedProcess) -> str:
    assert result.returncode == 1, result.stdout
    [line] = result.stderr.splitlines()
    return line


@contextmanager
def running(command, **options):
    """Run a server and yield the first loopback address that it prints."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, **pipes, **options) as server:
        try:
            printed = ""
            while not (address := re.search(r"http://127\.0\.0\.1:\d+/\S*", printed)):
                line = server.stdout.readline()
                assert line, f"the server stopped:\n{printed}"
                printed += line
            yield address[0]
        finally:
            server.terminate()
            server.communicate(timeout=60)

"""Builds JupyterLite's lightest app, the REPL, on the book's Pyodide with every file local."""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from mlbook_site.runtime.wheels import fetch_wheels, locked_wheels
from mlbook_site.toolbox.cache import cached_folder, digest_files
from mlbook_site.toolbox.node import node_modules

LOCK = Path(__file__).parents[2] / "requirements" / "bench.txt"
TOOLS = ["jupyterlite-core", "jupyterlite-pyodide-kernel", "jupyterlab-widgets"]
KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel"
# What its kernel loads from Pyodide's distribution, for its own start and for a plot.
LOADED = ["micropip", "ipython", "jedi", "matplotlib"]


def jupyterlite() -> Path:
    pyodide = node_modules() / "pyodide"
    key = digest_files([LOCK, Path(__file__), pyodide / "pyodide-lock.json"])
    return cached_folder("jupyterlite", key, lambda out: _build(pyodide, out)) / "site"


def _build(pyodide: Path, out: Path) -> None:
    print("Building JupyterLite (once)", file=sys.stderr)
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        # An environment of its own: its extensions would otherwise load in `mlbook lab`.
        _run(sys.executable, "-m", "venv", work / "venv")
        python = work / "venv" / "bin" / "python"
        _run(python, "-m", "pip", "install", "-c", LOCK, *TOOLS)
        _download(work / "lite" / "pypi", "ipywidgets", "jupyterlab-widgets", "comm")
        options = ["--apps=repl", "--no-sourcemaps", f"--output-dir={out / 'site'}"]
        _run(python, "-m", "jupyterlite_core", "build", *options, cwd=work / "lite")
    _add_pyodide(pyodide, out / "site" / "pyodide")
    file = out / "site" / "jupyter-lite.json"
    config = json.loads(file.read_bytes())
    settings = config["jupyter-config-data"]["litePluginSettings"][KERNEL]
    settings |= {"pyodideUrl": "./pyodide/pyodide.mjs", "disablePyPIFallback": True}
    file.write_text(json.dumps(config), encoding="utf-8")


def _add_pyodide(pyodide: Path, out: Path) -> None:
    shutil.copytree(pyodide, out)
    lock = json.loads((out / "pyodide-lock.json").read_bytes())
    packages = _with_dependencies(lock["packages"], LOADED)
    compiled = [name for name, entry in packages.items() if "wasm32" in entry["file_name"]]
    release = json.loads((out / "package.json").read_bytes())["version"]
    for wheel in fetch_wheels(locked_wheels(pyodide, compiled), release):
        shutil.copy(wheel, out)
    # The pure-Python ones come from PyPI, at the same versions. Their hashes differ there.
    pure = [entry for name, entry in packages.items() if name not in compiled]
    _download(out, *(f"{entry['name']}=={entry['version']}" for entry in pure))
    for entry in pure:
        [wheel] = out.glob(f"{entry['file_name'].split('-')[0]}-{entry['version']}-*.whl")
        entry |= {"file_name": wheel.name, "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest()}
    (out / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")


def _with_dependencies(packages: dict[str, Any], names: list[str]) -> dict[str, Any]:
    found = {}
    for name in (name.replace("_", "-") for name in names):
        found |= {name: packages[name], **_with_dependencies(packages, packages[name]["depends"])}
    return found


def _download(folder: Path, *requirements: str) -> None:
    options = ["--no-deps", "--only-binary=:all:", "--python-version=3.14", "--platform=any"]
    _run(sys.executable, "-m", "pip", "download", *options, f"--dest={folder}", *requirements)


def _run(*command: str | Path, cwd: Path | None = None) -> None:
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    if result.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{result.stdout}{result.stderr}")

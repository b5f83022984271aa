"""The part of the runtime that rarely changes: Pyodide and the packages that cells import."""

import json
import shutil
import zipfile
from importlib.metadata import distribution, version
from pathlib import Path, PurePosixPath

from mlbook_site.runtime.licences import licences
from mlbook_site.runtime.packs import bins, write_named, write_pack, write_zipped
from mlbook_site.runtime.rehearsal import STAGES
from mlbook_site.runtime.trims import trim
from mlbook_site.runtime.wheels import fetch_wheels, locked_wheels
from mlbook_site.toolbox.cache import cached_folder, digest, digest_files, source_files
from mlbook_site.toolbox.files import files_in
from mlbook_site.toolbox.node import node_modules, run_node

WASM_PACKAGES = [
    *("numpy", "matplotlib", "contourpy", "cycler", "kiwisolver", "packaging", "pillow"),
    *("pyparsing", "python-dateutil", "six"),
]
# Pure Python, so they are copied from this environment: the page runs what the build ran.
HOST_PACKAGES = ["ipywidgets", "comm", "traitlets", "lark"]

_HERE = Path(__file__).parent
_RECIPE = ["interpreter.py", "licences.py", "packs.py", "pyodide.mjs", "rehearsal.py", "trims.py"]
_UNUSED_FOLDERS = {
    "tests",
    "__pycache__",
    "f2py",
    "include",
    "sample_data",
    "web_backend",
    "images",
}
_UNUSED_SUFFIXES = {".pyi", ".pxd", ".pyx", ".a", ".h", ".pc"}
# Bytecode that is used without a look at its source. Pyodide's Python must write it, not this one.
_COMPILE = """
import py_compile, sysconfig
for path in {paths!r}:
    py_compile.compile(
        sysconfig.get_path("stdlib") + "/" + path,
        doraise=True,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
"""


def interpreter() -> Path:
    """A folder of `library/` (unpacked), `site/` (as served) and `parts.json` (what is where)."""
    pyodide = node_modules() / "pyodide"
    recipe = [pyodide / "pyodide-lock.json", *(_HERE / name for name in _RECIPE)]
    recipe += source_files(_HERE / "notices")
    key = digest(digest_files(recipe), *map(version, HOST_PACKAGES))
    return cached_folder("interpreter", key, lambda folder: _build(pyodide, folder))


def run_in_pyodide(scripts: dict[str, str], *folders: Path) -> dict[str, list[str]]:
    """Run the scripts in order, and return the library's files that each one opened."""
    arguments = _HERE / "pyodide.mjs", node_modules() / "pyodide", *folders
    report = run_node(*arguments, stdin=json.dumps(scripts), doing="Preparing the page's Python")
    return dict(json.loads(report))


def _build(pyodide: Path, folder: Path) -> None:
    release = json.loads((pyodide / "package.json").read_bytes())["version"]
    wheels = fetch_wheels(locked_wheels(pyodide, WASM_PACKAGES), release)
    print("Preparing Python for the page (once)", flush=True)
    library, site = folder / "library", folder / "site"
    _unpack(pyodide, wheels, library)
    trim(library)
    site.mkdir()
    (site / "licences.txt").write_text(licences(library, release), encoding="utf-8")

    stages = _rehearse(library)
    unrehearsed = files_in(library).difference(*stages.values())
    packs = [write_pack(site, name, library, paths) for name, paths in stages.items()]
    packs += [write_pack(site, "more", library, paths) for paths in bins(library, unrehearsed)]
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    parts = {
        "loader": write_named(site, "loader", ".js", (pyodide / "pyodide.mjs").read_bytes()),
        "glue": write_named(site, "glue", ".js", (pyodide / "pyodide.asm.mjs").read_bytes()),
        "wasm": write_zipped(site, "wasm", (pyodide / "pyodide.asm.wasm").read_bytes()),
        # Pyodide checks its version here, and is offered no packages to install.
        "lock": {"info": lock["info"], "packages": {}},
        "library": packs,
    }
    (folder / "parts.json").write_text(json.dumps(parts), encoding="utf-8")


def _unpack(pyodide: Path, wheels: list[Path], library: Path) -> None:
    packages = library / "site-packages"
    shutil.unpack_archive(pyodide / "python_stdlib.zip", library)
    for wheel in wheels:
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(packages, [name for name in archive.namelist() if _is_used(name)])
    for package in HOST_PACKAGES:
        for file in distribution(package).files or ():
            # These two record where this machine installed the package from.
            if _is_used(str(file)) and file.name not in ("direct_url.json", "RECORD"):
                (packages / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file.locate(), packages / file)


def _is_used(name: str) -> bool:
    path = PurePosixPath(name)
    if path.parts[0].endswith(".dist-info"):
        return True
    return path.suffix not in _UNUSED_SUFFIXES and _UNUSED_FOLDERS.isdisjoint(path.parts)


def _rehearse(library: Path) -> dict[str, set[str]]:
    """The files of each stage, with bytecode in place of its modules' source."""
    opened = run_in_pyodide(STAGES, library)
    sources = sorted({path for paths in opened.values() for path in paths if path.endswith(".py")})
    run_in_pyodide({"compile": _COMPILE.format(paths=sources)}, library)
    stages: dict[str, set[str]] = {}
    unclaimed = files_in(library)
    for name, paths in run_in_pyodide(STAGES, library).items():
        stages[name] = unclaimed.intersection(paths)
        unclaimed -= stages[name]
    return stages

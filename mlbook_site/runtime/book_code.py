"""The part of the runtime that changes with the book: `mlbook`, its data and the kernel."""

import json
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from mlbook_site.runtime.interpreter import run_in_pyodide
from mlbook_site.runtime.packs import write_pack, write_zipped
from mlbook_site.toolbox.cache import cached_folder, digest, source_files
from mlbook_site.toolbox.files import files_in
from mlbook_site.toolbox.location import PACKAGE, library_folder

_FOLDERS = ["kernel", "outputs"]
_MODULES = ["__init__.py", "toolbox/__init__.py", "toolbox/catalog.py"]
# Bytecode as PEP 552 lays it out, flagged to be used without a look at its source.
_COMPILE = """
import ast, marshal, pathlib, runpy
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
widened = runpy.run_path("/book/mlbook_site/kernel/integers.py")["widened"]
for path in pathlib.Path("/book").rglob("*.py"):
    source = path.read_bytes()
    tree = ast.parse(source, path)
    code = compile(widened(tree) if path.is_relative_to("/book/mlbook") else tree, path, "exec")
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + source_hash(source)
    target = pathlib.Path(cache_from_source(path))
    target.parent.mkdir(exist_ok=True)
    target.write_bytes(header + marshal.dumps(code))
"""


def book_code(interpreter: Path, strings: Mapping[str, Mapping[str, object]]) -> Path:
    """A folder of packs, with the manifest that names them and the interpreter's.

    `strings` holds the kernel's translations for each language.
    """
    kernel = [file for folder in _FOLDERS for file in source_files(PACKAGE / folder)]
    kernel += [PACKAGE / module for module in _MODULES]
    packages = {library_folder(): source_files(library_folder()), PACKAGE: kernel}
    contents = {
        file.relative_to(package.parent).as_posix(): file.read_bytes()
        for package, files in packages.items()
        for file in files
    }
    for language, translations in strings.items():
        if translations:
            contents[f"strings/{language}.json"] = json.dumps(translations).encode()
    recipe = interpreter.name, Path(__file__).read_bytes()
    key = digest(*recipe, *contents, *contents.values())
    return cached_folder("book-code", key, lambda out: _build(interpreter, contents, out))


def _build(interpreter: Path, contents: dict[str, bytes], out: Path) -> None:
    sources = [path for path in contents if path.endswith(".py")]
    data = [path for path in contents if not path.endswith(".py")]
    with TemporaryDirectory() as folder:
        tree = Path(folder)
        for path, content in contents.items():
            (tree / path).parent.mkdir(parents=True, exist_ok=True)
            (tree / path).write_bytes(content)
        run_in_pyodide({"compile": _COMPILE}, interpreter / "library", tree)
        packs = [write_pack(out, "book", tree, files_in(tree).difference(contents))]
        packs += [write_pack(out, "book-source", tree, sources)]
        packs += [write_pack(out, f"data-{Path(path).stem}", tree, [path]) for path in data]
    manifest = {**json.loads((interpreter / "parts.json").read_bytes()), "book": packs}
    write_zipped(out, "manifest", json.dumps(manifest, separators=(",", ":")).encode())

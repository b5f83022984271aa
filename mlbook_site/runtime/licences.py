"""The licences of everything that the runtime redistributes, as one text."""

from importlib.metadata import distribution
from pathlib import Path

from mlbook_site.runtime.trims import SUMMARY

_TEXTS = Path(__file__).with_name("notices")
_NAMES = ("LICEN", "COPYING", "NOTICE")


def licences(library: Path, pyodide_version: str) -> str:
    packages = library / "site-packages"
    sections = {file.stem: file for file in sorted(_TEXTS.glob("*.txt"))}
    for file in sorted(packages.rglob("*")):
        if file.is_file() and file.name.upper().startswith(_NAMES):
            sections[file.relative_to(packages).as_posix()] = file
    # The WebAssembly wheels leave out the notices of what is compiled into them, such as FreeType.
    for package in ("matplotlib", "pillow"):
        for listed in distribution(package).files or ():
            if listed.parts[0].endswith(".dist-info") and listed.name.startswith(_NAMES):
                sections[f"{package}-components/{listed.name}"] = Path(str(listed.locate()))
    heading = (
        f"The Python in this book's pages is Pyodide {pyodide_version}, with the packages below.\n"
        f"Pyodide's source: https://github.com/pyodide/pyodide/tree/{pyodide_version}\n"
        f"{SUMMARY}\n"
    )
    texts = (
        f"\n\n=== {title} ===\n\n{file.read_text('utf-8')}" for title, file in sections.items()
    )
    return heading + "".join(texts)

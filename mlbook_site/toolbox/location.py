"""Where the book's source, its library and its working files are."""

import sys
from importlib.util import find_spec
from pathlib import Path

from mlbook_site.toolbox.cache import cache_root, digest

PACKAGE = Path(__file__).parent.parent
INSTALLED_BOOK = PACKAGE / "book"  # exists only in a wheel


def find_root() -> Path:
    """The checkout that we are in or, outside one, the book that came with this package."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        config = folder / "_config.yml"
        if config.is_file() and PACKAGE.name.encode() in config.read_bytes():
            return folder
    return INSTALLED_BOOK if INSTALLED_BOOK.is_dir() else PACKAGE.parent


def library_folder() -> Path:
    """The `mlbook` package, found without importing NumPy."""
    spec = find_spec("mlbook")
    assert spec and spec.origin
    return Path(spec.origin).parent


def imported_library() -> set[str]:
    """The files of `mlbook` that this process has imported, by their paths within it."""
    folder = library_folder()
    modules = [module for name, module in sys.modules.items() if name.split(".")[0] == "mlbook"]
    return {Path(str(module.__file__)).relative_to(folder).as_posix() for module in modules}


def work_folder(root: Path) -> Path:
    """Where builds of this book keep their working files."""
    if root == INSTALLED_BOOK:
        return cache_root() / "books" / digest(str(root))
    return root / "_build" / "mlbook"

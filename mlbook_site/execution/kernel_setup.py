"""Runs inside the kernels of the build and of nbval."""

import gc
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from ipywidgets import Widget
from matplotlib.figure import Figure

from mlbook_site.toolbox.location import imported_library, library_folder

_opened: set[str] = set()


def load_tools() -> None:
    """The slow imports that every chapter needs."""
    for name in ("matplotlib.pyplot", "matplotlib.backends.backend_svg", "numpy.random"):
        import_module(name)
    gc.freeze()  # or the cells would pay for the collector to walk all of it


def start() -> None:
    """Show figures as the page does, and note each file that is opened from now on."""
    note_use_of_library()
    from mlbook.figures.svg import to_svg

    shell = _shell()
    shell.run_line_magic("matplotlib", "inline")
    shell.display_formatter.formatters["image/png"].pop(Figure, None)
    shell.display_formatter.formatters["image/svg+xml"].for_type(Figure, to_svg)


def show_text_only() -> None:
    """Show no figure or widget: their text forms hold ids and whole drawings."""
    formatter = _shell().display_formatter
    formatter.active_types = ["text/plain"]
    for kind in (Figure, Widget):
        formatter.ipython_display_formatter.for_type(kind, lambda _shown: None)


def forget_names() -> None:
    shell = _shell()
    for name in shell.user_ns.keys() - shell.user_ns_hidden.keys():
        del shell.user_ns[name]


def note_use_of_library() -> None:
    """Forget the library, so that `used_library` names only what is used from now on."""
    for name in [name for name in sys.modules if name.split(".")[0] == "mlbook"]:
        del sys.modules[name]
    _opened.clear()
    _watch_files()


def used_library() -> set[str]:
    """Its modules and data files, by their paths within it."""
    folder = library_folder()
    opened = (file for file in map(Path, list(_opened)) if file.is_relative_to(folder))
    return imported_library() | {file.relative_to(folder).as_posix() for file in opened}


def print_loaded() -> None:
    print(*used_library(), sep="\n")


@cache
def _watch_files() -> None:
    sys.addaudithook(_note_opened)


def _shell() -> Any:
    return InteractiveShell.instance()


def _note_opened(event: str, arguments: tuple[Any, ...]) -> None:
    # `mlbook` reads every subject's list of names. A list counts only if it is imported too.
    if event == "open" and not str(arguments[0]).endswith("__init__.py"):
        _opened.add(str(arguments[0]))

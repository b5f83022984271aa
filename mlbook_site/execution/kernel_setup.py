"""Runs inside the kernels of the build and of nbval."""

import gc
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from ipywidgets import Widget
from matplotlib.figure import Figure

from mlbook_site.toolbox.location import library_folder

_opened: set[str] = set()


def load_tools() -> None:
    """The slow imports that every chapter needs."""
    for name in ("matplotlib.pyplot", "matplotlib.backends.backend_svg", "numpy.random"):
        import_module(name)
    gc.freeze()  # or the cells would pay for the collector to walk all of it


def start() -> None:
    """Show figures as the page does, and note each file that is opened from now on."""
    sys.addaudithook(_note_opened)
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


def print_loaded() -> None:
    """The library's modules and data files that this kernel has used, one a line."""
    modules = [module for name, module in sys.modules.items() if name.split(".")[0] == "mlbook"]
    folder = library_folder()
    for file in map(Path, _opened | {str(module.__file__) for module in modules}):
        if file.is_relative_to(folder):
            print(file.relative_to(folder).as_posix())


def _shell() -> Any:
    return InteractiveShell.instance()


def _note_opened(event: str, arguments: tuple[Any, ...]) -> None:
    # `mlbook` reads every subject's list of names. A list counts only if it is imported too.
    if event == "open" and not str(arguments[0]).endswith("__init__.py"):
        _opened.add(str(arguments[0]))

"""A small stand-in for IPython: the part that cells, matplotlib and ipywidgets call.

Importing the real one would take about as long as all the rest of the start-up.
"""

import io
import os
import sys
from collections.abc import Callable
from functools import partial
from types import ModuleType, SimpleNamespace
from typing import Any

from mlbook_site.kernel.display import HTML, mime_bundle
from mlbook_site.kernel.errors import error_output
from mlbook_site.kernel.sink import Sink, Stream


class Shell:
    def __init__(self) -> None:
        self.sinks = [Sink()]  # the cell's, then those of the Output widgets that are capturing
        self.on_output: Callable[[], None] = lambda: None
        # ipywidgets and matplotlib look for these. Figures are shown without their events.
        self.kernel = self
        self.events = SimpleNamespace(register=_ignore, unregister=_ignore, trigger=_ignore)
        self.display_formatter = SimpleNamespace(format=lambda value: (mime_bundle(value), {}))

    def install(self) -> None:
        """Take over this interpreter's streams, figures and `IPython` imports."""
        sys.stdin = io.StringIO()
        sys.stdout = Stream(partial(self._write, "stdout"))
        sys.stderr = Stream(partial(self._write, "stderr"))
        os.environ["MPLBACKEND"] = "module://mlbook_site.kernel.backend"
        os.environ["JUPYTER_WIDGETS_ECHO"] = "0"
        package = _module("IPython", get_ipython=lambda: self, version_info=(9, 0), __path__=[])
        vars(package)["display"] = _module(
            "IPython.display", display=self.display, clear_output=self.clear_output, HTML=HTML
        )
        shell_class = SimpleNamespace(instance=lambda: self)
        _module("IPython.core.interactiveshell", InteractiveShell=shell_class)

    def display(self, *values: Any) -> None:
        for value in values:
            self.sinks[-1].add({"output_type": "display_data", "data": mime_bundle(value)})
        self.on_output()

    def clear_output(self, wait: bool = False) -> None:
        self.sinks[-1].clear(wait=wait)

    def show_figures(self) -> None:
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            figures = [pyplot.figure(number) for number in pyplot.get_fignums()]
            pyplot.close("all")
            self.display(*figures)

    def showtraceback(self, exc_tuple: Any = None, tb_offset: int = 0) -> None:
        error = exc_tuple[1] if exc_tuple else sys.exception()
        if error is not None:
            self.sinks[-1].add(error_output(error))

    def get_parent(self) -> dict[str, Any]:
        """The request being served. An Output widget starts to capture by echoing its id."""
        return {"header": {"msg_id": "capturing"}}

    def _write(self, name: str, text: str) -> None:
        self.sinks[-1].write(name, text)
        if text.endswith(("\n", "\r")):
            self.on_output()


def _ignore(*_arguments: Any) -> None:
    pass


def _module(name: str, **attributes: Any) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(attributes)
    return module


SHELL = Shell()

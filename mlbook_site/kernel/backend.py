"""A matplotlib backend whose `show` puts each open figure in the cell's output."""

from matplotlib.backends.backend_agg import FigureCanvasAgg as FigureCanvas

import mlbook.figures.style  # noqa: F401  (a reader's figures take the book's style too)
from mlbook_site.kernel.shell import SHELL

__all__ = ["FigureCanvas", "show"]


def show(*, block: bool | None = None) -> None:
    SHELL.show_figures()

"""A small book whose cells the tests of live cells know by name."""

from pathlib import Path

import pytest

from tests.support.scratch import PROSE, ScratchBook, cell, succeeds
from tests.support.serving import serve

PAGE = "chapters/tiny/index.html"
PICTURE = (":alt: A picture.", ":caption: A point.")
WIDGET = """\
from mlbook.figures.scene import Scene
from mlbook.figures.style import dots, panel
from mlbook.widgets.controls import explore, slider

axes = panel(xlim=(0, 100), ylim=(0, 9))
drawn = []

def draw(t):
    drawn.append(t)
    dots(axes, t, y)
    return f"t = {t}" + f", y = {y}" * (y != 6)

explore(Scene([axes], draw), t=slider("place t", 50, 0, 100))"""
CELLS = {
    "first": cell("first", "x = 2"),
    "aside": cell("aside", "print('aside', x)"),
    "second": cell("second", "y = x * 3\nprint(y)"),
    "data": cell("data", "import mlbook\n\nprint(mlbook.datasets.load('iris').X.shape)"),
    "dial": cell("dial", WIDGET, *PICTURE),
}


def build_live_book(folder: Path, **changes: str) -> Path:
    book = ScratchBook(folder, tiny=PROSE + "".join((CELLS | changes).values()))
    succeeds(book.build())
    return book.out


@pytest.fixture(scope="session")
def live_site(tmp_path_factory) -> Path:
    return build_live_book(tmp_path_factory.mktemp("live"))


@pytest.fixture(scope="session")
def live_url(live_site):
    with serve(live_site) as address:
        yield address + PAGE


@pytest.fixture
def live_page(page, live_url):
    page.goto(live_url)
    return page

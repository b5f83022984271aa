"""Under a plain `jupyter-book build`, does the steps that `mlbook build` does around Sphinx."""

from pathlib import Path

from sphinx.application import Sphinx

from mlbook_site.build.editions import build_editions
from mlbook_site.context import edition_of
from mlbook_site.execution.results import execute_pages
from mlbook_site.exports.offline import list_for_offline
from mlbook_site.typeset.links import check_links


def setup(app: Sphinx) -> None:
    app.add_config_value("mlbook_standalone", True, "")
    app.connect("builder-inited", _run_cells, priority=100)
    app.connect("build-finished", _finish_site, priority=900)


def _run_cells(app: Sphinx) -> None:
    if app.config.mlbook_standalone:
        book = edition_of(app).book
        execute_pages(book, book.pages)


def _finish_site(app: Sphinx, error: Exception | None) -> None:
    if error or not app.config.mlbook_standalone:
        return
    edition = edition_of(app)
    if others := edition.languages[1:]:
        build_editions(edition.book, others, edition.languages, edition.site, Path(app.doctreedir))
    check_links(edition.site)
    list_for_offline(edition.site)

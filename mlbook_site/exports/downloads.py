"""Puts each chapter's notebook beside its page, and links to it."""

from typing import Any

from sphinx.application import Sphinx

from mlbook_site.context import edition_of
from mlbook_site.exports.notebooks import notebook_name, notebook_text
from mlbook_site.toolbox.catalog import _
from mlbook_site.toolbox.files import write_if_changed


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _offer_notebook)


def _offer_notebook(
    app: Sphinx, docname: str, _template: str, context: dict[str, Any], _tree: Any
) -> None:
    edition = edition_of(app)
    page = edition.page(docname)
    if page.is_chapter:
        name = notebook_name(page, edition.language)
        write_if_changed((edition.out / docname).with_name(name), notebook_text(page))
        link = f'<a href="{name}" download>{_("Download the notebook")}</a>'
        context.setdefault("page_tools", []).append(link)

"""The one Sphinx extension that `_config.yml` names. It loads the rest."""

from sphinx.application import Sphinx
from sphinx.config import Config

from mlbook_site.context import edition_of
from mlbook_site.source.blocks import load_yaml
from mlbook_site.translation.edition import LANGUAGES, use_language

EXTENSIONS = [
    "jupyter_book",
    "myst_parser",
    "sphinx_design",
    "mlbook_site.build.incremental",
    "mlbook_site.theme.writer",
    "mlbook_site.directives",
    "mlbook_site.theme",
    "mlbook_site.runtime.extension",
    "mlbook_site.study.extension",
    "mlbook_site.exports.downloads",
    "mlbook_site.exports.search.extension",
    "mlbook_site.exports.pdf.extension",
    "mlbook_site.build.standalone",
]


def setup(app: Sphinx) -> None:
    app.warningiserror, app.keep_going = True, False
    app.add_config_value("mlbook_language", LANGUAGES[0], "env")
    app.add_config_value("mlbook_languages", list(LANGUAGES), "env")
    app.add_config_value("mlbook_only", [], "env")
    for name in EXTENSIONS:
        app.setup_extension(name)
    app.add_source_suffix(".ipynb", "markdown")  # `_read_in_language` gives its text
    # Jupyter Book also configures the extensions that this book does without.
    for name in app.config.overrides:
        if name not in app.config:
            app.add_config_value(name, app.config.overrides[name], "")
    app.connect("config-inited", _choose_pages, priority=100)
    app.connect("source-read", _read_in_language, priority=100)
    app.connect("env-updated", _allow_pages_outside_toctrees)


def _choose_pages(app: Sphinx, config: Config) -> None:
    edition = edition_of(app)
    # Jupyter Book would take the last of two equal keys.
    load_yaml((edition.book.root / "_config.yml").read_text(encoding="utf-8"), "_config.yml")
    use_language(edition.book, edition.language)
    origins = [page.origin for page in edition.book.pages]
    config.root_doc = edition.book.pages[0].docname
    config.include_patterns = origins
    # Sphinx walks every folder that is not excluded, virtual environments included. A list of the
    # others would change with each new folder, and Sphinx would then read every page again.
    config.exclude_patterns = _all_but({origin.split("/")[0] for origin in origins})


def _all_but(names: set[str]) -> list[str]:
    """Patterns for any name that parts from all of these at some letter."""
    starts = sorted({name[:length] for name in names for length in range(len(name))})
    following = (
        "".join(sorted({name[len(start)] for name in names if name.startswith(start)}))
        for start in starts
    )
    return [f"{start}[!{letters}]*" for start, letters in zip(starts, following, strict=True)]


def _read_in_language(app: Sphinx, docname: str, source: list[str]) -> None:
    source[0] = edition_of(app).page(docname).text


def _allow_pages_outside_toctrees(app: Sphinx, _environment: object) -> None:
    # The theme takes its navigation straight from `_toc.yml`.
    for docname in app.env.found_docs:
        app.env.metadata[docname]["orphan"] = True

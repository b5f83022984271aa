"""Writes each edition with Sphinx."""

import io
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

from mlbook_site.build.builders import builders_for, for_each_edition
from mlbook_site.errors import BookError
from mlbook_site.source.book import Book
from mlbook_site.translation.edition import translate_page


def build_editions(
    book: Book, wanted: tuple[str, ...], languages: tuple[str, ...], site: Path, doctrees: Path
) -> None:
    """Write the `wanted` editions of a site that has these `languages`."""
    for_each_edition(book, wanted, _build, book.root, book.only, languages, site, doctrees)


def read_ahead(book: Book, languages: tuple[str, ...]) -> None:
    """Have the builders load their code and parse the book, while we wait for something else."""
    builders = builders_for(book)
    for language in languages:
        with suppress(BrokenProcessPool):  # this, and any mistake, is for the build to report
            builders[language].submit(_read, language, book.root, book.only)


@cache  # a process that has read the book once has little left to load
def _read(language: str, root: Path, only: tuple[str, ...]) -> None:
    from mlbook_site.build.extension import EXTENSIONS
    from mlbook_site.study.cards import read_cards
    from mlbook_site.typeset.highlight import code_html

    for name in EXTENSIONS:
        import_module(name)
    for page in Book(root, only).pages:
        _ = translate_page(page, language).cells, read_cards(page)
        for cell in page.cells:
            code_html(cell.code)


def _build(
    language: str,
    root: Path,
    only: tuple[str, ...],
    languages: tuple[str, ...],
    site: Path,
    doctrees: Path,
) -> None:
    from jupyter_book.config import get_final_config
    from sphinx.application import Sphinx
    from sphinx.errors import ExtensionError, SphinxWarning
    from sphinx.util.docutils import docutils_namespace, patch_docutils

    from mlbook_site.context import edition_prefix

    ours = {
        "mlbook_language": language,
        "mlbook_languages": list(languages),
        "mlbook_only": list(only),
        "mlbook_standalone": False,
        "latex_individualpages": False,
    }
    config, _latex = get_final_config(user_yaml=root / "_config.yml", cli_config=ours)
    out = site / edition_prefix(language)
    try:
        with patch_docutils(None), docutils_namespace():
            Sphinx(
                root, None, out, doctrees / language, "html", config, None, io.StringIO()
            ).build()
    except SphinxWarning as warning:
        raise BookError(str(warning).removeprefix(f"{root}/")) from None
    except ExtensionError as error:
        if isinstance(error.orig_exc, BookError | OSError):
            raise error.orig_exc from None
        raise

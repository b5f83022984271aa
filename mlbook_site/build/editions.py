"""Builds the editions side by side, each in a process forked from one that has Sphinx loaded."""

import io
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from multiprocessing.context import BaseContext
from pathlib import Path

from mlbook_site.errors import BookError
from mlbook_site.source.book import Book


def warm_up() -> BaseContext:
    """Start loading Sphinx in the background."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    from multiprocessing import forkserver

    forkserver.set_forkserver_preload(["mlbook_site.build.preload"])
    forkserver.ensure_running()
    return multiprocessing.get_context("forkserver")


def build_editions(
    book: Book, wanted: tuple[str, ...], languages: tuple[str, ...], site: Path, doctrees: Path
) -> None:
    """Write the `wanted` editions of a site that has these `languages`."""
    with ProcessPoolExecutor(len(wanted), mp_context=warm_up()) as pool:
        builds = [
            pool.submit(_build, book.root, book.only, language, languages, site, doctrees)
            for language in wanted
        ]
        for build in builds:
            build.result()


def _build(
    root: Path,
    only: tuple[str, ...],
    language: str,
    languages: tuple[str, ...],
    site: Path,
    doctrees: Path,
) -> None:
    from jupyter_book.config import get_final_config
    from sphinx.application import Sphinx
    from sphinx.errors import ExtensionError, SphinxWarning
    from sphinx.util.docutils import docutils_namespace, patch_docutils

    from mlbook_site.build.context import edition_prefix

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

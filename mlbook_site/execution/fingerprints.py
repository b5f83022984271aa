"""Keys that change whenever something that a build reads does."""

from mlbook_site.execution.results import environment
from mlbook_site.source.book import Book
from mlbook_site.source.page import Page
from mlbook_site.toolbox.cache import digest, version_of, versions_in
from mlbook_site.toolbox.location import PACKAGE, library_folder


def of_frame(book: Book) -> str:
    """What every page is made with: the site's code, the settings and the list of pages."""
    settings = (version_of(book.root / name) for name in ("_config.yml", "_toc.yml"))
    return digest(environment(), *settings, str(versions_in(PACKAGE)))


def of_library() -> str:
    return digest(str(versions_in(library_folder())))


def of_page(page: Page) -> str:
    """The page's source with the files beside it, such as its cards and its translation."""
    folder = page.path.parent
    if page.docname == "index":  # its folder is the whole checkout
        beside = {name: version_of(folder / name) for name in ("zh.md", "references.bib")}
        beside |= {name: version_of(folder / name) for name in page.pictures}
    else:
        beside = versions_in(folder)
        beside.pop("snapshot.ipynb", None)
    return digest(page.version, str(beside))


def of_book(book: Book) -> str:
    return digest(of_frame(book), of_library(), *map(of_page, book.pages))

"""Keys that change whenever something that a build reads does."""

from mlbook_site.execution.results import environment
from mlbook_site.source.book import Book
from mlbook_site.source.page import Page
from mlbook_site.toolbox.cache import digest, digest_files, source_files
from mlbook_site.toolbox.location import PACKAGE, library_folder


def of_frame(book: Book) -> str:
    """What every page is made with: the site's code, the settings and the list of pages."""
    settings = [book.root / "_config.yml", book.root / "_toc.yml"]
    return digest(environment(), digest_files([*settings, *source_files(PACKAGE)]))


def of_library() -> str:
    return digest_files(source_files(library_folder()))


def of_page(book: Book, page: Page) -> str:
    """The page's source with the files beside it, such as its cards and its translation."""
    folder = page.path.parent
    files = sorted(folder.glob("*.md")) if folder == book.root else source_files(folder)
    return digest(page.text, digest_files(file for file in files if file.suffix != ".ipynb"))


def of_book(book: Book) -> str:
    return digest(of_frame(book), of_library(), *(of_page(book, page) for page in book.pages))

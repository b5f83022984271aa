"""Open the chapters as notebooks in JupyterLab."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mlbook_site.preview.server import HOST, PreviewServer
from mlbook_site.source.book import Book
from mlbook_site.toolbox.location import find_root
from mlbook_site.translation.edition import LANGUAGES, pages_in, use_language


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--dir", type=Path, default="mlbook-notebooks", help="default: ./mlbook-notebooks"
    )
    parser.add_argument("--language", choices=LANGUAGES, default=LANGUAGES[0])
    parser.add_argument("--port", type=int, help="default: the first free one from 8888")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(arguments: Namespace) -> None:
    options = [f"--ip={HOST}", f"--ServerApp.root_dir={arguments.dir.absolute()}", "--allow-root"]
    if arguments.port is not None:
        PreviewServer(arguments.dir, arguments.port).server_close()  # refuses a busy port
        options += [f"--port={arguments.port}", "--port-retries=0"]
    if arguments.no_browser:
        options.append("--no-browser")
    write_notebooks(Book(find_root()), arguments.language, arguments.dir)
    from jupyterlab.labapp import LabApp  # slow to import

    LabApp.launch_instance(options)  # type: ignore[no-untyped-call]


def write_notebooks(book: Book, language: str, folder: Path) -> None:
    """Write the notebooks that `folder` lacks. One that is there is the reader's."""
    from mlbook_site.exports.notebooks import notebook_name, notebook_text  # slow to import

    use_language(book, language)
    folder.mkdir(parents=True, exist_ok=True)
    for chapter in (page for page in pages_in(book, language) if page.is_chapter):
        path = folder / notebook_name(chapter, language)
        text = notebook_text(chapter).encode()
        if not path.exists():
            path.write_bytes(text)
        elif path.read_bytes() != text:
            print(f"Kept your {path}. Move it away to get the book's version.", flush=True)

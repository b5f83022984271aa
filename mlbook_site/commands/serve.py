"""Serve the book on this machine, and rebuild it on each saved edit."""

import signal
import sys
import threading
import time
import traceback
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mlbook_site.build.site import build_site, warm_up
from mlbook_site.errors import BookError
from mlbook_site.preview.server import PreviewServer, Status
from mlbook_site.preview.watch import Look, look, wait_for_change
from mlbook_site.source.book import Book
from mlbook_site.toolbox.location import find_root, work_folder

SECONDS_TO_RELOAD = 0.3  # a kernel that started meanwhile would slow the browser


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 picks a free one")


def run(arguments: Namespace) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the kernel is stopped
    root = find_root()
    with PreviewServer(work_folder(root) / "served", arguments.port) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        seen, book = look(root), Book(root)
        server.announce(Status(build_site(book, server.folder)))
        print(f"The book is at {server.address} (Ctrl-C stops it)", flush=True)
        _keep_rebuilding(book, server, seen)


def _keep_rebuilding(book: Book, server: PreviewServer, seen: Look) -> None:
    warm_up(book)
    from mlbook_site.execution.kernel import start_spare, stop_spare  # slow to import

    try:
        while True:
            start_spare(book.root)
            seen = wait_for_change(book.root, seen)
            _rebuild(book.root, server)
            time.sleep(SECONDS_TO_RELOAD)
    finally:
        stop_spare()


def _rebuild(root: Path, server: PreviewServer) -> None:
    start = time.perf_counter()
    try:
        version = build_site(Book(root), server.folder)
    except Exception as error:
        message = str(error) if isinstance(error, BookError) else traceback.format_exc()
        print(f"mlbook: {message}", file=sys.stderr, flush=True)
        server.announce(Status(server.status.version, message))
    else:
        if version != server.status.version:
            print(f"Rebuilt in {time.perf_counter() - start:.1f} s", flush=True)
        server.announce(Status(version))

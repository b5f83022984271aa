"""A static host like a real one: it compresses, lets browsers cache, and can be slowed down."""

import gzip
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

TEXT_LIKE = {".html", ".js", ".mjs", ".css", ".json", ".wasm", ".svg"}
CHUNK_BYTES = 2**15


@cache
def body_of(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6) if file.suffix in TEXT_LIKE else file.read_bytes()


class Host(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.bytes_sent = 0
        self.bits_per_second = float("inf")
        self._free_at = 0.0
        self._lock = threading.Lock()

    def wait_for_link(self, size: int) -> None:
        """All connections share one link, workers' and service workers' included."""
        with self._lock:
            self.bytes_sent += size
            self._free_at = max(self._free_at, time.monotonic()) + 8 * size / self.bits_per_second
            wait = self._free_at - time.monotonic()
        if wait > 0.02:  # shorter sleeps overshoot, and would slow the link further
            time.sleep(wait - 0.01)


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Host

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        if not file.is_file():
            self.send_error(404)
            return
        body = memoryview(body_of(file))
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=3600")
        if file.suffix in TEXT_LIKE:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for start in range(0, len(body), CHUNK_BYTES):
            chunk = body[start : start + CHUNK_BYTES]
            self.server.wait_for_link(len(chunk))
            self.wfile.write(chunk)

    def handle(self) -> None:
        with suppress(ConnectionError):  # the browser was closed
            super().handle()

    def log_message(self, *_arguments: object) -> None:
        pass


@contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    for file in folder.rglob("*"):  # compress now, off the clock
        if file.suffix in TEXT_LIKE and file.is_file():
            body_of(file)
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()

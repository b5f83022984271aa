"""Serves a built site on loopback, and tells its open pages about each new build."""

import json
import mimetypes
import os
import sys
import threading
from dataclasses import asdict, dataclass
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from mlbook_site.errors import BookError

HOST = "127.0.0.1"
EVENTS = "/_mlbook/builds"

_RELOADER = Path(__file__).with_name("reload.js").read_text(encoding="utf-8")
_WAITING = b"<!doctype html><title>mlbook</title><body><p>Building the book.</p></body>"
_SECONDS_BETWEEN_EVENTS = 15  # a write is how we learn that a page has closed


@dataclass(frozen=True)
class Status:
    version: str = ""  # of the last good build
    error: str = ""  # why a later one failed


class PreviewServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, port: int) -> None:
        # On Windows, this option would share a port that another program is listening on.
        self.allow_reuse_address = sys.platform != "win32"
        try:
            super().__init__((HOST, port), _Handler)
        except (OSError, OverflowError) as error:
            raise BookError(f"cannot serve on port {port} ({error}): give another --port") from None
        self.folder = folder
        self.status = Status()
        self.changed = threading.Condition()

    @property
    def address(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    def announce(self, status: Status) -> None:
        with self.changed:
            self.status = status
            self.changed.notify_all()


class _Handler(SimpleHTTPRequestHandler):
    server: PreviewServer
    # Python's own table. The default adds Windows's registry, where `.js` may be plain text.
    extensions_map = mimetypes.MimeTypes().types_map[True]

    def __init__(self, request: Any, client: Any, server: PreviewServer) -> None:
        super().__init__(request, client, server, directory=os.fspath(server.folder))

    def do_GET(self) -> None:
        version, name = self.server.status.version, self.translate_path(self.path)
        file = Path(name, "index.html") if name.endswith("/") else Path(name)
        try:
            if self.path == EVENTS:
                self._send_events()
            elif not version:
                self._send(HTTPStatus.SERVICE_UNAVAILABLE, "text/html", _reloading(_WAITING, ""))
            elif file.is_file():
                self._send_file(file, version)
            elif file.is_dir():
                super().do_GET()  # adds the missing slash
            else:
                missing = (self.server.folder / "404.html").read_bytes()
                self._send(HTTPStatus.NOT_FOUND, "text/html", _reloading(missing, version))
        except ConnectionError:
            pass  # the reader has left the page

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _send_file(self, file: Path, version: str) -> None:
        if file.suffix == ".html":
            return self._send(HTTPStatus.OK, "text/html", _reloading(file.read_bytes(), version))
        tag = f'"{file.stat().st_mtime_ns}"'
        if self.headers["If-None-Match"] == tag:
            self.send_response(HTTPStatus.NOT_MODIFIED)
            return self.end_headers()
        self._send(HTTPStatus.OK, self.guess_type(file), file.read_bytes(), ETag=tag)

    def _send(self, status: HTTPStatus, kind: str, body: bytes, **headers: str) -> None:
        self.send_response(status)
        standard = {"Content-Type": kind, "Content-Length": len(body), "Cache-Control": "no-cache"}
        for name, value in {**standard, **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def _send_events(self) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        while True:
            sent = self.server.status
            self.wfile.write(f"data: {json.dumps(asdict(sent))}\n\n".encode())
            with self.server.changed:
                if self.server.status is sent:
                    self.server.changed.wait(_SECONDS_BETWEEN_EVENTS)


def _reloading(page: bytes, version: str) -> bytes:
    script = f'<script data-version="{version}" data-events="{EVENTS}">{_RELOADER}</script>'
    before, end, after = page.rpartition(b"</body>")
    return before + script.encode() + end + after if end else page

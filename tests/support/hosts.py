"""Static hosts on loopback that behave as some public ones do."""

import re
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.serving import PlainHost


class Host(PlainHost):
    def answer(self, status: int, body: bytes = b"", **headers: str) -> None:
        self.send_response(status)
        for name, value in {"Content-Type": "text/html", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    @property
    def page(self) -> Path | None:
        """The HTML file that is asked for, if any."""
        path = Path(self.translate_path(self.path))
        return next(
            (f for f in (path, path / "index.html") if f.match("*.html") and f.is_file()), None
        )


class Rewriting(Host):
    """Adds to `<head>`, as Read the Docs does, and shortens links, as Netlify does."""

    def do_GET(self):
        if not self.page:
            return super().do_GET()
        html = self.page.read_bytes().replace(b"</head>", b'<meta name="host"></head>')
        self.answer(HTTPStatus.OK, re.sub(rb'href="([^"]*/)index\.html"', rb"href='\1'", html))


class Shortening(Host):
    """Redirects `x/index.html` to `x`, without its query, as `npx serve` does."""

    def do_GET(self):
        path = urlsplit(self.path).path
        if not self.page:
            super().do_GET()
        elif path.endswith("/index.html"):
            self.answer(HTTPStatus.MOVED_PERMANENTLY, Location=path.removesuffix("/index.html"))
        else:
            self.answer(HTTPStatus.OK, self.page.read_bytes())


class Caching(Host):
    """Lets a browser keep all but pages for an hour, and shows `404.html` for what is missing."""

    def end_headers(self):
        self.send_header("Cache-Control", "no-cache" if self.page else "max-age=3600")
        super().end_headers()

    def send_error(self, code, *_why):
        self.answer(code, Path(self.directory, "404.html").read_bytes())


def unreliable() -> type[Host]:
    """A host that serves until a test gives it a `fault`, for the paths that match `affected`."""

    class Unreliable(Host):
        fault, affected = None, ""

        def do_GET(self):
            if self.fault is None or not re.search(self.affected, self.path):
                return super().do_GET()
            if self.fault == "stalls":
                self.answer(HTTPStatus.OK, b"<!doctype html>")
                with suppress(ConnectionError):
                    self.rfile.read()  # until the browser hangs up
            else:
                self.answer(self.fault, b"<h1>Not the book</h1>")

    return Unreliable

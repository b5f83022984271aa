"""`mlbook serve`: its server, and what it keeps between edits, which must never show."""

import json
import mimetypes
import shutil
import socket
import sys
import threading
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from mlbook_site.preview.server import PreviewServer, Status
from mlbook_site.toolbox.files import files_in
from tests.support.scratch import PROSE, ScratchBook, cell, succeeds

SOURCE = "chapters/tiny/index.md"
AUC = "import mlbook\nprint('area', mlbook.auc([1, 0, 1, 0], [4, 3, 2, 1]))"
CARD = (
    "- {{id: q, question: '{}', answer: So., key_points: [a, b], difficulty: 1, asked: often, "
    "section: area}}"
)
CHINESE = "# Page\n\n<!-- Some prose. -->\n{}\n"


def test_scripts_are_served_as_scripts_whatever_the_registry_says(tmp_path, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")  # as on some Windows machines
    (tmp_path / "main.js").touch()
    with PreviewServer(tmp_path, 0) as server:
        server.announce(Status("built"))
        threading.Thread(target=server.handle_request).start()
        with build_opener(ProxyHandler({})).open(f"{server.address}main.js") as response:
            assert response.headers["Content-Type"].endswith("/javascript")


@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("linux", True)])
def test_on_windows_it_does_not_ask_to_share_a_port(tmp_path, monkeypatch, platform, reuses):
    monkeypatch.setattr(sys, "platform", platform)
    with PreviewServer(tmp_path, 0) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses


def builds(address: str):
    """Waits for the next build to end, and gives its error, if any."""
    with build_opener(ProxyHandler({})).open(f"{address}_mlbook/builds", timeout=300) as events:
        last = None
        for line in events:
            if line.startswith(b"data:") and line != last:
                last = line
                yield json.loads(line[5:])["error"]


@pytest.mark.slow
def test_a_run_of_edits_gives_the_site_that_a_fresh_build_gives(tmp_path):
    book = ScratchBook(tmp_path, tiny=PROSE + cell("area", AUC)).with_own_library()
    served = book.root / "_build/mlbook/served"
    ranks = (book.root / "mlbook/metrics/ranks.py").read_text(encoding="utf-8")
    edits = [
        ("chapters/tiny/zh.md", CHINESE.format("一些文字。"), "一些文字。"),
        ("chapters/tiny/zh.md", CHINESE.format("别的文字。"), "别的文字。"),
        ("chapters/tiny/cards.yml", CARD.format("Why this?"), "Why this?"),
        ("chapters/tiny/cards.yml", CARD.format("Why that?"), "Why that?"),
        (SOURCE, PROSE + cell("area", f"{AUC}\nleft = 6 * 7\nprint(left, 'here')"), "42 here"),
        (SOURCE, PROSE + cell("area", f"{AUC}\nprint('left' in dir(), 'now')"), "False now"),
        ("mlbook/metrics/ranks.py", f"{ranks}\n\ndef auc(*_):\n    return 0.125\n", "area 0.125"),
    ]
    with book.running("serve", "--port", "0") as address:
        errors = builds(address)
        assert next(errors) == ""
        for name, text, shown in edits:
            book.write("draft", text)
            (book.root / "draft").replace(book.root / name)  # never seen half written
            assert next(errors) == ""
            assert shown in (served / "zh/chapters/tiny/index.html").read_text(encoding="utf-8")

        book.append(SOURCE, "\n[Lost](#nowhere).\n")
        assert "nowhere" in next(errors)
        book.append(SOURCE, "\n{#nowhere}\n## Found\n\nHere.\n")
        assert next(errors) == ""
        errors.close()

    kept = shutil.move(served, tmp_path / "kept")
    shutil.rmtree(book.root / "_build")
    succeeds(book.run("mlbook", "build", "--out", book.out))
    assert files_in(kept) == files_in(book.out)
    assert not [n for n in files_in(kept) if (kept / n).read_bytes() != (book.out / n).read_bytes()]


@pytest.mark.slow
def test_no_process_outlives_the_server(tmp_path):
    book, before = ScratchBook(tmp_path, tiny=PROSE), psutil.Process().children(recursive=True)
    with book.running("serve", "--port", "0") as address:
        errors = builds(address)
        next(errors)
        book.append(SOURCE, "\nMore.\n")
        next(errors)
        errors.close()
        started = [p for p in psutil.Process().children(recursive=True) if p not in before]
    assert len(started) >= 4  # the server, the fork server and a builder for each edition
    _, alive = psutil.wait_procs(started, timeout=10)
    assert [p.cmdline() for p in alive if p.status() != psutil.STATUS_ZOMBIE] == []

"""The page's Python under Node, which is far cheaper to start than a browser."""

import gzip
import json

import pytest

from mlbook_site.runtime.book_code import book_code
from mlbook_site.runtime.interpreter import interpreter, run_in_pyodide

SERVE = """
import json, pathlib, sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/book")
from mlbook_site.kernel.session import Session
replies = {}
session = Session(lambda reply: replies[name].append(json.loads(reply)))
for name, requests in json.loads(pathlib.Path("/book/requests.json").read_text()).items():
    for request in requests:
        for change in request.get("changes", ()):  # to the newest widget that has this trait
            states = session._models.states
            change["model"] = [model for model in states if change["trait"] in states[model]][-1]
        replies[name] = []
        session.handle(json.dumps(request))
pathlib.Path("/book/replies.json").write_text(json.dumps(replies))
"""


@pytest.fixture(scope="session")
def serve_in_pyodide(tmp_path_factory):
    """Takes lists of requests by name, and gives the replies to the last request of each."""
    tree, packs = tmp_path_factory.mktemp("kernel"), book_code(interpreter(), {})
    [manifest] = packs.glob("manifest-*")
    for pack in json.loads(gzip.decompress(manifest.read_bytes()))["book"]:
        with gzip.open(packs / pack["file"]) as content:
            for path, length in pack["files"]:
                (tree / path).parent.mkdir(parents=True, exist_ok=True)
                (tree / path).write_bytes(content.read(length))

    def serve(requests):
        (tree / "requests.json").write_text(json.dumps(requests))
        run_in_pyodide({"serve": SERVE}, interpreter() / "library", tree)
        return json.loads((tree / "replies.json").read_text())

    return serve

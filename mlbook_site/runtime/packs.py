"""Files gathered into packs: their bytes end to end, gzipped, and named after their content.

The page unzips packs itself, so they are small on a host that compresses nothing.
"""

import gzip
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypedDict

from mlbook_site.toolbox.cache import digest

BIN_BYTES = 600_000


class Download(TypedDict):
    file: str
    size: int


class Pack(Download):
    name: str
    files: list[tuple[str, int]]  # each file's path and length, in order


def write_named(out: Path, name: str, suffix: str, content: bytes) -> Download:
    file = f"{name}-{digest(content)[:12]}{suffix}"
    (out / file).write_bytes(content)
    return {"file": file, "size": len(content)}


def write_zipped(out: Path, name: str, content: bytes) -> Download:
    # Not ".gz": some hosts would unzip that on the way.
    return write_named(out, name, ".bin", gzip.compress(content, mtime=0))


def write_pack(out: Path, name: str, tree: Path, paths: Iterable[str]) -> Pack:
    contents = {path: (tree / path).read_bytes() for path in sorted(paths)}
    download = write_zipped(out, name, b"".join(contents.values()))
    files = [(path, len(content)) for path, content in contents.items()]
    return {**download, "name": name, "files": files}


def bins(tree: Path, paths: Iterable[str]) -> Iterator[list[str]]:
    """The paths in runs of neighbours, each small enough to fetch in the middle of a cell."""
    run: list[str] = []
    total = 0
    for path in sorted(paths):
        size = (tree / path).stat().st_size
        if run and total + size > BIN_BYTES:
            yield run
            run, total = [], 0
        run.append(path)
        total += size
    if run:
        yield run

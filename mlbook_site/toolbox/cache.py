"""Results kept between builds, under a key made from everything that they depend on."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from mlbook_site.toolbox.files import files_in

NOT_SOURCE = {"node_modules", "__pycache__", ".ipynb_checkpoints"}
_SETTLED = 2 * 10**9  # nanoseconds, the coarsest clock of any file system


def cache_root() -> Path:
    """The user's cache for mlbook, or `MLBOOK_CACHE`. It is always safe to delete."""
    return Path(os.environ.get("MLBOOK_CACHE") or user_cache_path("mlbook")).absolute()


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return hashed.hexdigest()[:20]


def source_files(folder: Path) -> list[Path]:
    """The files under a folder, without those that tools generate."""
    return [folder / name for name in sorted(files_in(folder, NOT_SOURCE))]


def version_of(file: Path | str) -> str:
    """A key for a file's content, or "" if it does not exist. An unchanged one is read once."""
    try:
        status = os.stat(file)  # noqa: PTH116 (a rebuild asks this of every file)
    except FileNotFoundError:
        return ""
    changed = max(status.st_mtime_ns, status.st_ctime_ns)
    if time.time_ns() - changed < _SETTLED:  # another save now could get the same time
        return digest(Path(file).read_bytes())
    return _settled_version(str(file), changed, status.st_size, status.st_ino)


@lru_cache(maxsize=2**14)
def _settled_version(file: str, *_status: int) -> str:
    return digest(Path(file).read_bytes())


def versions_in(folder: Path) -> dict[str, str]:
    """The version of each source file, by its path within the folder."""
    return {name: version_of(f"{folder}/{name}") for name in sorted(files_in(folder, NOT_SOURCE))}


def digest_files(files: Iterable[Path]) -> str:
    """A key for these files' names and contents, the same wherever their folder is."""
    return digest(*(part for file in files for part in (file.name, file.read_bytes())))


def cached_folder(kind: str, key: str, fill: Callable[[Path], object]) -> Path:
    """The folder that `fill` makes for this key. Other builds wait for it or see it whole."""
    folder = cache_root() / kind / key
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not folder.is_dir():
            draft = folder.with_suffix(".draft")
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            fill(draft)
            draft.rename(folder)
    return folder


def write_whole(path: Path, text: str) -> None:
    """Write a cache file so that a concurrent build never reads half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, delete=False) as draft:
        draft.write(text)
    Path(draft.name).replace(path)

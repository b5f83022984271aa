"""Writes that leave unchanged files alone, so that a rebuild touches little."""

import os
import shutil
from collections.abc import Container
from pathlib import Path


def write_if_changed(path: Path, content: str | bytes) -> bool:
    """Return whether the file had to be written."""
    encoded = content.encode() if isinstance(content, str) else content
    if path.is_file() and path.read_bytes() == encoded:
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encoded)
    return True


def files_in(folder: Path, skipping: Container[str] = ()) -> set[str]:
    """Each file's path within the folder, except under the folders that are named."""
    found: set[str] = set()
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name not in skipping]
        within = Path(parent).relative_to(folder).parts
        found.update("/".join([*within, name]) for name in names)
    return found


def copy_if_changed(source: Path, target: Path) -> None:
    if not target.is_file() or _signature(source) != _signature(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(source, target)


def sync_folder(source: Path, target: Path) -> None:
    """Make `target`, a folder that the build owns, a copy of `source`."""
    names = files_in(source)
    for name in names:
        copy_if_changed(source / name, target / name)
    for name in files_in(target) - names:
        (target / name).unlink()


def _signature(file: Path) -> tuple[int, int]:
    status = file.stat()
    return status.st_size, status.st_mtime_ns

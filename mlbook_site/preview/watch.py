"""Notices saved edits. Looking at a few hundred files is cheap, and works on every file system."""

import time
from contextlib import suppress
from pathlib import Path

from mlbook_site.toolbox.cache import source_files
from mlbook_site.toolbox.location import PACKAGE, library_folder

SECONDS_BETWEEN_LOOKS = 0.1

Look = dict[Path, tuple[int, int]]


def look(root: Path) -> Look:
    """When each source file was last saved, and its size."""
    folders = (root / "chapters", root / "pages", library_folder(), PACKAGE)
    files = [*root.glob("*.md"), *root.glob("_*.yml")]
    files += [file for folder in folders for file in source_files(folder)]
    seen = {}
    for file in files:
        with suppress(FileNotFoundError):  # an editor may save by replacing the file
            status = file.stat()
            seen[file] = status.st_mtime_ns, status.st_size
    return seen


def wait_for_change(root: Path, before: Look) -> Look:
    while (now := look(root)) == before:
        time.sleep(SECONDS_BETWEEN_LOOKS)
    return now

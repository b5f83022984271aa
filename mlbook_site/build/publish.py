"""Copies a finished site to the user's folder, and touches no file that a build did not write."""

import tempfile
from pathlib import Path

from mlbook_site.errors import BookError
from mlbook_site.toolbox.files import copy_if_changed, files_in

MANIFEST = ".mlbook-files"


def require_usable(out: Path) -> None:
    """Refuse, before the slow part, a folder that is someone else's or cannot be written."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        if not (out / MANIFEST).is_file() and any(out.iterdir()):
            raise BookError(f"{out} holds files that mlbook did not write: give an empty folder")
        tempfile.TemporaryFile(dir=out).close()
    except OSError as error:
        raise BookError(f"cannot write to {out}: {error.strerror}") from None


def publish(site: Path, out: Path) -> None:
    """Files added beside an earlier build, such as CNAME or .git, stay."""
    require_usable(out)
    manifest = out / MANIFEST
    listed = manifest.read_text(encoding="utf-8").splitlines() if manifest.is_file() else []
    present, wanted = files_in(out), files_in(site)
    ours = present.intersection(listed)
    if theirs := (wanted & present) - ours:
        raise BookError(f"{out / min(theirs)} was not written by mlbook: move it, and build again")
    # List the files first, so that an interrupted copy is still known to be ours.
    manifest.write_text("\n".join(sorted(ours | wanted)), encoding="utf-8")
    for name in wanted:
        copy_if_changed(site / name, out / name)
    for name in ours - wanted:
        (out / name).unlink()
        for folder in Path(name).parents[:-1]:
            if not any((out / folder).iterdir()):
                (out / folder).rmdir()
    manifest.write_text("\n".join(sorted(wanted)), encoding="utf-8")

"""Lists a finished site's files for web/offline/, and puts the service worker at its root."""

import hashlib
import json
from functools import lru_cache
from pathlib import Path

from mlbook_site.toolbox.cache import digest
from mlbook_site.toolbox.files import copy_if_changed, files_in, write_if_changed

WORKER = "offline.worker.js"  # a service worker answers only for its own folder and below


def list_for_offline(site: Path) -> None:
    copy_if_changed(site / "_static" / "app" / WORKER, site / WORKER)
    files = [
        {"path": name, **_described(site / name, (site / name).stat().st_mtime_ns)}
        for name in sorted(files_in(site))
        if _is_saved(name)
    ]
    version = digest(json.dumps(files))
    write_if_changed(site / "offline/files.json", json.dumps({"version": version, "files": files}))
    write_if_changed(site / "offline/version.txt", version)


def _is_saved(name: str) -> bool:
    hidden = Path(name).name.startswith(".")  # many hosts do not serve these
    return not (hidden or name.startswith("offline/") or name.endswith((".pdf", WORKER)))


@lru_cache(maxsize=4096)
def _described(file: Path, _modified: int) -> dict[str, int | str]:
    content = file.read_bytes()
    # `mlbook serve` and some hosts add a script to the end of a page.
    checked = content.rpartition(b"</body>")[0] if file.suffix == ".html" else content
    return {"size": len(checked), "sha256": hashlib.sha256(checked).hexdigest()}

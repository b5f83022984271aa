"""Bundles the page's TypeScript, CSS and fonts."""

from functools import cache
from pathlib import Path

from mlbook_site.toolbox.cache import cached_folder, digest_files, source_files
from mlbook_site.toolbox.node import WEB, node_modules, run_node

_SCRIPT = Path(__file__).with_suffix(".mjs")


@cache
def bundle() -> Path:
    """The folder served as `_static/app/`: main.js, main.css, NAME.worker.js, chunks and fonts."""
    sources = source_files(WEB)
    workers = [file for file in sources if file.name.endswith(".worker.ts")]
    key = digest_files([_SCRIPT, *sources])

    def build(folder: Path) -> None:
        entries = [WEB / "main.ts", WEB / "main.css", *workers]
        version = key[:8]
        run_node(
            _SCRIPT, node_modules(), folder, version, *entries, cwd=WEB, doing="Bundling scripts"
        )

    return cached_folder("bundle", key, build)

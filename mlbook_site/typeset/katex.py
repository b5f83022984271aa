"""Formulas as HTML and MathML, from one Node process that starts only if the cache lacks one."""

import json
import subprocess
from functools import cache, lru_cache
from pathlib import Path

from mlbook_site.errors import BookError
from mlbook_site.toolbox.cache import cache_root, digest, digest_files, write_whole
from mlbook_site.toolbox.node import NODE, WEB, node_modules

_SCRIPT = Path(__file__).with_suffix(".mjs")
# KaTeX lets a line break after any operator, as in "p(1 - / p)". This much TeX always fits a phone.
_SHORT = 20


def inline_math(tex: str) -> str:
    html = _render(tex, display=False)
    return f'<span class="unbroken">{html}</span>' if len(tex) <= _SHORT else html


def display_math(tex: str) -> str:
    return f'<div class="formula scroll" tabindex="0">{_render(tex, display=True)}</div>'


@lru_cache(maxsize=2**16)
def _render(tex: str, display: bool) -> str:
    path = _cache_folder() / digest(tex, str(display))
    if path.is_file():
        return path.read_text(encoding="utf-8")
    node = _node()
    assert node.stdin and node.stdout
    print(json.dumps({"tex": tex.strip(), "displayMode": display}), file=node.stdin, flush=True)
    answer: dict[str, str] = json.loads(node.stdout.readline())
    if "error" in answer:
        raise BookError(f"KaTeX cannot read `{' '.join(tex.split())}`: {answer['error']}")
    write_whole(path, answer["html"])
    return answer["html"]


@cache
def _cache_folder() -> Path:
    return cache_root() / "katex" / digest_files([_SCRIPT, WEB / "package-lock.json"])


@cache
def _node() -> "subprocess.Popen[str]":
    """It ends when this process does, because its input closes."""
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [NODE, _SCRIPT, node_modules()], stdin=pipe, stdout=pipe, encoding="utf-8"
    )

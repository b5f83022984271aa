"""The runtime's files in a built site."""

import gzip
import json
import re
from pathlib import Path

import pytest

from mlbook_site.runtime.extension import runtime_files
from mlbook_site.runtime.interpreter import HOST_PACKAGES, WASM_PACKAGES
from mlbook_site.toolbox.cache import digest


@pytest.fixture(scope="module")
def manifest(site):
    [file] = site.glob("runtime/manifest-*")
    return json.loads(gzip.decompress(file.read_bytes()))


def test_the_listing_names_exactly_the_files_that_the_site_has(book, site):
    assert set(runtime_files(book)) == {f"runtime/{f.name}" for f in site.glob("runtime/*")}


def test_files_are_named_after_their_content(site):
    for file in site.glob("runtime/*"):
        assert file.name == "licences.txt" or digest(file.read_bytes())[:12] in file.name


def test_every_page_names_the_manifest(book, site):
    [manifest] = site.glob("runtime/manifest-*")
    for page in book.pages:
        for file in site.glob(f"**/{page.docname}.html"):
            assert f'content="runtime/{manifest.name}"' in file.read_text(encoding="utf-8")


def test_the_first_widget_needs_under_15_mb(manifest):
    needed = {"python", "book", "numpy", "matplotlib", "widgets"}
    packs = [pack for pack in manifest["library"] + manifest["book"] if pack["name"] in needed]
    assert len(packs) == len(needed)
    parts = [*packs, manifest["wasm"], manifest["glue"], manifest["loader"]]
    assert sum(part["size"] for part in parts) < 15e6


def test_every_package_has_its_licence(site):
    text = (site / "runtime/licences.txt").read_text(encoding="utf-8")
    owners = {title.split("-")[0] for title in re.findall(r"(?m)^=== (.+) ===$", text)}
    for package in ["Pyodide", "CPython", *WASM_PACKAGES, *HOST_PACKAGES]:
        assert package.replace("-", "_") in owners
    assert "LICENSE_DEJAVU" in text


def test_no_pack_holds_a_path_of_this_machine(site):
    for file in site.glob("runtime/*.bin"):
        content = gzip.decompress(file.read_bytes())
        assert str(Path(__file__).parents[2] / "mlbook").encode() not in content
        assert str(Path.home() / ".cache").encode() not in content

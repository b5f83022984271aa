"""Where the WebAssembly wheels come from. Every source here is a folder or a loopback server."""

import hashlib
import zipfile

import pytest

from mlbook_site.errors import BookError
from mlbook_site.runtime import wheels
from mlbook_site.runtime.wheels import SETTING, Wheel, fetch_wheels
from tests.support.serving import serve

GENUINE = b"the makers' bytes"
WHEEL = Wheel("numpy-1-wasm32.whl", hashlib.sha256(GENUINE).hexdigest())


@pytest.fixture(params=["folder", "url", "index"])
def offer(request, tmp_path, monkeypatch, mirror, offer_on_index):
    """Puts these bytes at a source of each kind, and points the setting at it."""
    with serve(mirror) as url:

        def put(content):
            (mirror / WHEEL.file_name).write_bytes(content)
            offer_on_index(content)
            sources = {"folder": str(mirror), "url": url, "index": "index"}
            monkeypatch.setenv(SETTING, sources[request.param])

        yield put


@pytest.fixture(autouse=True)
def mirror(tmp_path, monkeypatch):
    """An empty folder, which is also all that pip can see."""
    folder = tmp_path / "mirror"
    folder.mkdir()
    monkeypatch.setenv("MLBOOK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(folder))
    monkeypatch.setattr(wheels, "CARRIER", "carrier==1")
    return folder


@pytest.fixture
def offer_on_index(mirror):
    def put(content):
        with zipfile.ZipFile(mirror / "carrier-1-py3-none-any.whl", "w") as carrier:
            metadata = "Metadata-Version: 2.1\nName: carrier\nVersion: 1\n"
            carrier.writestr("carrier-1.dist-info/METADATA", metadata)
            carrier.writestr("carrier-1.dist-info/WHEEL", "Wheel-Version: 1.0\n")
            carrier.writestr(f"{wheels.CARRIER_FOLDER}/{WHEEL.file_name}", content)

    return put


@pytest.fixture
def makers_site(mirror, monkeypatch):
    """The setting unset, and a loopback server in place of the makers' site."""
    (mirror / "v1").mkdir()
    with serve(mirror) as url:
        monkeypatch.setattr(wheels, "MAKERS_SITE", url + "v{version}/")
        monkeypatch.delenv(SETTING, raising=False)
        yield mirror / "v1"


def fetched():
    [file] = fetch_wheels([WHEEL], "1")
    return file.read_bytes()


def test_only_the_makers_bytes_are_accepted_and_then_cached(offer):
    offer(b"other bytes")
    with pytest.raises(BookError, match=f"Refused {WHEEL.file_name}.*SHA-256"):
        fetched()
    offer(GENUINE)
    assert fetched() == GENUINE
    offer(b"never looked at")
    assert fetched() == GENUINE


def test_a_source_without_the_wheel_names_the_setting(mirror, monkeypatch):
    monkeypatch.setenv(SETTING, str(mirror))
    with pytest.raises(BookError, match=f"Could not get {WHEEL.file_name}.*{SETTING}"):
        fetched()


def test_the_makers_site_is_tried_first(makers_site):
    (makers_site / WHEEL.file_name).write_bytes(GENUINE)
    assert fetched() == GENUINE


def test_the_index_is_tried_when_the_makers_site_fails(makers_site, offer_on_index):
    offer_on_index(GENUINE)
    assert fetched() == GENUINE


def test_wrong_bytes_from_the_makers_site_are_reported(makers_site, offer_on_index):
    (makers_site / WHEEL.file_name).write_bytes(b"other bytes")
    offer_on_index(GENUINE)
    with pytest.raises(BookError, match="Refused"):
        fetched()

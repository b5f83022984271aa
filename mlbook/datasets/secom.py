"""SECOM, which is not bundled: read it from MLBOOK_DATA, or fetch it once from its publisher."""

import io
import os
import sys
import tempfile
import urllib.request
import warnings
import zipfile
import zlib
from http.client import HTTPException
from pathlib import Path

import numpy as np

from mlbook.arrays import Array
from mlbook.datasets.credits import CREDITS
from mlbook.datasets.dataset import Dataset

URL = "https://archive.ics.uci.edu/static/public/179/secom.zip"
FILES = ("secom.data", "secom_labels.data")
MAX_BYTES = 50_000_000
# The published data's rows, sensors, missing readings and failures, and its sum of log(1 + |x|).
COUNTS = (1567, 590, 41951, 104)
LOG_SUM = 1_312_056.866

BY_HAND = (
    f"Unzip {URL} into FOLDER/secom and set MLBOOK_DATA to FOLDER. "
    'The book\'s figures need only load("secom_summary"), which is bundled.'
)


def read_secom() -> Dataset:
    """Sensor readings, with NaN where one is missing; y is 1 for a fail and −1 for a pass."""
    if folder := os.environ.get("MLBOOK_DATA"):
        return _from_folder(Path(folder).expanduser() / "secom")
    cache = Path(os.environ.get("MLBOOK_CACHE") or Path.home() / ".cache/mlbook") / "secom.zip"
    if cache.exists():
        return _from_archive(cache.read_bytes(), f"{cache} (delete it to fetch it again)")
    archive = _download()
    data = _from_archive(archive, URL)
    _keep(archive, cache)
    return data


def _keep(archive: bytes, cache: Path) -> None:
    try:
        cache.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache.parent) as scratch:  # Never leave half a file.
            whole = Path(scratch, cache.name)
            whole.write_bytes(archive)
            whole.replace(cache)
    except OSError as error:
        warnings.warn(f"SECOM could not be cached: {error}", stacklevel=4)


def _download() -> bytes:
    if sys.platform == "emscripten":
        raise OSError(f"SECOM can't be downloaded inside the page: run this in Jupyter. {BY_HAND}")
    try:
        with urllib.request.urlopen(URL, timeout=30) as response:
            return bytes(response.read(MAX_BYTES))
    except (OSError, HTTPException) as error:
        raise OSError(f"SECOM could not be downloaded ({error}). {BY_HAND}") from None


def _from_folder(folder: Path) -> Dataset:
    for name in FILES:
        if not (folder / name).is_file():
            raise FileNotFoundError(
                f"MLBOOK_DATA is set, but {folder / name} is missing. {BY_HAND}"
            )
    return _parse([(folder / name).read_bytes() for name in FILES], str(folder))


def _from_archive(archive: bytes, source: str) -> Dataset:
    try:
        with zipfile.ZipFile(io.BytesIO(archive)) as files:
            contents = [files.open(name).read(MAX_BYTES) for name in FILES]
    except (zipfile.BadZipFile, zlib.error, KeyError) as error:
        raise ValueError(f"{source} is not the SECOM archive: {error}") from None
    return _parse(contents, source)


def _parse(contents: list[bytes], source: str) -> Dataset:
    try:
        readings, results = (content.decode("utf-8-sig").splitlines() for content in contents)
        if not (readings and results):
            raise ValueError("a file is empty")
        X = np.loadtxt(readings, ndmin=2)
        y = np.loadtxt(results, usecols=0, dtype=np.int64, ndmin=1)
        _check_values(X, y)
    except ValueError as error:
        raise ValueError(f"{source} does not hold SECOM as published: {error}") from None
    names = tuple(f"s{i:03}" for i in range(X.shape[1]))
    columns: dict[str, Array] = {**dict(zip(names, X.T.copy(), strict=True)), "result": y}
    return Dataset("secom", X, y, names, CREDITS["secom"], columns)


def _check_values(X: Array, y: Array) -> None:
    counts = (*X.shape, int(np.isnan(X).sum()), int(np.sum(y == 1)))
    if counts != COUNTS:
        raise ValueError(f"(rows, sensors, missing, fails) are {counts}, not {COUNTS}")
    if len(y) != len(X) or not np.isin(y, (-1, 1)).all():
        raise ValueError("each row must have one label, -1 or 1")
    if not abs(np.nansum(np.log1p(np.abs(X))) - LOG_SUM) < 0.01:
        raise ValueError("the readings have other values")

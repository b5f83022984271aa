import io
import sys
import zipfile

import numpy as np
import pytest
from sklearn import datasets as sklearn_datasets

import mlbook as m
from mlbook.datasets import CREDITS, load, secom
from mlbook.datasets.bundled import FOLDER
from tests.support.serving import serve


@pytest.mark.parametrize("name", ["iris", "wine", "breast_cancer", "digits"])
def test_tables_hold_what_scikit_learn_ships(name):
    data, theirs = load(name), getattr(sklearn_datasets, f"load_{name}")()
    np.testing.assert_array_equal(data.X, theirs.data, strict=True)
    np.testing.assert_array_equal(data[data.feature_names[1]], theirs.data[:, 1])
    assert len(set(zip(data.y, theirs.target, strict=True))) == len(theirs.target_names)


def test_penguins_keeps_its_missing_values():
    data = load("penguins")
    assert data.X.shape == (344, 4)
    assert np.isnan(data.X).sum(axis=0).tolist() == [2] * 4
    assert set(data["sex"]) == {"male", "female", ""}


def test_every_file_has_a_credit():
    assert {path.name.split(".")[0] for path in FOLDER.iterdir()} == set(CREDITS) - {"secom"}


def test_each_load_is_a_fresh_copy():
    load("camera").X[:] = 0
    assert load("camera").X.max() == 255


def test_a_wrong_name_lists_the_right_ones():
    with pytest.raises(ValueError, match="'iris'"):
        load("../iris")
    with pytest.raises(KeyError, match="'rating'"):
        load("hanley_mcneil_1982")["score"]


def test_the_secom_summary_comes_from_the_raw_file(outside):
    raw, summary = load("secom").X, load("secom_summary")
    X = np.where(np.isnan(raw), np.nanmean(raw, axis=0), raw)
    np.testing.assert_allclose(summary["column_variance"], X.var(axis=0, ddof=1), atol=1e-20)
    for column, standardize in [("raw_eigenvalue", False), ("standardized_eigenvalue", True)]:
        variances = m.PCA(standardize=standardize).fit(X).explained_variance_
        padded = np.pad(variances, (0, 590 - len(variances)))
        np.testing.assert_allclose(summary[column], padded, rtol=1e-6)


SMALL = {"secom.data": "1 NaN\r\n0 0\r\n", "secom_labels.data": '-1 "1/1 10:00"\n1 "1/1 11:00"\n'}


def archive(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, text in files.items():
            zipped.writestr(name, text)
    return buffer.getvalue()


@pytest.fixture
def published(tmp_path, monkeypatch):
    """The file that a loopback server gives as SECOM, which here is a table of two rows."""
    monkeypatch.delenv("MLBOOK_DATA", raising=False)
    monkeypatch.setenv("MLBOOK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(secom, "COUNTS", (2, 2, 1, 1))
    monkeypatch.setattr(secom, "LOG_SUM", np.log(2))
    with serve(tmp_path) as url:
        monkeypatch.setattr(secom, "URL", f"{url}secom.zip")
        yield tmp_path / "secom.zip"


def test_secom_is_downloaded_once(published):
    published.write_bytes(archive(SMALL))
    first = load("secom")
    published.unlink()
    for data in (first, load("secom")):
        np.testing.assert_array_equal(data.X, [[1, np.nan], [0, 0]])
        assert data.y.tolist() == [-1, 1]


def test_an_unwritable_cache_does_not_lose_the_download(published):
    published.write_bytes(archive(SMALL))
    published.with_name("cache").write_text("a file, where a folder should be")
    with pytest.warns(UserWarning, match="could not be cached"):
        assert load("secom").X.shape == (2, 2)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"<html>Sign in to this network</html>", "not the SECOM archive"),
        (archive(SMALL)[:-30], "not the SECOM archive"),
        (archive({"secom.data": "1"}), "secom_labels.data"),
        (archive(SMALL | {"secom.data": ""}), "empty"),
        (archive(SMALL | {"secom.data": "1 NaN\n"}), "rows, sensors"),
        (archive(SMALL | {"secom.data": "2 NaN\n0 0\n"}), "other values"),
        (archive(SMALL | {"secom_labels.data": "0\n1\n"}), "-1 or 1"),
    ],
    ids=range(7),
)
def test_a_wrong_download_is_refused_and_not_cached(published, content, cause):
    published.write_bytes(content)
    with pytest.raises(ValueError, match=cause):
        load("secom")
    published.write_bytes(archive(SMALL))
    assert load("secom").X.shape == (2, 2)


def test_without_the_data_the_message_says_what_to_do(published, monkeypatch):
    with pytest.raises(OSError, match=r"could not be downloaded.*MLBOOK_DATA.*secom_summary"):
        load("secom")
    with monkeypatch.context() as patch, pytest.raises(OSError, match="inside the page"):
        patch.setattr(sys, "platform", "emscripten")
        load("secom")
    monkeypatch.setenv("MLBOOK_DATA", str(published.parent))
    with pytest.raises(FileNotFoundError, match="MLBOOK_DATA is set"):
        load("secom")

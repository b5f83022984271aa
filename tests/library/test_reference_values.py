"""Values that others published or computed; each case in the JSON file names its source."""

import json
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import mlbook as m
from mlbook.datasets import load
from mlbook.datasets.bundled import FOLDER

CASES = json.loads(Path(__file__).with_name("reference_values.json").read_text())


def split(labels, scores):
    return scores[labels == 1], scores[labels == 0]


def hanley_mcneil(path):
    data = load("hanley_mcneil_1982")
    rows = data["abnormal"], data["rating"]
    return {
        "hm_auc": m.auc(*rows),
        "hm_u": m.mann_whitney(*split(*rows)).u,
        "hm_p_normal": m.mann_whitney(*split(*rows)).p_value,
        "hm_p_normal_no_continuity": m.normal_p_value(*split(*rows), continuity=False),
        "hm_delong_variance": m.delong(*rows).variance,
        "hm_delong_ci95": m.delong(*rows).interval,
    }


def mason_graham(path):
    table, results = pd.read_csv(path), {}
    for kind in ("no_ties", "with_ties"):
        rows = table.event, table[f"forecast_{kind}"]
        results |= {
            f"mg_{kind}_auc": m.auc(*rows),
            f"mg_{kind}_p_exact": m.mann_whitney(*split(*rows), alternative="greater").p_value,
            f"mg_{kind}_p_normal": m.normal_p_value(*split(*rows), alternative="greater"),
            f"mg_{kind}_delong_variance": m.delong(*rows).variance,
        }
    return results


def breast_cancer(path):
    data = load("breast_cancer")
    ill, radius, texture = data.y == "malignant", data["mean_radius"], data["mean_texture"]
    return {
        "bc_auc": [m.auc(ill, radius), m.auc(data.y, texture, positive="malignant")],
        "bc_auc_weighted": m.auc(ill, radius, weights=1 + np.arange(len(ill)) % 3),
        "bc_delong_variance": m.delong(ill, radius).variance,
        "bc_delong_paired": m.delong_test(ill, radius, texture),
    }


def restaurants(path):
    table, results = pd.read_csv(path), {}
    user, place = table.iloc[:, 0], table.rating.groupby(table.iloc[:, 1])
    for name, scores in {
        "subratings": table.food_rating + table.service_rating,
        "place_mean": (place.transform("sum") - table.rating) / (place.transform("size") - 1),
    }.items():
        rows = table.rating == 2, scores
        results |= {
            f"gauc_{name}_impression": m.grouped_auc(*rows, user),
            f"gauc_{name}_uniform": m.grouped_auc(*rows, user, weighting="uniform"),
            f"gauc_{name}_pooled": m.auc(*rows),
        }
    return results


def discriminants(name):
    data = load(name)
    lda = m.LDA().fit(data.X, data.y)
    return {
        f"lda_{name}_trace": lda.explained_variance_ratio_,
        f"lda_{name}_scaling": lda.scalings_.T,
        f"lda_{name}_eigenvalues": lda.eigenvalues_,
        f"lda_{name}_training_errors": np.sum(lda.predict(data.X) != data.y),
    }


def iris(path):
    X = load("iris").X
    pca, two = m.PCA().fit(X), m.PCA(2).fit(X)
    return discriminants("iris") | {
        "pca_iris_variance": pca.explained_variance_,
        "pca_iris_ratio": pca.explained_variance_ratio_,
        "pca_iris_components": pca.components_,
        "pca_iris_residual_k2": np.sum((X - two.inverse_transform(two.transform(X))) ** 2),
    }


def shares(name, standardize):
    X = load(name).X
    pca = m.PCA(4, standardize=standardize).fit(X[~np.isnan(X).any(axis=1)])
    return {f"pca_{name}_ratio": pca.explained_variance_ratio_}


def arrests(path):
    pca = m.PCA(standardize=True).fit(pd.read_csv(path).select_dtypes("number"))
    return {
        "pca_usarrests_sdev": np.sqrt(pca.explained_variance_),
        "pca_usarrests_components": pca.components_,
    }


def secom(path):
    data = load("secom")
    X = np.where(np.isnan(data.X), np.nanmean(data.X, axis=0), data.X)
    raw, scaled = m.PCA(20).fit(X), m.PCA(20, standardize=True).fit(X)
    kept = np.cumsum(raw.explained_variance_ratio_)
    constant = sum(m.sample_variance(column) == 0 for column in X.T)
    return {
        "secom_counts": [*X.shape, np.isnan(data.X).sum(), constant, np.sum(data.y == 1)],
        "secom_auc_s059": m.auc(data.y, X[:, data.feature_names.index("s059")]),
        "pca_secom_variance": raw.explained_variance_[:6],
        "pca_secom_cumulative_printed": 100 * kept[[0, 1, 2, 3, 4, 5, 6, 19]],
        "pca_secom_cumulative": kept[[0, 1, 2, 3, 4, 5, 19]],
        "pca_secom_scaled_cumulative": np.cumsum(scaled.explained_variance_ratio_)[[0, 5, 19]],
        "pca_secom_k": [m.PCA(share).fit(X).n_components_ for share in (0.9, 0.95, 0.99)],
        "pca_secom_scaled_k": [
            m.PCA(share, standardize=True).fit(X).n_components_ for share in (0.9, 0.95, 0.99)
        ],
    }


def camera(path):
    A = load("camera").X
    errors = [A - m.low_rank(A, k) for k in (1, 5, 10, 20, 50, 100)]
    return {
        "svd_camera_singular_values": np.linalg.svd(m.low_rank(A, 5), compute_uv=False)[:5],
        "svd_camera_frobenius_norm": np.linalg.norm(m.low_rank(A, 512)),
        "svd_camera_frobenius_error": [np.linalg.norm(error) for error in errors],
        "svd_camera_spectral_error": [np.linalg.norm(error, 2) for error in errors],
    }


def nist(path):
    table = pd.read_csv(path, converters={1: float})
    return {
        f"nist_{name.lower()}_sd": m.sample_variance(values) ** 0.5
        for name, values in table.iloc[:, 1].groupby(table.iloc[:, 0])
    }


def binomial(path):
    results = {
        "binom_sf_tail": m.binomial_cdf(9, 100, 0.5),
        "binom_logpmf_large_n": np.log(m.binomial_pmf(5e11, 1e12, 0.5)),
    }
    for k, n, p in [(3, 10, 0.5), (2, 20, 0.1), (300, 1000, 0.3)]:
        results[f"binom_pmf_{k}_{n}"] = m.binomial_pmf(k, n, p)
        results[f"binom_cdf_{k}_{n}"] = m.binomial_cdf(k, n, p)
    return results


COMPUTE = {
    "hanley_mcneil_1982.csv": hanley_mcneil,
    "mason_graham_2002.csv": mason_graham,
    "breast_cancer.csv": breast_cancer,
    "restaurant_ratings.csv": restaurants,
    "iris.csv": iris,
    "wine.csv": lambda path: shares("wine", True) | discriminants("wine"),
    "digits.csv": lambda path: shares("digits", False),
    "penguins.csv": lambda path: shares("penguins", True),
    "usarrests.csv": arrests,
    "secom/secom.data": secom,
    "camera.npy.gz": camera,
    "nist_strd_univariate.csv": nist,
    None: binomial,
}


@cache
def results_for(data, path):
    return COMPUTE[data](path)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_reference_value(case, request):
    name, data, expected = case["id"], case["data"], np.array(case["value"])
    shipped = data is None or (FOLDER / data).exists()
    results = results_for(data, None if shipped else request.getfixturevalue("outside") / data)
    result = np.array(results[name if name in results else name.removesuffix("_printed")])
    assert result.shape == expected.shape
    if result.ndim == 2:  # Directions are defined up to sign.
        result *= np.sign(np.sum(result * expected, axis=1, keepdims=True))
    tolerance = case["tolerance"]
    np.testing.assert_allclose(result, expected, rtol=tolerance["rel"], atol=tolerance["abs"])

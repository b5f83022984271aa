from decimal import Decimal
from statistics import variance

import numpy as np
import pytest

import mlbook as m


@pytest.mark.parametrize(
    "x",
    [
        [10000000.1, 10000000.2, 10000000.3],
        1e15 + np.arange(1000) / 8,
        np.int8([-128, 127, 127]),
        np.uint8([0, 255, 3]),
        np.float16([60000, -60000, 1]),
        np.float32(1e6) + np.arange(5000, dtype=np.float32) % 3,
        2**62 + np.arange(3),
        np.int64([-(2**63), 2**63 - 1]),
        [10**400, 10**400 + 2],
        [Decimal(10**20), Decimal(10**20 + 1)],
        [1.7e308] * 3,
        [0.1] * 7,
    ],
)
def test_variance_matches_exact_arithmetic(x):
    exact = float(variance(np.asarray(x).tolist()))
    assert m.sample_variance(x) == pytest.approx(exact, rel=1e-14, abs=0)


@pytest.mark.parametrize("ddof", [0, 1, 2])
def test_covariances_match_numpy(ddof):
    X = np.random.default_rng(ddof).normal(5, size=(20, 3))
    C = np.cov(X.T, ddof=ddof)
    np.testing.assert_allclose(m.covariance_matrix(X, ddof=ddof), C)
    assert m.covariance(X[:, 0], X[:, 1], ddof=ddof) == pytest.approx(C[0, 1])
    assert m.sample_variance(X[:, 0], ddof=ddof) == pytest.approx(C[0, 0])
    for unit in (1, 1e200, 1e-200):
        assert m.correlation(X[:, 0] * unit, X[:, 1]) == pytest.approx(np.corrcoef(X.T)[0, 1])


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: m.sample_variance([]), "empty"),
        (lambda: m.sample_variance([1]), "divisor"),
        (lambda: m.sample_variance([1, 2], ddof=-1), "ddof"),
        (lambda: m.sample_variance([1, np.nan]), "NaN"),
        (lambda: m.sample_variance([1, np.inf]), "infinite"),
        (lambda: m.sample_variance([[1, 2], [3, 4]]), "one-dimensional"),
        (lambda: m.covariance([1, 2], [1, 2, 3]), "lengths differ"),
        (lambda: m.correlation([0.1, 0.1, 0.1], [1, 2, 3]), "constant"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()

"""Least squares against scikit-learn, NIST and inputs that are known to go wrong."""

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose
from sklearn import linear_model
from sklearn.model_selection import cross_val_score

import mlbook as m
from mlbook.exercises.problems.linear_regression import standard_errors


def fit(X, y):
    return m.LinearRegression().fit(X, y)


def sample(n=40, p=3, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n, p)) * rng.uniform(0.2, 5, p) + rng.normal(size=p)
    return X, X @ rng.normal(size=p) + rng.normal(size=n)


@pytest.mark.parametrize(("n", "p"), [(2, 1), (30, 1), (50, 8), (6, 6), (5, 20), (400, 30)])
def test_it_agrees_with_scikit_learn(n, p):
    for seed in range(10):
        X, y = sample(n, p, seed)
        ours, theirs = fit(X, y), linear_model.LinearRegression().fit(X, y)
        assert_allclose(ours.coef_, theirs.coef_, atol=1e-9)
        assert ours.intercept_ == pytest.approx(theirs.intercept_)
        assert ours.score(X + 1, y) == pytest.approx(theirs.score(X + 1, y))


def test_cross_validation_scores_it_as_a_regressor():
    X, y = sample()
    theirs = cross_val_score(linear_model.LinearRegression(), X, y)
    assert_allclose(cross_val_score(m.LinearRegression(), X, y), theirs)


def test_longley_has_the_certified_values(outside):
    data, certified = (pd.read_csv(outside / f"longley{end}.csv") for end in ("", "_certified"))
    X, y = data[certified.term[1:]].to_numpy(), data.employment.to_numpy()
    model = fit(X, y)
    assert_allclose([model.intercept_, *model.coef_], certified.estimate, rtol=1e-11)
    assert_allclose(standard_errors(X, y), certified.standard_error, rtol=1e-9)


@pytest.mark.parametrize(("dtype", "rtol"), [(np.float64, 1e-10), (np.float32, 1e-4)])
def test_dependent_columns_get_the_least_norm(dtype, rtol):
    x = np.array([0.1, 0.2, 0.4, 0.7])
    assert_allclose(fit(np.c_[x, x + 100].astype(dtype), [1, 3, 2, 5]).coef_, 115 / 42, rtol=rtol)


def test_a_column_in_tiny_units_counts():
    assert_allclose(fit([[1, 0], [-1, 0], [0, 1e-8], [0, -1e-8]], [1, -1, 1, -1]).coef_, [1, 1e8])


@pytest.mark.parametrize("unit", [1e-100, 1e-12, 1, 1e12, 1e100])
def test_any_units_beside_dependent_and_constant_columns(unit):
    X, y = sample()
    a, b, c = fit(X, y).coef_
    wider = np.c_[X * [1, unit, 1], 2 * X[:, 0], np.full(len(X), 0.1 * unit)]
    assert_allclose(fit(wider, y).coef_, [a / 5, b / unit, c, 2 * a / 5, 0])


def test_data_far_from_zero():
    X, y = (np.round(8 * part) for part in sample())
    assert_allclose(fit(X + 1e12, y + 1e12).coef_, fit(X, y).coef_, rtol=1e-10)


def test_rounding_in_a_converted_column_is_not_fitted():
    wine = m.datasets.load("wine").X
    X, y = np.c_[wine[:, :-1], wine[:, 0] / 2.54], wine[:, -1]
    expected = fit(X[:, :-1], y).score(X[:, :-1], y)
    assert fit(X.round(6), y).score(X.round(3), y) == pytest.approx(expected, abs=1e-3)


def test_when_nothing_varies_it_predicts_the_mean():
    assert fit(np.full((3, 2), 7), [1, 2, 6]).predict([[0, 9]]).tolist() == [3]


def test_containers_and_narrow_types():
    X, y = np.int8([[100, -3], [-120, 7], [90, 1], [5, 5]]), np.uint8([250, 3, 200, 90])
    expected = linear_model.LinearRegression().fit(X * 1.0, y * 1.0).coef_
    for given in [(X, y), (X.tolist(), y[:, None]), (pd.DataFrame(X), pl.Series(y))]:
        assert_allclose(fit(*given).coef_, expected)


@pytest.mark.parametrize(
    ("y", "cause"),
    [
        (None, "missing"),
        ([1, 2], "lengths differ"),
        ([1, np.nan, 2], "missing"),
        ([1, np.inf, 2], "infinite"),
        (["a", "b", "c"], "real numbers"),
        (np.eye(3), "one-dimensional"),
    ],
)
def test_a_bad_target_is_refused(y, cause):
    with pytest.raises(ValueError, match=cause):
        fit([[1], [2], [4]], y)


def test_a_constant_target_has_no_score():
    with pytest.raises(ValueError, match="undefined"):
        fit([[1], [2]], [1, 2]).score([[1], [2]], [3, 3])

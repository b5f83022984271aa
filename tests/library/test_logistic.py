"""Logistic regression, against scikit-learn and on its hard cases."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import linprog
from sklearn import linear_model

from mlbook import LogisticRegression, datasets

X5, Y5 = [[0], [0], [0], [1], [1]], [0, 0, 1, 1, 1]


def noisy(seed, K=2):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(150, 3))
    return X, (X @ rng.normal(size=(3, K)) / 2 + rng.gumbel(size=(150, K))).argmax(axis=1)


def reference(X, y, C=1.0):
    return linear_model.LogisticRegression(C=C, solver="newton-cholesky", tol=1e-12).fit(X, y)


@pytest.mark.parametrize("K", [2, 4])
@pytest.mark.parametrize("C", [0.01, 1, 1e4])
def test_it_agrees_with_scikit_learn(K, C):
    for seed in range(4):
        X, y = noisy(seed, K)
        ours, theirs = LogisticRegression(C).fit(X, y), reference(X, y, C)
        assert_allclose(ours.coef_, theirs.coef_, atol=1e-7)
        assert_allclose(ours.intercept_, theirs.intercept_, atol=1e-7)
        assert_allclose(ours.predict_proba(X), theirs.predict_proba(X), atol=1e-7)


@pytest.mark.parametrize("name", ["breast_cancer", "wine"])
def test_real_data_needs_no_scaling(name):
    data = datasets.load(name)
    ours = LogisticRegression().fit(data.X, data.y)
    assert_allclose(ours.coef_, reference(data.X, data.y).coef_, atol=1e-6)


def test_a_penalty_gives_an_optimum_where_there_was_none():
    model = LogisticRegression().fit(X5, Y5)
    assert_allclose([model.intercept_[0], model.coef_[0, 0]], [0.166020, 0.624230], atol=1e-6)
    iris = datasets.load("iris")
    for X, y in [(X5, Y5), ([[0], [1]], [0, 1]), (iris.X, iris.y)]:
        with pytest.raises(ValueError, match="no optimum exists"):
            LogisticRegression(np.inf).fit(X, y)


def test_it_refuses_just_the_data_that_a_linear_program_separates():
    rng, outcomes = np.random.default_rng(0), set()
    for _ in range(100):
        X, y = rng.integers(0, 4, (9, 2)), np.r_[0, 1, rng.integers(0, 2, 7)]
        M = (2 * y - 1)[:, None] * np.column_stack([X, np.ones(9)])
        separable = linprog(-M.sum(axis=0), -M, np.zeros(9), bounds=(-1, 1)).fun < -1e-7
        outcomes.add(separable)
        if separable:
            with pytest.raises(ValueError, match="no optimum exists"):
                LogisticRegression(np.inf).fit(X, y)
        else:
            p = LogisticRegression(np.inf).fit(X, y).predict_proba(X)[:, 1]
            assert_allclose((p - y) @ X, 0, atol=1e-8)
    assert outcomes == {True, False}


def test_it_says_when_it_has_not_converged():
    with pytest.warns(RuntimeWarning, match="not converged"):
        LogisticRegression(1e200).fit([[0], [1]], [0, 1])


def test_a_stalled_fit_is_not_called_separation():
    with pytest.warns(RuntimeWarning, match="not converged"):
        LogisticRegression(np.inf).fit(np.c_[[1, 2, 3, 4, 5, 6, 1e37]], [0, 0, 1, 0, 1, 1, 1])


@pytest.mark.parametrize("K", [2, 3])
def test_offsets_units_and_idle_columns_change_no_prediction(K):
    X, y = noisy(0, K)
    expected = LogisticRegression(np.inf).fit(X, y).predict_proba(X)
    idle = np.column_stack([X, np.full(len(X), 0.1), 2 * X[:, 0]])
    for changed in (X + 1e9, X * [1e-12, 1, 1e12], idle, X.astype(np.float32)):
        model = LogisticRegression(np.inf).fit(changed, y)
        assert_allclose(model.predict_proba(changed), expected, atol=1e-5)


@pytest.mark.parametrize("C", [1, np.inf])
@pytest.mark.parametrize("far", [[1e9], [1e12], [1e18], [999_999_999] * 9, 1e9 + np.arange(9)])
def test_a_far_outlier_on_its_own_side_changes_nothing(C, far):
    X, y = np.c_[[1, 2, 3, 4, 5, 6, *far]], [0, 0, 1, 0, 1, 1] + [1] * len(far)
    assert_allclose(
        LogisticRegression(C).fit(X, y).coef_, LogisticRegression(C).fit(X[:6], y[:6]).coef_
    )


def test_huge_logits_do_not_overflow_and_tiny_probabilities_keep_their_digits():
    model = LogisticRegression().fit(X5, Y5)
    assert model.predict_proba([[-1e17], [1e17]]).tolist() == [[1, 0], [0, 1]]
    assert_allclose(model.predict_proba([[500]])[:, 0], np.exp(-model.decision_function([[500]])))


@pytest.mark.parametrize("C", [0, -1, np.nan, "1", None])
def test_a_bad_C_is_refused(C):
    with pytest.raises(ValueError, match="C must be above 0"):
        LogisticRegression(C).fit(X5, Y5)


def test_a_hessian_that_is_too_large_is_refused():
    with pytest.raises(ValueError, match="3,001 weights are too many"):
        LogisticRegression().fit(np.eye(2, 3000), [0, 1])

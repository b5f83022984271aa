"""LDA and Fisher's criterion: the book's theorems, scikit-learn, and singular scatter."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import linalg, sparse
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import StratifiedShuffleSplit

import mlbook as m


@pytest.fixture(params=range(6))
def rng(request):
    return np.random.default_rng(request.param)


def sample(rng, n, p, K):
    """Classes of unequal sizes with one correlated covariance."""
    y = rng.permutation(np.append(np.arange(2 * K) % K, rng.integers(K, size=n - 2 * K)))
    return rng.normal(size=(n, p)) @ rng.normal(size=(p, p)) + rng.normal(size=(K, p))[y], y


def assert_same_up_to_sign(A, B, tolerance=1e-7):
    assert A.shape == B.shape
    assert_allclose(A * np.sign(np.sum(A * B, axis=0)), B, atol=tolerance * np.abs(B).max())


@pytest.mark.parametrize(("n", "p", "K"), [(200, 6, 2), (300, 9, 4), (120, 2, 5), (40, 1, 3)])
def test_matches_scikit_learn(rng, n, p, K):
    X, y = sample(rng, n, p, K)
    ours, theirs = m.LDA().fit(X, y), LinearDiscriminantAnalysis(solver="eigen").fit(X, y)
    assert_allclose(ours.explained_variance_ratio_, theirs.explained_variance_ratio_, atol=1e-9)
    # Its pooled covariance divides by n, and ours by n − K.
    expected = theirs.scalings_[:, : min(K - 1, p)] * np.sqrt((n - K) / n)
    assert_same_up_to_sign(ours.scalings_, expected)
    log_prior = np.log(ours.priors_)
    odds = np.exp((theirs.predict_log_proba(X) - log_prior) * (n - K) / n + log_prior)
    assert_allclose(ours.predict_proba(X), odds / odds.sum(axis=1, keepdims=True), atol=1e-7)
    assert np.array_equal(m.LDA(1).fit(X, y).predict(X), ours.predict(X))


@pytest.mark.parametrize(
    ("n", "p", "shrinkage"), [(90, 5, 0), (90, 5, 0.3), (90, 5, 1), (20, 50, 0.1), (20, 50, 1)]
)
def test_solves_the_generalised_eigenproblem(rng, n, p, shrinkage):
    X, y = sample(rng, n, p, K=4)
    within, between = m.scatter_matrices(X, y)
    assert_allclose(within + between, (n - 1) * m.covariance_matrix(X), atol=1e-9)
    assert np.linalg.matrix_rank(between) == 3
    within = (1 - shrinkage) * within + shrinkage * np.diag(np.diag(within))
    values, vectors = linalg.eigh(between, within)
    lda = m.LDA(shrinkage=shrinkage).fit(X, y)
    assert_allclose(lda.eigenvalues_, values[:-4:-1])
    assert_same_up_to_sign(lda.scalings_, vectors[:, :-4:-1] * np.sqrt(n - 4))


@pytest.mark.parametrize(("n", "p"), [(150, 6), (20, 50)])
@pytest.mark.parametrize("shrinkage", [None, 0, 0.1])
def test_unmoved_by_the_units_and_origin_of_a_feature(rng, n, p, shrinkage):
    X, y = sample(rng, n, p, K=3)
    moved = (X + 1e4 * rng.normal(size=p)) * 10.0 ** rng.integers(-40, 40, p)
    lda = m.LDA(shrinkage=shrinkage)
    assert_same_up_to_sign(lda.fit_transform(moved, y), lda.fit_transform(X, y))


def test_redundant_features_change_nothing(rng):
    X, y = sample(rng, 150, 4, K=3)
    padded = np.column_stack([X, X[:, 0], X @ [1, 2, 3, 4], X[:, 1] + 1e6, np.full(150, 0.1)])
    assert_same_up_to_sign(m.LDA().fit_transform(padded, y), m.LDA().fit_transform(X, y))


def test_fishers_direction_maximises_his_criterion(rng):
    X, y = sample(rng, 80, 4, K=2)
    w = m.fisher_direction(X, y)
    assert m.fisher_criterion(
        w + 0.01 * rng.normal(size=(200, 4)), X, y
    ).max() < m.fisher_criterion(w, X, y)
    scaling = m.LDA().fit(X, y).scalings_
    assert_same_up_to_sign(scaling / np.linalg.norm(scaling), w[:, None])


@pytest.mark.parametrize("mix", [np.eye(2), [[1e-9, 0], [0, 1e9]], [[0.6, 0.8], [-0.8, 0.6]]])
@pytest.mark.parametrize("shrinkage", [None, 0.01])
def test_a_direction_with_no_variance_within_classes_separates(mix, shrinkage):
    X = np.array([(0, 1), (0, 2), (0, 3), (1, 1), (1, 2), (1, 3.5)]) @ mix
    y = [0, 0, 0, 1, 1, 1]
    assert m.LDA(shrinkage=shrinkage).fit(X, y).score(X, y) == 1


def test_one_perfect_feature_leaves_the_others_their_say(rng):
    y = np.arange(90) % 3
    X = np.column_stack([y == 0, 12 * (y == 2) + rng.normal(size=90)])
    assert m.LDA().fit(X, y).score(X, y) == 1
    assert m.LDA().fit(np.eye(3)[y], y).score(np.eye(3)[y], y) == 1


def test_singular_scatter(rng):
    X, y = sample(rng, 30, 200, K=3)
    assert m.LDA(shrinkage=0).fit(X, y).score(X, y) == 1
    X, y = sample(rng, 60, 3, K=2)
    X[0], y[0] = 100, 2
    assert m.LDA().fit(X, y).predict(X[:1]) == [2]


def test_digits():
    data = m.datasets.load("digits")
    ours, theirs = m.LDA().fit(data.X, data.y), LinearDiscriminantAnalysis().fit(data.X, data.y)
    assert_allclose(ours.explained_variance_ratio_, theirs.explained_variance_ratio_)
    assert np.array_equal(ours.predict(data.X), theirs.predict(data.X))


def held_out(lda, name, rows):
    """The mean accuracy over 12 splits, and the least sure prediction of the surest fit."""
    data, scores, doubts = m.datasets.load(name), [], []
    for train, test in StratifiedShuffleSplit(12, train_size=rows, random_state=0).split(
        data.X, data.y
    ):
        lda.fit(data.X[train], data.y[train])
        scores.append(lda.score(data.X[test], data.y[test]))
        doubts.append(lda.predict_proba(data.X[test]).max(axis=1).min())
    return np.mean(scores), max(doubts)


@pytest.mark.parametrize(("name", "rows"), [("wine", 6), ("wine", 15), ("digits", 60)])
def test_the_default_is_safe_on_few_rows(name, rows):
    accuracy, least_sure = held_out(m.LDA(), name, rows)
    assert accuracy > max(0.7, held_out(LinearDiscriminantAnalysis(), name, rows)[0])
    assert least_sure < 0.9


def test_shrinkage_does_not_wreck_unscaled_data():
    assert held_out(m.LDA(shrinkage=0.1), "wine", 50)[0] > 0.96


def test_the_default_shrinks_below_two_degrees_of_freedom_a_feature(rng):
    X, y = sample(rng, 23, 10, K=3)
    assert m.LDA().fit(X, y).shrinkage_ == 0
    X, y = sample(rng, 22, 10, K=3)
    lda = m.LDA().fit(X, y)
    assert lda.shrinkage_ > 0
    assert_allclose(lda.scalings_, m.LDA(shrinkage=lda.shrinkage_).fit(X, y).scalings_)


@pytest.mark.parametrize("shrinkage", [None, 0])
@pytest.mark.parametrize("dtype", [np.float64, np.float32])
@pytest.mark.parametrize("decimals", [4, 5, 6, 9, 15])
def test_rounding_in_the_data_is_no_direction(decimals, dtype, shrinkage):
    wine = m.datasets.load("wine")
    X = np.c_[wine.X, wine.X[:, 0] / 2.54]
    lda = m.LDA(shrinkage=shrinkage).fit(X.round(decimals).astype(dtype), wine.y)
    assert lda.score(X.round(3).astype(dtype), wine.y) == 1


def test_the_decision_function_is_the_log_of_the_posterior(rng):
    X, y = sample(rng, 90, 2, K=3)
    lda = m.LDA().fit(X, y)
    assert_allclose(np.exp(lda.decision_function(X)), lda.predict_proba(X))
    first, second = lda.fit(X, y == 1).predict_proba(X).T
    assert_allclose(np.exp(lda.decision_function(X)), second / first)


X4, Y4 = [[0, 1], [1, 3], [4, 1], [6, 2]], [0, 0, 1, 1]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: m.LDA().fit(X4, [0] * 4), "only one class"),
        (lambda: m.LDA().fit(X4, range(4)), "every class has one row"),
        (lambda: m.LDA().fit(X4, [0, 1]), "lengths differ"),
        (lambda: m.LDA().fit(X4, [0, 1, 1, np.nan]), "missing"),
        (lambda: m.LDA().fit([[-1], [1], [-2], [2]], Y4), "means are equal"),
        (lambda: m.LDA().fit(np.ones((4, 2)), Y4), "means are equal"),
        (lambda: m.LDA(2).fit(X4, Y4), "at most 1"),
        (lambda: m.LDA(shrinkage=2).fit(X4, Y4), "from 0 to 1"),
        (lambda: m.LDA(shrinkage="auto").fit(X4, Y4), "from 0 to 1"),
        (lambda: m.LDA().fit(X4, [0.5, 0.5, 1.7, 1.7]), "continuous"),
        (lambda: m.LDA().fit_transform(X4), "y is missing"),
        (lambda: m.LDA().fit(X4, Y4).score(X4, list("0011")), "another kind"),
        (lambda: m.LDA().fit(X4, list("0011")).score(X4, Y4), "another kind"),
        (lambda: m.LDA().fit(X4, Y4).score(X4, [0.1, 0.2, 0.8, 0.9]), "another kind"),
        (lambda: m.LDA().fit(sparse.csr_array(X4), Y4), "sparse"),
        (lambda: m.PCA().fit(X4).transform(sparse.csr_matrix(X4)), "sparse"),
        (lambda: m.LDA().predict(X4), "not fitted"),
        (lambda: m.fisher_direction(np.eye(4), Y4), "singular"),
        (lambda: m.fisher_direction(X4, [0, 1, 2, 2]), "not two"),
        (lambda: m.fisher_criterion([0, 0], X4, Y4), "no direction"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()

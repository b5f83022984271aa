"""PCA and the SVD: the book's theorems, scikit-learn, and the inputs that trip others."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn import decomposition

import mlbook as m
from mlbook.reduction.axes import iterated_axes

ROUTES = [m.axes_by_covariance, m.axes_by_gram, m.axes_by_svd]
# Rows, columns, rank, and the ratio of the largest singular value to the smallest.
SHAPES = {
    "tall": (300, 8, 8, 10),
    "several blocks": (9000, 40, 40, 10),
    "wide": (12, 90, 11, 10),
    "square": (20, 20, 19, 10),
    "tall, low rank": (100, 12, 4, 10),
    "wide, low rank": (15, 60, 4, 10),
    "tall, ill-conditioned": (200, 10, 10, 1e7),
    "tall, ill-conditioned, low rank": (60, 30, 20, 1e7),
    "wide, ill-conditioned, low rank": (30, 60, 20, 1e7),
    "wide, ill-conditioned": (11, 70, 10, 1e7),
}


@pytest.fixture(params=range(4))
def rng(request):
    return np.random.default_rng(request.param)


@pytest.fixture(params=SHAPES.values(), ids=SHAPES)
def known(request, rng):
    """Data built from its answer: X, and the variances along its axes."""
    n, p, rank, condition = request.param
    U = np.linalg.qr(m.centre(rng.normal(size=(n, rank)))).Q
    V = np.linalg.qr(rng.normal(size=(p, rank))).Q
    deviations = np.geomspace(1, 1 / condition, rank)
    return (U * deviations * np.sqrt(n - 1)) @ V.T + rng.normal(size=p), deviations**2


def test_every_variance_is_found_and_no_other(known):
    X, variances = known
    pca = m.PCA().fit(X)
    assert_allclose(pca.explained_variance_, variances, rtol=1e-7)
    assert_allclose(pca.components_ @ pca.components_.T, np.eye(len(variances)), atol=1e-9)
    assert_allclose(pca.inverse_transform(pca.transform(X)), X, atol=1e-10)


@pytest.mark.parametrize("whiten", [False, True])
def test_matches_scikit_learn(known, whiten):
    X, _ = known
    ours = m.PCA(3, whiten=whiten).fit(X)
    theirs = decomposition.PCA(3, whiten=whiten, svd_solver="full").fit(X)
    for name in ("mean_", "components_", "explained_variance_", "explained_variance_ratio_"):
        assert_allclose(getattr(ours, name), getattr(theirs, name), atol=1e-10)
    Z = ours.transform(X)
    assert_allclose(Z, theirs.transform(X), atol=1e-9)
    assert_allclose(ours.inverse_transform(Z), theirs.inverse_transform(Z), atol=1e-9)


def test_the_three_routes_agree(known):
    X, _ = known
    pca = m.PCA(3).fit(X[:200])
    for route in ROUTES:
        variances, directions = route(X[:200])
        assert_allclose(variances[:3], pca.explained_variance_)
        assert_allclose(directions[:3], pca.components_, atol=1e-9)


def test_the_three_views_agree(known, rng):
    """Most variance, least distance, and uncorrelated scores."""
    X, variances = known
    pca = m.PCA(2).fit(X)
    Z = pca.transform(X)
    assert_allclose(m.covariance_matrix(Z), np.diag(variances[:2]), atol=1e-12)
    error = np.sum((X - pca.inverse_transform(Z)) ** 2)
    assert error / (len(X) - 1) == pytest.approx(variances[2:].sum())
    centred = m.centre(X)
    for step in (1e-3, 0.1, 10):
        W = np.linalg.qr(pca.components_.T + step * rng.normal(size=(X.shape[1], 2))).Q
        assert np.trace(m.covariance_matrix(X @ W)) < variances[:2].sum()
        assert np.sum((centred - centred @ W @ W.T) ** 2) > error


def test_eckart_young(known, rng):
    A, k = known[0][:200], 3
    best, sigma = m.low_rank(A, k), np.linalg.svd(A, compute_uv=False)
    assert np.linalg.matrix_rank(best) == k
    assert np.linalg.norm(A - best, 2) == pytest.approx(sigma[k])
    assert np.linalg.norm(A - best) == pytest.approx(np.linalg.norm(sigma[k:]))
    for step in (1e-3, 1):
        Q = np.linalg.svd(best + step * rng.normal(size=A.shape), full_matrices=False).U[:, :k]
        assert np.linalg.norm(A - Q @ Q.T @ A) > np.linalg.norm(A - best)


def test_standardizing_forgets_units(known, rng):
    X, variances = known
    rescaled = X * 10.0 ** rng.integers(-60, 60, X.shape[1])
    pca = m.PCA(standardize=True).fit(rescaled)
    expected = np.linalg.eigvalsh(np.corrcoef(X.T))[::-1][: len(variances)]
    assert_allclose(pca.explained_variance_, expected, atol=1e-11)
    assert_allclose(pca.inverse_transform(pca.transform(rescaled)), rescaled, rtol=1e-6)


def test_badly_scaled_columns_keep_their_small_variances(rng):
    X = rng.normal(size=(500, 6)) * np.geomspace(1e5, 1e-5, 6)
    expected = decomposition.PCA(svd_solver="full").fit(X).explained_variance_
    assert_allclose(m.PCA().fit(X).explained_variance_, expected, rtol=1e-9)


def with_deviations(shape, deviations):
    """A centred table with these deviations along its axes, and the axes, one a column."""
    (n, p), rng = shape, np.random.default_rng(0)
    U = np.linalg.qr(m.centre(rng.normal(size=(n, len(deviations))))).Q
    V = np.linalg.qr(rng.normal(size=(p, len(deviations)))).Q
    return (U * deviations * np.sqrt(n - 1)) @ V.T, V


# The five largest deviations.
LEADING = {
    "distinct": [9, 7, 5, 3, 2],
    "steep": [1e3, 100, 10, 5, 2],
    "close": [9, 8.9999, 8.9998, 8.9997, 2],
    "all equal": [9, 9, 9, 9, 9],
    "nearly a triple": [9, 9 - 1e-11, 9 - 2e-11, 3, 2],
    "very steep": [1e6, 100, 10, 5, 2],
    "flat": [1.004, 1.003, 1.002, 1.001, 1],
}


@pytest.mark.parametrize("shape", [(480, 410), (410, 480)])
@pytest.mark.parametrize("kind", LEADING)
def test_a_few_components_of_a_large_table(shape, kind):
    deviations = np.append(LEADING[kind], np.linspace(0.99, 0, 300))
    X, V = with_deviations(shape, deviations)
    X += 200 * X.std(axis=0)
    pca = m.PCA(5).fit(X)
    assert_allclose(pca.explained_variance_, deviations[:5] ** 2, rtol=1e-9)
    assert_allclose(pca.components_.T @ pca.components_, V[:, :5] @ V[:, :5].T, atol=1e-9)


def test_iteration_finds_every_copy_of_a_repeated_variance():
    X, V = with_deviations((90, 80), np.append([9, 9, 9], np.linspace(1, 0, 60)))
    variances, directions = iterated_axes(X, 3, width=4)
    assert_allclose(variances, 81)
    assert_allclose(directions.T @ directions, V[:, :3] @ V[:, :3].T, atol=1e-9)


@pytest.mark.parametrize("unit", [1e-140, 1, 1e140])
@pytest.mark.parametrize("standardize", [False, True])
def test_a_few_components_are_the_first_of_all(unit, standardize):
    X, _ = with_deviations((400, 380), 1 / np.arange(1, 300))
    X[:, 7] = 0.1
    few, every = (m.PCA(d, standardize=standardize).fit(X * unit) for d in (4, None))
    assert_allclose(few.explained_variance_, every.explained_variance_[:4], rtol=1e-12)
    assert_allclose(few.components_, every.components_[:4], atol=1e-9)


@pytest.mark.parametrize("order", ["C", "F"])
@pytest.mark.parametrize("offset", [0, 0.3, 1e6])
def test_a_long_table_keeps_its_digits_near_zero_and_far_from_it(offset, order):
    deviations = np.geomspace(10, 0.01, 30)
    X = np.asarray(with_deviations((20_000, 30), deviations)[0] + offset, order=order)
    pca = m.PCA().fit(X)
    assert_allclose(pca.explained_variance_, deviations**2, rtol=1e-9)
    assert_allclose(pca.mean_, offset, rtol=1e-14, atol=1e-13)


@pytest.mark.parametrize("shape", [(4000, 40), (190, 150), (150, 155), (40, 4000)])
@pytest.mark.parametrize("order", ["C", "F"])
def test_a_large_mean_blurs_no_small_variance(shape, order):
    deviations = np.geomspace(1, 8e-4, 30)
    X, V = with_deviations(shape, deviations)
    X = np.asarray(X + 6 * X.std(axis=0), order=order)
    X.flags.writeable = False
    pca = m.PCA(30).fit(X)
    assert_allclose(pca.explained_variance_, deviations**2, rtol=1e-9)
    assert_allclose(np.abs(pca.components_ @ V), np.eye(30), atol=1e-8)
    with pytest.raises(ValueError, match="rank 30"):
        m.PCA(31).fit(X)


@pytest.mark.parametrize("order", ["C", "F"])
@pytest.mark.parametrize("n", [200, 20_000])
def test_rounded_measurements_keep_their_small_variance(n, order):
    celsius = np.random.default_rng(0).normal(15, 20, n).round()
    X = np.asarray(np.c_[celsius + 273.15, (celsius * 1.8 + 32).round()], order=order)
    assert_allclose(m.PCA().fit(X).explained_variance_, m.axes_by_svd(X).variances, rtol=1e-8)


@pytest.mark.parametrize("order", ["C", "F"])
@pytest.mark.parametrize("p", [8, 16])
def test_a_faint_axis_along_the_mean_keeps_its_digits(p, order, rng):
    steps = rng.integers(-1, 2, size=(30_000, p // 2))
    rare = rng.random((30_000, p)) < 0.01
    X = np.asarray(1.3 + 0.1 * np.c_[steps, -steps] + 0.005 * rare, order=order)
    expected = m.axes_by_svd(X).variances
    assert_allclose(m.PCA().fit(X).explained_variance_, expected, rtol=1e-9)


def test_a_large_table_in_which_few_columns_vary(rng):
    X = np.zeros((500, 450))
    X[:, :3] = rng.integers(0, 3, (500, 3))
    X.flags.writeable = False
    expected = m.PCA().fit(X[:, :3])
    assert_allclose(m.PCA().fit(X).explained_variance_, expected.explained_variance_, rtol=1e-12)
    assert_allclose(m.PCA(2).fit(X).components_[:, :3], expected.components_[:2], atol=1e-10)


@pytest.mark.parametrize("shape", [(3000, 40), (300, 200), (200, 300)])
@pytest.mark.parametrize("stored", [np.int16, np.float32, "strided"])
def test_a_large_table_gives_the_same_scores_however_it_is_stored(shape, stored, rng):
    X = rng.integers(0, 9, shape) * np.arange(1.0, shape[1] + 1)
    given = np.repeat(X, 2, axis=1)[:, ::2] if stored == "strided" else X.astype(stored)
    scores = m.PCA(3, whiten=True).fit_transform(given)
    expected = m.centre(X) @ m.axes_by_svd(X).directions[:3].T
    assert_allclose(scores, expected / expected.std(axis=0, ddof=1), atol=1e-7)


@pytest.mark.parametrize("shape", [(3000, 40), (30, 20), (20, 30)])
@pytest.mark.parametrize("row", [0, 13, -1])
@pytest.mark.parametrize(
    ("value", "cause"), [(np.nan, "NaN"), (np.inf, "infinite"), (-1e160, "too large to square")]
)
@pytest.mark.filterwarnings("error")
def test_one_bad_value_is_named_wherever_it_is(shape, row, value, cause):
    X = np.random.default_rng(0).normal(size=shape)
    X[row, 5] = value
    with pytest.raises(ValueError, match=cause):
        m.PCA(2).fit(X)


@pytest.mark.parametrize("p", [600, 500])
def test_a_large_table_of_low_rank(p, rng):
    X = rng.normal(size=(550, 3)) @ rng.normal(size=(3, p))
    assert m.PCA(3).fit(X).explained_variance_ratio_.sum() == pytest.approx(1)
    with pytest.raises(ValueError, match="rank 3"):
        m.PCA(4).fit(X)


def test_a_share_keeps_the_fewest_that_reach_it(known):
    X, variances = known
    kept = np.cumsum(variances) / variances.sum()
    counts = [m.PCA(share).fit(X).n_components_ for share in (1e-9, kept[1], kept[1] + 1e-9, 1.0)]
    assert counts == [1, 2, 3, len(variances)]


@pytest.mark.parametrize("offset", [0, 1e9, -1e14])
@pytest.mark.parametrize("padding", [0, 50])
def test_data_far_from_zero(offset, padding):
    X = np.pad([(1, 0), (-1, 0), (0, 2), (0, -2)] * 10, [(0, 0), (0, padding)]) + offset
    assert_allclose(m.PCA().fit(X).explained_variance_, [80 / 39, 20 / 39], rtol=1e-12)
    for route in ROUTES:
        assert_allclose(route(X).variances[:2], [80 / 39, 20 / 39], rtol=1e-12)


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize(
    "X",
    [
        [(1, 0, 2, 5), (0, 3, 1, 1), (4, 1, 0, 2)],
        [(a, b, a + b) for a, b in np.random.default_rng(0).random((30, 2))],
        [(a, b, a + 1e9) for a, b in np.random.default_rng(0).random((30, 2))],
        np.random.default_rng(0).random((5, 2)) @ np.random.default_rng(1).random((2, 900)) + 1e6,
    ],
)
def test_rank_below_what_is_asked(X, standardize):
    Z = m.PCA(whiten=True, standardize=standardize).fit_transform(X)
    assert_allclose(m.covariance_matrix(Z), np.eye(2), atol=1e-6)
    with pytest.raises(ValueError, match="rank 2"):
        m.PCA(3, whiten=True, standardize=standardize).fit(X)


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize(
    "stored",
    [
        lambda X: X.round(6),
        lambda X: X.astype(np.float32),
        lambda X: X.round(6).astype(np.float32),
        lambda X: (X + 1000).astype(np.float32).astype(float),
        lambda X: np.char.mod("%.7g", X).astype(float),
    ],
)
def test_rank_is_judged_at_the_precision_of_the_data(stored, standardize):
    wine = m.datasets.load("wine").X
    X = stored(np.c_[wine, wine[:, 0] / 2.54])
    assert m.PCA(standardize=standardize).fit(X).n_components_ == 13
    with pytest.raises(ValueError, match="rank 13"):
        m.PCA(14, standardize=standardize).fit(X)


@pytest.mark.parametrize(
    "X",
    [
        [(1, 1), (-1, -1), (1e-9, -1e-9), (-1e-9, 1e-9)],
        [(1, 0), (-1, 0), (0, 1e-8), (0, -1e-8)],
        [(t, t + (t == 0)) for t in range(0, 10**7, 99_991)],
        [(t / 10, t / 10 + 0.1 * (t == 0)) for t in range(90)],
        np.float32([(1, 0), (-1, 0), (0, 2), (0, -2)] * 10) + np.float32(1e7),
    ],
)
def test_a_small_variance_in_exact_values_is_not_taken_for_rounding(X):
    assert m.PCA().fit(X).n_components_ == 2


def test_signs_settle_equal_magnitudes(rng):
    X = rng.permutation([(1, -1), (-1, 1), (2, -2), (-2, 2)]) * rng.normal()
    for directions in [m.PCA().fit(X).components_, *(route(X).directions for route in ROUTES)]:
        assert_allclose(directions[0], [0.5**0.5, -(0.5**0.5)])


@pytest.mark.parametrize("constant", [[7] * 6, [0.1] * 6, [1e20] * 6, [0.3, 0.1 + 0.2] * 3])
@pytest.mark.parametrize("p", [3, 9])
def test_a_constant_column_contributes_nothing(constant, p, rng):
    X = rng.normal(size=(6, p))
    padded = np.insert(X, 1, constant, axis=1)
    pca = m.PCA(standardize=True).fit(padded)
    assert not pca.components_[:, 1].any()
    assert_allclose(pca.transform(padded), m.PCA(standardize=True).fit_transform(X), atol=1e-10)


def test_the_output_is_real():
    j = np.arange(12)
    variances = m.PCA().fit([j, j**2 % 7, j**3 % 5]).explained_variance_
    assert variances.dtype == np.float64
    assert_allclose(variances, [102.483983, 8.849350], atol=1e-6)


@pytest.mark.parametrize("dtype", [np.uint8, np.int8, np.float16, np.float32])
def test_narrow_types(dtype, rng):
    X = rng.integers(0, 128, (2000, 3))
    assert_allclose(m.PCA().fit_transform(X.astype(dtype)), m.PCA().fit_transform(X))


GOOD = [[1, 2], [2, 4], [3, 3]]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: m.PCA().fit(np.full((4, 2), 7)), "every column is constant"),
        (lambda: m.PCA(standardize=True).fit(np.full((3, 5), 0.1)), "every column is constant"),
        (lambda: m.PCA().fit([[1, 2]]), "one row"),
        (lambda: m.PCA().fit([1, 2]), "two-dimensional"),
        (lambda: m.PCA().fit([[1, 2], [3]]), "different lengths"),
        (lambda: m.PCA().fit(np.empty((0, 2))), "empty"),
        (lambda: m.PCA().fit([[1, np.nan], [2, 3]]), "NaN"),
        (lambda: m.PCA().fit([["1", "2"], ["3", "4"]]), "real numbers"),
        (lambda: m.PCA().fit(np.multiply(GOOD, 1e200)), "rescale"),
        (lambda: m.PCA(standardize=True).fit(np.multiply(GOOD, [1, 1e-200])), "rescale"),
        (lambda: m.PCA().fit(np.add(GOOD, [0, 2**62])), "subtract an offset"),
        *[(lambda d=d: m.PCA(d).fit(GOOD), "a count") for d in (0, -1, 1.5, True, "mle", np.nan)],
        (lambda: m.PCA().transform(GOOD), "not fitted"),
        (lambda: m.PCA().fit(GOOD).transform([[1]]), "1 columns, but 2"),
        (lambda: m.PCA(1).fit(GOOD).inverse_transform(GOOD), "2 columns, but 1"),
        (lambda: m.low_rank(GOOD, 3), "at most 2"),
        (lambda: m.low_rank(GOOD, -1), "0 or more"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()

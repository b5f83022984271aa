"""Every measure of a ranking, against scikit-learn, SciPy and its own definition."""

from itertools import combinations

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

import mlbook as m
from mlbook.metrics.shuffles import shuffled_us

ROUTES = [m.auc, m.auc_by_trapezoids, m.auc_by_ranks, m.auc_by_pairs]
ALTERNATIVES = ["two-sided", "less", "greater"]


@pytest.fixture(params=range(36))
def rng(request):
    return np.random.default_rng(request.param)


@pytest.fixture
def rows(rng):
    """Labels and scores: few or many, balanced or not, with no ties, some, or little else."""
    n = rng.choice([4, 9, 60, 700, 3000])
    labels = rng.permutation(
        np.append([0, 0, 1, 1], rng.random(n - 4) < rng.choice([0.02, 0.5, 0.97]))
    )
    return labels, (rng.normal(size=n) + labels).round(rng.choice([0, 1, 3, 15]))


def test_every_route_gives_the_same_auc(rows):
    expected = metrics.roc_auc_score(*rows)
    for route in ROUTES:
        assert route(*rows) == pytest.approx(expected, abs=1e-13)


def test_auc_sees_only_the_order(rows):
    labels, scores = rows
    assert m.auc(labels, np.exp(scores)) == m.auc(labels, scores)
    assert m.auc(labels, -scores) == pytest.approx(1 - m.auc(labels, scores))
    assert m.auc(labels, scores, positive=0) == pytest.approx(1 - m.auc(labels, scores))


@pytest.mark.parametrize("weighted", [False, True])
def test_curves_match_scikit_learn(rows, rng, weighted):
    weights = rng.exponential(size=len(rows[0])) if weighted else None
    ours, theirs = {"weights": weights}, {"sample_weight": weights}
    expected = metrics.roc_curve(*rows, **theirs, drop_intermediate=False)
    np.testing.assert_allclose(m.roc_curve(*rows, **ours), expected, atol=1e-13)
    precision, recall, thresholds = metrics.precision_recall_curve(*rows, **theirs)
    expected = precision[-2::-1], recall[-2::-1], thresholds[::-1]
    np.testing.assert_allclose(m.precision_recall_curve(*rows, **ours), expected, atol=1e-13)
    expected = metrics.average_precision_score(*rows, **theirs)
    assert m.average_precision(*rows, **ours) == pytest.approx(expected, rel=1e-12)
    assert m.auc(*rows, **ours) == pytest.approx(metrics.roc_auc_score(*rows, **theirs), rel=1e-12)


def test_whole_weights_equal_repeated_rows(rows, rng):
    labels, scores = rows
    weights = rng.integers(0, 4, len(labels))
    weights[[labels.argmin(), labels.argmax()]] = 2
    repeated = labels.repeat(weights), scores.repeat(weights)
    for measure in (m.auc, m.average_precision, m.roc_curve, m.precision_recall_curve):
        np.testing.assert_allclose(measure(*rows, weights=weights), measure(*repeated), atol=1e-13)


def test_confusion_matches_scikit_learn(rows, rng):
    labels, scores = rows
    threshold = rng.choice(scores)
    counts, predicted = m.confusion(labels, scores, threshold), scores >= threshold
    tn, fp, fn, tp = metrics.confusion_matrix(labels, predicted).ravel()
    assert counts == (tp, fp, fn, tn)
    assert counts.precision == pytest.approx(metrics.precision_score(labels, predicted))
    assert counts.f1 == pytest.approx(metrics.f1_score(labels, predicted))


def test_midranks_match_scipy(rows):
    np.testing.assert_array_equal(m.midranks(rows[1]), stats.rankdata(rows[1]))


@pytest.mark.parametrize("alternative", ALTERNATIVES)
def test_the_normal_test_matches_scipy(rows, alternative):
    labels, scores = rows
    x, y = scores[labels == 1], scores[labels == 0]
    expected = stats.mannwhitneyu(x, y, alternative=alternative, method="asymptotic")
    result = m.mann_whitney(x, y, alternative=alternative, method="normal")
    assert result.u == expected.statistic
    assert result.p_value == pytest.approx(expected.pvalue, rel=1e-9, abs=0)


def test_the_exact_test_counts_every_shuffle(rng):
    x, y = (rng.integers(0, 5, rng.integers(1, 7)) for _ in range(2))
    pooled = np.append(x, y)
    shuffles = np.array(
        [
            m.pair_outcomes(pooled[list(pick)], np.delete(pooled, pick)).sum()
            for pick in combinations(range(len(pooled)), len(x))
        ]
    )
    values, counts = np.unique(shuffles, return_counts=True)
    np.testing.assert_allclose(m.u_distribution(x, y), (values, counts / len(shuffles)))
    u = shuffles[0]
    less, greater = np.mean(shuffles <= u), np.mean(shuffles >= u)
    for alternative, p in zip(
        ALTERNATIVES, [min(1, 2 * less, 2 * greater), less, greater], strict=True
    ):
        assert m.mann_whitney(x, y, alternative=alternative) == (u, pytest.approx(p), "exact")


@pytest.mark.parametrize("sizes", [(50, 50), (3, 400), (400, 3)])
def test_the_exact_test_matches_scipy_without_ties(sizes):
    rng = np.random.default_rng(0)
    x, y = rng.normal(2, size=sizes[0]), rng.normal(size=sizes[1])
    expected = stats.mannwhitneyu(x, y, method="exact").pvalue
    assert m.mann_whitney(x, y).p_value == pytest.approx(expected, rel=1e-9, abs=0)


@pytest.mark.parametrize("alternative", ALTERNATIVES)
@pytest.mark.parametrize(
    "table",
    [(1, 9, 0, 300), (0, 300, 1, 9), (9, 1, 300, 0), (4, 996, 30, 99_970), (9, 3, 200, 300)],
)
def test_two_values_give_fishers_exact_test(table, alternative):
    x, y = np.repeat([1, 0], table[:2]), np.repeat([1, 0], table[2:])
    less, greater = (
        stats.fisher_exact(np.reshape(table, (2, 2)), side).pvalue for side in ("less", "greater")
    )
    p = {"two-sided": min(1, 2 * less, 2 * greater), "less": less, "greater": greater}[alternative]
    assert m.mann_whitney(x, y, alternative=alternative)[1:] == (pytest.approx(p), "exact")


def test_heavy_ties():
    assert m.mann_whitney([1] + [0] * 9, [0] * 300).p_value == pytest.approx(2 / 31)


@pytest.mark.parametrize("swap", [False, True])
def test_shuffles_stand_in_where_counting_is_slow_and_the_normal_curve_wrong(swap):
    """One value beats 99 % of the rest. The normal curve gives 0.09."""
    samples = [98_999.5], np.arange(100_000)
    result = m.mann_whitney(*samples[:: -1 if swap else 1])
    assert result[1:] == (pytest.approx(0.02, abs=0.004), "shuffled")


def test_shuffles_follow_the_exact_distribution():
    x, y = np.array([0, 0, 0, 2, -1]), np.repeat([-1, 0, 1, 2, 3], [3, 30, 2, 1, 1])
    (values, probability), us = m.u_distribution(x, y), shuffled_us(x, y)
    np.testing.assert_allclose(np.mean(us[:, None] == values, axis=0), probability, atol=0.01)


def test_delong_is_the_variance_of_the_grids_margins(rows, rng):
    labels, a = rows
    b = a + rng.normal(size=len(a))
    grid_a, grid_b = (m.pair_outcomes(s[labels == 1], s[labels == 0]) for s in (a, b))

    def variance(grid):
        return sum(stats.sem(grid.mean(axis=axis)) ** 2 for axis in (0, 1))

    result = m.delong(labels, a)
    assert result[:2] == pytest.approx((grid_a.mean(), variance(grid_a)))
    assert 0 <= result.interval[0] <= result.auc <= result.interval[1] <= 1
    difference = grid_a - grid_b
    z = difference.mean() / variance(difference) ** 0.5 if difference.any() else 0
    assert m.delong_test(labels, a, b) == pytest.approx((z, 2 * stats.norm.sf(abs(z))))


def test_grouped_auc_is_the_mean_over_groups(rows, rng):
    labels, scores = rows
    groups = rng.integers(-3, min(len(labels) // 4, 12), len(labels)) * 10**15
    groups[[labels.argmin(), labels.argmax()]] = 7
    members = [groups == g for g in np.unique(groups) if np.ptp(labels[groups == g])]
    aucs = [metrics.roc_auc_score(labels[rows], scores[rows]) for rows in members]
    by_rows = np.average(aucs, weights=np.sum(members, axis=1))
    for names in (groups, groups.astype(str), groups.astype(str).astype(object)):
        assert m.grouped_auc(*rows, names) == pytest.approx(by_rows)
        assert m.grouped_auc(*rows, names, weighting="uniform") == pytest.approx(np.mean(aucs))

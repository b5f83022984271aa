"""Intervals for a success rate."""

import numpy as np
import pytest
from scipy import stats

from mlbook.proportion import wald_interval, wilson_interval


def test_wilson_matches_statsmodels_on_the_secom_fail_rate():
    # statsmodels 0.15.0, proportion_confint(104, 1567, method="wilson")
    expected = (0.05507388048899803, 0.07978470605463298)
    assert wilson_interval(104, 1567) == pytest.approx(expected, rel=1e-9, abs=0)


@pytest.mark.parametrize("n", [1, 2, 10, 37])
def test_wilson_matches_scipy_and_holds_the_observed_rate(n):
    for k in range(n + 1):
        low, high = wilson_interval(k, n)
        assert (low, high) == pytest.approx(
            tuple(stats.binomtest(k, n).proportion_ci(0.95, "wilson"))
        )
        assert 0 <= low <= k / n <= high <= 1


def test_wald_is_the_normal_interval_about_the_observed_rate():
    assert wald_interval(20, 100) == pytest.approx(stats.norm.interval(0.95, 0.2, 0.04))
    assert wald_interval(0, 10) == (0, 0)


@pytest.mark.parametrize("interval", [wald_interval, wilson_interval])
def test_narrow_integers_give_the_same_interval(interval):
    assert interval(np.uint8(200), np.uint8(250)) == interval(200, 250)


@pytest.mark.parametrize("interval", [wald_interval, wilson_interval])
@pytest.mark.parametrize(
    ("k", "n", "cause"),
    [(11, 10, "only n trials"), (-1, 10, "k must"), (0.5, 10, "k must"), (0, 0, "n must")],
)
def test_impossible_counts_are_refused(interval, k, n, cause):
    with pytest.raises(ValueError, match=cause):
        interval(k, n)

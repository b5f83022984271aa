import math
import sys
from fractions import Fraction

import mpmath
import numpy as np
import pytest
from scipy import stats

from mlbook import binomial_cdf, binomial_pmf

PROBABILITIES = [1e-300, 1e-12, 1e-5, 0.1, 1 / 3, 0.5, 0.9, 1 - 1e-12]


def assert_nine_digits(result, exact):
    if exact >= sys.float_info.min:
        assert result == pytest.approx(float(exact), rel=1e-10, abs=0)
    else:
        assert 0 <= result <= sys.float_info.min


def precise_pmf(k, n, p):
    p = mpmath.mpf(p)
    return mpmath.binomial(n, k) * p**k * (1 - p) ** (n - k)


def precise_cdf(k, n, p):
    """Sum the smaller tail term by term, from k outwards."""
    below = k < n * Fraction(p)
    p = mpmath.mpf(p)
    j, odds = (k, (1 - p) / p) if below else (n - k - 1, p / (1 - p))
    first = precise_pmf(k if below else k + 1, n, p)
    total, term = 0, mpmath.mpf(1)
    while term > 1e-16:
        total += term
        term *= odds * j / (n - j + 1)
        j -= 1
    return first * total if below else 1 - first * total


@pytest.fixture(autouse=True)
def many_digits():
    with mpmath.workdps(70):
        yield


@pytest.mark.parametrize("p", PROBABILITIES)
@pytest.mark.parametrize("n", [1, 2, 7, 33, 170])
def test_every_k_of_a_small_n(n, p):
    exact = [precise_pmf(k, n, p) for k in range(n + 1)]
    pmf, cdf = binomial_pmf(range(n + 1), n, p), binomial_cdf(range(n + 1), n, p)
    for k in range(n + 1):
        assert_nine_digits(pmf[k], exact[k])
        assert_nine_digits(cdf[k], sum(exact[: k + 1]))


@pytest.mark.parametrize("p", PROBABILITIES)
@pytest.mark.parametrize("n", [10**4, 3 * 10**6, 10**9 + 7, 10**12, 10**15 + 1, 10**30 + 1])
def test_the_tails_of_a_large_n(n, p):
    deviation = math.sqrt(n * p * (1 - p))
    for z in (-37, -20, -3, -0.2, 0, 1, 8, 36):
        k = min(max(math.floor(n * Fraction(p)) + round(z * (deviation + 1)), 0), n - 1)
        assert_nine_digits(binomial_pmf(k, n, p), precise_pmf(k, n, p))
        if deviation / (abs(z) + 1) < 150:
            assert_nine_digits(binomial_cdf(k, n, p), precise_cdf(k, n, p))


@pytest.mark.parametrize("n", [10**9, 10**12, 10**18])
@pytest.mark.parametrize("z", [-37, -5, -0.1, 2])
def test_a_tail_too_long_to_sum_term_by_term(n, z):
    """The Euler–Maclaurin formula turns the sum of a smooth pmf into its integral."""
    p = 0.3
    deviation = math.sqrt(n * p * (1 - p))
    k = int(n * p + z * deviation)
    top = precise_pmf(k, n, p)
    reach = np.array([0, 1, 2, 4, 8, 16, 40]) * deviation / max(1, -z)
    with mpmath.workdps(34):
        area = mpmath.quad(
            lambda s: precise_pmf(k + mpmath.mpf(0.5) - s, n, p) / top,
            list(reach),
            method="gauss-legendre",
            maxdegree=3,
        )
    slope = precise_pmf(k + 1, n, p) - top
    assert_nine_digits(binomial_cdf(k, n, p), area * top - slope / 24)


def test_certain_outcomes_and_impossible_counts():
    k = [-math.inf, -1, 0, 2.5, 4, 5, 6, 10**400, math.inf]
    assert binomial_pmf(k, 5, 0).tolist() == [0, 0, 1, 0, 0, 0, 0, 0, 0]
    assert binomial_pmf(k, 5, 1).tolist() == [0, 0, 0, 0, 0, 1, 0, 0, 0]
    assert binomial_cdf(k, 5, 0).tolist() == [0, 0, 1, 1, 1, 1, 1, 1, 1]
    assert binomial_cdf(k, 5, 1).tolist() == [0, 0, 0, 0, 0, 1, 1, 1, 1]
    assert binomial_pmf(0, 0, 0.3) == binomial_cdf(0, 0, 0.3) == 1
    assert binomial_pmf(2.5, 5, 0.3) == 0
    assert binomial_cdf(2.5, 5, 0.3) == binomial_cdf(2, 5, 0.3)


def test_arguments_broadcast_and_narrow_types_do_not_overflow():
    k, n = np.arange(-1, 127, dtype=np.int8)[:, None, None], np.array([[100], [255]], np.uint8)
    p = np.array([0.25, 0.6, 0.9], np.float32)
    wide = k.astype(int), n.astype(int), p.astype(float)
    np.testing.assert_allclose(binomial_pmf(k, n, p), stats.binom.pmf(*wide), rtol=1e-10)
    np.testing.assert_allclose(binomial_cdf(k, n, p), stats.binom.cdf(*wide), rtol=1e-10)
    assert type(binomial_pmf(1, 2, 0.5)) is type(binomial_cdf(1, 2, 0.5)) is float


@pytest.mark.parametrize("function", [binomial_pmf, binomial_cdf])
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((1, 5, 1.5), "p must be"),
        ((1, 5, math.nan), "p has NaN"),
        ((1, -5, 0.5), "n must be a whole"),
        ((1, 5.5, 0.5), "n must be a whole"),
        ((1, 10**400, 0.5), "n has .* too large"),
        ((math.nan, 5, 0.5), "k is NaN"),
        (("1", 5, 0.5), "real numbers"),
        (([1, 2], [3, 4, 5], 0.5), "shapes"),
    ],
)
def test_refusals(function, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        function(*arguments)

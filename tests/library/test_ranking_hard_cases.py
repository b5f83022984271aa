"""Inputs on which measures of a ranking tend to go wrong."""

from decimal import Decimal
from fractions import Fraction
from math import inf, nan

import numpy as np
import pandas as pd
import polars as pl
import pytest

import mlbook as m


def one_group(labels, scores, **options):
    return m.grouped_auc(labels, scores, [0] * len(labels), **options)


def delong_auc(labels, scores, **options):
    return m.delong(labels, scores, **options).auc


def at_zero(labels, scores, **options):
    return m.confusion(labels, scores, 0, **options)


def against_itself(labels, scores, **options):
    return m.delong_test(labels, scores, scores, **options)


AUCS = [m.auc, m.auc_by_trapezoids, m.auc_by_ranks, m.auc_by_pairs, one_group, delong_auc]
WEIGHTED = [m.auc, m.roc_curve, m.average_precision, m.precision_recall_curve]
MEASURES = [*AUCS, *WEIGHTED[1:], at_zero, against_itself]
BIG = 2**62


@pytest.mark.parametrize("auc", AUCS)
def test_which_class_is_positive(auc):
    scores = [0.1, 0.2, 0.8, 0.9]
    for no, yes in [(False, True), (0, 1), (-1, 1), (0.0, 1.0)]:
        assert auc([no, no, yes, yes], scores) == 1
    for no, yes in [("pass", "fail"), (1, 2), (2, 1), (-1, 0), ("0", "1"), (0.5, 1), ("1", 1)]:
        with pytest.raises(ValueError, match="positive="):
            auc([no, no, yes, yes], scores)
        assert auc([no, no, yes, yes], scores, positive=yes) == 1


@pytest.mark.parametrize("measure", MEASURES)
@pytest.mark.parametrize(
    ("labels", "scores", "cause"),
    [
        ([1, 1, 1], [1, 2, 3], "only one class"),
        ([0, 0], [1, 2], "only one class"),
        ([], [], "empty"),
        ([0, 1], [1, 2, 3], "lengths differ"),
        ([0, 1], [1, nan], "scores has missing"),
        ([0, 1], [1, None], "scores has missing"),
        ([0, 1], pd.array([1, None], "Int64"), "scores has missing"),
        ([0, 1], pl.Series([1, None]), "scores has missing"),
        ([0, 1], np.ma.array([1, 2], mask=[0, 1]), "scores has missing"),
        ([nan, 1], [1, 2], "labels has missing"),
        (["a", nan], [1, 2], "labels has missing"),
        (pd.array([True, None], "boolean"), [1, 2], "labels has missing"),
        ([0, 1, 2], [1, 2, 3], "two classes, but has 3"),
        ([-1, 0, 1], [1, 2, 3], "two classes, but has 3"),
        ([0, 1], ["10", "9"], "real numbers"),
        ([0, 1], [1j, 2], "real numbers"),
        ([0, 1], [[0.2, 0.8], [0.6, 0.4]], "one-dimensional"),
    ],
)
def test_an_undefined_result_is_refused(measure, labels, scores, cause):
    with pytest.raises(ValueError, match=cause):
        measure(labels, scores)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: m.auc(["a", "b"], [1, 2], positive="c"), "not one of the labels"),
        (lambda: m.auc(["a", "b", "c"], [1, 2, 3], positive="c"), "two classes"),
        (lambda: m.auc([0, 1], [1, 2], positive=[0, 1]), "one label"),
        (lambda: m.confusion([0, 1], [1, 2], nan), "NaN"),
        (lambda: m.confusion([0, 1], [1, 2], [1, 2]), "one number"),
        (lambda: m.grouped_auc([0, 1], [1, 2], ["a", "b"]), "no group has both"),
        (lambda: m.grouped_auc([0, 1], [1, 2], ["a", None]), "groups has missing"),
        (lambda: m.grouped_auc([0, 1], [1, 2], [1, "1"]), "all numbers or all text"),
        (lambda: m.grouped_auc([0, 1], [1, 2], [0, 0], weighting="clicks"), "weighting"),
        (lambda: m.delong([0, 0, 1], [1, 2, 3]), "one row"),
        (lambda: m.delong_test([0, 0, 1, 1], [1, 2, 3, 4], [4, 3, 2, 1]), "no variance"),
        (lambda: m.mann_whitney([], [1]), "empty"),
        (lambda: m.mann_whitney([1], [nan]), "missing"),
        (lambda: m.mann_whitney([1], [2], alternative="more"), "alternative"),
        (lambda: m.mann_whitney([1], [2], method="guess"), "method"),
        (lambda: m.auc_by_pairs(np.arange(10**6) % 2, np.arange(10**6)), "use auc"),
        (
            lambda: m.mann_whitney(*np.arange(10**5).reshape(2, -1), method="exact"),
            'use method="normal"',
        ),
    ],
)
def test_other_refusals(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize("measure", WEIGHTED)
def test_weights(measure):
    rows = [1, 0, 1], [1, 2, 3]
    for weights, cause in [
        ([-1, 1, 2], "negative"),
        ([1, 0, 2], "all zero"),
        ([0, 0, 0], "all zero"),
        ([1, inf, 2], "infinite"),
        ([1, 2], "lengths differ"),
    ]:
        with pytest.raises(ValueError, match=cause):
            measure(*rows, weights=weights)
    for weight in (1e308, 5e-324, np.uint8(200), np.float16(60000), 2**63 - 1):
        np.testing.assert_allclose(measure(*rows, weights=np.full(3, weight)), measure(*rows))


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ([-inf, inf, 0, inf], 0.625),
        ([-inf, -inf, -inf, 0], 0.75),
        ([0.0, -0.0, 0.0, -0.0], 0.5),
        ([-1.7e308, -5e-324, 5e-324, 1.7e308], 1),
        (np.float32([20, 21, 22, 23]), 1),
        (np.float16([20, 21, 22, 23]), 1),
        (1 + np.arange(4) * np.finfo(np.longdouble).eps, 1),
        (np.int8([-128, -1, 1, 127]), 1),
        ([False, True, True, True], 0.75),
        (BIG + np.arange(4), 1),
        (np.uint64(2**64 - 4) + np.arange(4, dtype=np.uint64), 1),
        ([0.5, BIG, BIG + 1, inf], 1),
        ([0.5, np.int64(BIG), np.int64(BIG + 1), inf], 1),
        ([-1, 2**63, 2**63 + 1, 2**63 + 2], 1),
        ([10**400 + i for i in range(4)], 1),
        ([1 + Fraction(i, 10**30) for i in range(4)], 1),
        ([1 + Decimal(i) / 10**20 for i in range(4)], 1),
    ],
)
@pytest.mark.filterwarnings("ignore:invalid value")  # Python objects against a NaN threshold.
def test_scores_are_only_ranked(scores, expected):
    labels = [0, 0, 1, 1]
    assert [auc(labels, scores) for auc in AUCS] == [expected] * len(AUCS)
    assert m.mann_whitney(scores[2:], scores[:2]).u == 4 * expected
    for fpr, tpr, threshold in zip(*m.roc_curve(labels, scores), strict=True):
        counts = m.confusion(labels, scores, threshold)
        assert (counts.fpr, counts.tpr) == (fpr, tpr)


def test_samples_of_different_types_compare_exactly():
    assert m.mann_whitney(np.int64([BIG + 1]), np.float64([BIG])).u == 1
    assert m.mann_whitney(np.int64([BIG + 1]), np.uint64([BIG])).u == 1
    assert m.confusion([0, 1], [BIG - 1, BIG], float(BIG)) == (1, 0, 0, 1)


def test_counts_neither_round_nor_overflow_in_a_narrow_type():
    n = 400_000
    labels, scores = np.int8([0, 1, 0, 1] * (n // 4)), np.float16([0, 1, 1, 2] * (n // 4))
    assert [auc(labels, scores) for auc in AUCS if auc is not m.auc_by_pairs] == [0.875] * 5
    assert m.auc(labels, scores, weights=np.ones(n, np.float16)) == 0.875
    assert m.average_precision(labels, scores) == pytest.approx(5 / 6)
    assert m.mann_whitney(scores[1::2], scores[::2]).u == 0.875 * (n // 2) ** 2


def test_groups_with_one_class_are_left_out():
    rows = [0, 1, 1, 0, 0, 1, 1, 1], [0.1, 0.9, 0.2, 0.5, 0.1, 0.9, 0.3, 0.4], list("AABBBBCC")
    assert m.grouped_auc(*rows) == pytest.approx(5 / 6)
    assert m.grouped_auc(*rows, weighting="uniform") == 0.875
    assert m.auc_by_group(*rows).groups.tolist() == ["A", "B"]


def test_ties_in_the_test():
    assert m.mann_whitney([1, 2, 2], [0, 1, 1], alternative="greater").p_value == pytest.approx(
        0.15
    )
    assert m.mann_whitney([4, 4, 4], [4, 4])[:2] == (3, 1)
    assert m.mann_whitney([4] * 300, [4] * 200, alternative="less") == (30_000, 1, "normal")
    assert against_itself([0, 1, 0, 1], [1, 2, 3, 4]) == (0, 1)

"""How the grader tells quadratic work from n log n."""

import bisect
import builtins
import sys
import tracemalloc

import numpy as np
import pytest

import mlbook
from mlbook.exercises import grade
from mlbook.exercises.verdict import Say

RANKS = "auc-mann-whitney-midranks"


def by_list_methods(values):
    ordered = sorted(values.tolist())
    return [ordered.index(value) + (ordered.count(value) + 1) / 2 for value in values.tolist()]


@pytest.mark.parametrize(
    "answer",
    [
        lambda v: [0.5 + sum((b < a) + (b == a) / 2 for b in v.tolist()) for a in v.tolist()],
        lambda v: (len(v) + 1 + np.sign(v[:, None] - v).sum(axis=1)) / 2,
        lambda v: [(np.sum(v < a) + np.sum(v <= a) + 1) / 2 for a in v],
        lambda v: [(np.count_nonzero(v < a) + np.count_nonzero(v <= a) + 1) / 2 for a in v],
        lambda v: [(len(v[v < a]) + len(v[v <= a]) + 1) / 2 for a in v],
        lambda v: [
            np.searchsorted(np.sort(v), [a, np.nextafter(a, np.inf)]).mean() + 0.5 for a in v
        ],
        by_list_methods,
    ],
)
def test_a_quadratic_answer_is_told_so(answer):
    before = sys.gettrace(), sys.getprofile(), tracemalloc.is_tracing()
    verdict = grade(RANKS, answer)
    assert not verdict
    assert verdict.messages[0].template == Say.QUADRATIC.value
    assert (sys.gettrace(), sys.getprofile(), tracemalloc.is_tracing()) == before


def by_a_table_of_pairs(v):
    return (v[:, None] > v).sum(axis=1) + ((v[:, None] == v).sum(axis=1) + 1) / 2


@pytest.mark.parametrize(
    ("answer", "cause"),
    [(by_a_table_of_pairs, Say.QUADRATIC_BYTES), (by_list_methods, Say.QUADRATIC_SCANS)],
)
def test_only_an_answer_with_a_loop_is_blamed_for_one(answer, cause):
    assert grade(RANKS, answer).messages[1].template == cause.value


def merge_sort(items):
    if len(items) < 2:
        return items
    left, right = merge_sort(items[: len(items) // 2]), merge_sort(items[len(items) // 2 :])
    merged = []
    while left and right:
        merged.append((left if left[-1] > right[-1] else right).pop())
    return left + right + merged[::-1]


def by_merge_sort(values):
    ordered = merge_sort(list(values))
    return [(bisect.bisect_left(ordered, a) + bisect.bisect(ordered, a) + 1) / 2 for a in values]


def by_search_in_a_loop(values):
    ordered = np.sort(values)
    return [np.mean(np.searchsorted(ordered, [a, np.nextafter(a, np.inf)])) + 0.5 for a in values]


def by_dictionary(values):
    places = {}
    for place, value in enumerate(sorted(values), 1):
        places.setdefault(value, []).append(place)
    return [(places[value][0] + places[value][-1]) / 2 for value in values]


@pytest.mark.parametrize("answer", [by_merge_sort, by_search_in_a_loop, by_dictionary])
def test_a_slow_n_log_n_answer_passes(answer):
    assert grade(RANKS, answer)


def by_summing_masks(labels, scores):
    won, negatives = 0, scores[labels == 0]
    for p in scores[labels == 1]:
        won += sum(negatives < p) + sum(negatives == p) / 2
    return won / labels.sum() / len(negatives)


def by_a_mask_that_is_never_summed(labels, scores):
    won, negatives = 0, scores[labels == 0]
    for p in scores[labels == 1]:
        won += np.add.reduce(negatives < p)
        won += np.add.reduce(negatives <= p)
    return won / 2 / labels.sum() / len(negatives)


def by_summing_views(labels, scores):
    order = np.argsort(scores)
    negative, scores = 1 - labels[order], scores[order]
    ends = [np.searchsorted(scores, scores[negative == 0], side) for side in ("left", "right")]
    return np.mean([sum(negative[:end]) for end in np.ravel(ends)]) / negative.sum()


def by_searching_a_list(labels, scores):
    distinct = []
    for score in scores.tolist():
        if score not in distinct:
            distinct.append(score)
    return mlbook.auc(labels, np.searchsorted(sorted(distinct), scores))


@pytest.mark.parametrize(
    "answer",
    [by_summing_masks, by_a_mask_that_is_never_summed, by_summing_views, by_searching_a_list],
)
def test_quadratic_work_inside_one_line_is_seen(answer):
    before = dict(vars(builtins))
    verdict = grade("auc-mann-whitney-fast-auc", answer)
    assert verdict.messages[0].template == Say.QUADRATIC.value
    assert vars(builtins) == before


def test_so_is_work_that_is_quadratic_only_in_ties():
    def answer(values):
        places = {}
        for place, value in enumerate(sorted(values), 1):
            places.setdefault(value, []).append(place)
        return [sum(places[value]) / len(places[value]) for value in values]

    assert grade(RANKS, answer).messages[-1] == Say.QUADRATIC_TIES()


def test_a_pass_names_the_largest_size_that_was_counted():
    assert grade(RANKS, mlbook.midranks).messages[-1] == Say.SCALES(large=4096)
    assert grade(RANKS, by_merge_sort).messages[-1] == Say.SCALES(large=1024)

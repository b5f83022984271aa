"""What the grader says about an answer."""

import json
import subprocess
import sys

import numpy as np
import pytest

import mlbook
from mlbook.exercises import VERDICT_MIME, grade
from mlbook.exercises.verdict import Say

AUC = "auc-mann-whitney-fast-auc"
RANKS = "auc-mann-whitney-midranks"


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (lambda y, s: None, Say.NONE),
        (lambda y, s: "0.5", Say.NOT_NUMBERS),
        (lambda y, s: [[1], [1, 2]], Say.NOT_NUMBERS),
        (lambda y, s: {"auc": 1}, Say.NOT_NUMBERS),
        (lambda y, s: 1j, Say.COMPLEX),
        (lambda y, s: np.nan, Say.NOT_FINITE),
        (lambda y, s: [mlbook.auc(y, s)], Say.SHAPE),
        (lambda y: 0.5, Say.RAISED),
        (lambda y, s: sys.exit(), Say.RAISED),
        (0.5, Say.NOT_A_FUNCTION),
    ],
)
def test_each_kind_of_non_answer_is_named(answer, said):
    verdict = grade(AUC, answer)
    assert not verdict
    assert verdict.messages[0].template == said.value


def test_shapes_are_never_broadcast():
    assert "expected (1,), got (1, 1)" in repr(grade(RANKS, lambda v: mlbook.midranks(v)[:, None]))


@pytest.mark.parametrize("name", ["lda-fisher-direction", "pca-max-variance-first-component"])
def test_the_zero_vector_is_no_direction(name):
    assert not grade(name, lambda X, *_: np.zeros(X.shape[1]))


def test_any_basis_of_a_repeated_eigenvalue_passes():
    def turned(X, d):
        W = mlbook.PCA(d).fit(X).components_.T
        if np.array_equal(X, np.eye(3)):
            W = W @ [[0.6, -0.8], [0.8, 0.6]]
        return W, (X - X.mean(axis=0)) @ W

    assert grade("pca-algorithm-pca", turned)


def test_a_mistake_is_named_whichever_of_its_many_results_is_returned():
    def swapped(labels, scores, cost_fp, cost_fn):
        def cost(t):
            return cost_fn * sum(scores[labels == 0] >= t) + cost_fp * sum(scores[labels == 1] < t)

        return min([np.inf, *(scores - 0.001)], key=cost)

    said = repr(grade("roc-curve-best-threshold", swapped))
    assert "costs are swapped" in said
    assert Say.NOT_FINITE not in said


def test_a_rescaled_input_is_reported_as_the_function_saw_it():
    verdict = grade("variance-welford", lambda x: (x.mean(), x.var(ddof=1) + 1e-12))
    shown = {name: text for each in verdict.messages for name, text in each.values.items()}
    x = np.array(json.loads(shown["call"].removeprefix("welford(x=")[:-1]))
    assert 0 < abs(x).max() < 1e-11
    assert Say.EXPECTED(value=f"({x.mean():.7g}, {x.var(ddof=1):.7g})") in verdict.messages


def test_adjacent_floats_are_shown_apart():
    verdict = grade(RANKS, lambda v: mlbook.midranks(np.array([float(f"{x:.15g}") for x in v])))
    (call,) = (each.values["call"] for each in verdict.messages if "call" in each.values)
    assert len(set(json.loads(call.removeprefix("midranks(values=")[:-1]))) == 2


def test_a_first_threshold_must_lie_above_huge_scores():
    def answer(labels, scores):
        alarms = scores >= np.append(scores.max() + 1, np.unique(scores)[::-1])[:, None]
        return alarms[:, labels == 0].mean(axis=1), alarms[:, labels == 1].mean(axis=1)

    assert Say.HUGE_SCORES in repr(grade("roc-curve-roc-points", answer))


def test_an_exception_quotes_the_readers_line():
    def answer(labels, scores):
        return np.reshape(scores, (7, 11))

    assert "return np.reshape(scores, (7, 11))" in repr(grade(AUC, answer))


def test_the_failing_input_is_shrunk():
    verdict = grade(RANKS, lambda v: mlbook.midranks(v) + (v.max() >= 100))
    (call,) = (each.values["call"] for each in verdict.messages if "call" in each.values)
    assert "," not in call


def test_prints_are_shown_for_the_failing_input_only(capsys):
    assert grade(AUC, lambda y, s: print("{hello}") or mlbook.auc(y, s))
    assert repr(grade(AUC, lambda y, s: print("{hello}") or 2)).count("{hello}") == 1
    assert not capsys.readouterr().out


def test_the_page_gets_templates_and_values_apart():
    bundle = grade(AUC, lambda y, s: 2)._repr_mimebundle_()
    data = json.loads(json.dumps(bundle[VERDICT_MIME]))
    assert data["passed"] is False
    assert data["messages"][-1] == {"template": "Got: {value}", "values": {"value": "2"}}


def test_an_unknown_name_is_refused():
    with pytest.raises(ValueError, match="no exercise named 'svd-nothing'"):
        grade("svd-nothing", len)


def test_grading_and_listing_import_one_chapter():
    code = (
        "import sys; from mlbook.exercises import grade; grade('svd-low-rank', len);"
        "from mlbook.drills import texts; texts('lda');"
        "print(*[name for name in sys.modules if '.problems.' in name])"
    )
    output = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert output.split() == ["mlbook.exercises.problems.svd", "mlbook.drills.problems.lda"]


def test_a_mean_far_from_zero_is_shown_with_the_digits_that_differ():
    verdict = grade("variance-welford", lambda x: (x.astype("f").mean(), x.var(ddof=1)))
    expected, got = (message.values["value"] for message in verdict.messages[-2:])
    assert expected.split(",")[0] != got.split(",")[0]

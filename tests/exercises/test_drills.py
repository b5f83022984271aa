"""Each drill is solved again from the numbers printed in its question, without mlbook."""

import re
from fractions import Fraction
from string import Formatter

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import precision_score, recall_score, roc_auc_score

from mlbook.drills import all_drills, texts

SEEDS = range(60)


def numbers(text):
    text = re.sub(r"\\frac\{(\d+)\}\{(\d+)\}", r"\1/\2", text)
    return np.array([float(Fraction(x)) for x in re.findall(r"-?\d+(?:[./]\d+)?", text)])


def rates(positives, negatives, threshold):
    labels = [1] * len(positives) + [0] * len(negatives)
    alarms = np.append(positives, negatives) >= threshold
    fpr = np.mean(negatives >= threshold)
    return recall_score(labels, alarms), fpr, precision_score(labels, alarms)


def ranks(positives, negatives):
    u = stats.mannwhitneyu(positives, negatives, method="asymptotic").statistic
    rank_sum = stats.rankdata(np.append(positives, negatives))[: len(positives)].sum()
    return rank_sum, u, u / (len(positives) * len(negatives))


def gauc(a, b, c):
    assert len(set(c)) == 1
    aucs = [roc_auc_score(log, -np.arange(len(log))) for log in (a, b)]
    return np.average(aucs, weights=[len(a), len(b)])


def errors(predictions, truth, noise):
    squared = np.mean((predictions - truth) ** 2)
    return squared - predictions.var(), predictions.var(), squared + noise[0]


def top_pair(C):
    (a, b), (_, c) = C.reshape(2, 2)
    return (a + c + np.hypot(a - c, 2 * b)) / 2, np.tan(np.arctan2(2 * b, a - c) / 2)


def kept(variances, percent):
    enough = [d for d in range(1, 6) if 100 * sum(variances[:d]) >= percent * sum(variances)]
    return sum(variances[:2]) / sum(variances), enough[0]


def fisher(scatter, gap):
    w = np.linalg.solve(scatter.reshape(2, 2), gap)
    return w[1] / w[0]


def axes(within, between):
    total = (within + between)[::3]
    assert total[0] != total[1]
    return np.argmax(total) + 1, total[np.argmax(between[::3] / within[::3])] / total.sum()


SOLVERS = {
    "sample-variance": lambda x: (x.mean(), stats.tvar(x)),
    "binomial": lambda n, k, p: (stats.binom.pmf(k, n, p), stats.binom.var(n, p)),
    "bias-variance-noise": errors,
    "rates-at-a-threshold": rates,
    "auc-by-pairs": lambda **scores: ranks(**scores)[2],
    "auc-with-ties": lambda **scores: ranks(**scores)[2],
    "auc-by-ranks": ranks,
    "gauc": gauc,
    "down-sampling": lambda q, one_in: q / (q + (1 - q) * one_in),
    "coordinates": lambda x, u, v: np.linalg.solve(np.column_stack([u, v]), x),
    "singular-values": lambda matrix: np.linalg.eigvalsh(
        matrix.reshape(2, 2) @ matrix.reshape(2, 2).T
    )[::-1],
    "pca-of-points": lambda points: top_pair(np.cov(points[::2], points[1::2])),
    "largest-variance": lambda covariance: top_pair(covariance),
    "least-distance": lambda points: 2 * np.linalg.eigvalsh(np.cov(points[::2], points[1::2]))[0],
    "variance-kept": kept,
    "fisher-direction": fisher,
    "pca-or-lda-axis": axes,
}


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("drill", all_drills(), ids=lambda drill: drill.name)
def test_answers_follow_from_the_question(drill):
    questions = set()
    for seed in SEEDS:
        problem = drill.make(np.random.default_rng(seed))
        given = {name: numbers(problem.values[name]) for name in placeholders(problem.question)}
        expected = np.ravel(SOLVERS[drill.name](**given))
        assert [answer.value for answer in problem.answers] == pytest.approx(expected, abs=1e-8)
        assert len(problem.answers) == len(drill.labels)
        assert placeholders(problem.question + problem.solution) == set(problem.values)
        assert {problem.question, problem.solution} <= set(texts(drill.chapter))
        questions.add(problem.question.format(**problem.values))
    assert len(questions) >= 25


def test_names_are_unique():
    assert sorted(drill.name for drill in all_drills()) == sorted(SOLVERS)

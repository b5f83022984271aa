"""A second right answer to each exercise, under the name of its function."""

import itertools
import math
import statistics
from fractions import Fraction

import numpy as np
from scipy import linalg, special, stats
from sklearn import decomposition, linear_model, metrics


def covariance_matrix(X):
    return [[statistics.covariance(a, b) for b in X.T.tolist()] for a in X.T.tolist()]


def welford(x):
    exact = [Fraction(value) for value in x]
    return [statistics.mean(exact), statistics.variance(exact)]


def merge_variances(counts, means, variances):
    n, mean, squares = 0, 0, 0
    for count, shard_mean, variance in zip(counts, means, variances, strict=True):
        gap = shard_mean - mean
        squares += (count - 1) * variance + gap**2 * n * count / (n + count)
        n += count
        mean += gap * count / n
    return np.array([mean, squares / (n - 1)])


def binomial_pmf(k, n, p):
    p = Fraction(str(p))
    return math.comb(n, k) * p**k * (1 - p) ** (n - k)


def log_loss(labels, logits):
    return round(-special.log_expit(np.where(labels, logits, -logits)).mean(), 4)


def fair_coin_p_value(heads, flips):
    return stats.binomtest(heads, flips).pvalue


def project(A, x):
    return tuple(linalg.orth(A) @ linalg.orth(A).T @ x)


def gram_schmidt(A):
    return np.linalg.qr(A.astype(np.float32))[0]


def low_rank(A, k):
    V = np.linalg.eigh(A.T @ A)[1][:, -k:]
    return (A @ V @ V.T).tolist()


def pseudo_inverse(A):
    return np.linalg.lstsq(A, np.eye(len(A)))[0]


def svd_by_eigh(A):
    U, s, Vt = np.linalg.svd(A, full_matrices=False)
    return [-U, s, -Vt.T]


def precision_recall_f1(labels, scores, threshold):
    options = {"average": "binary", "zero_division": 0}
    return metrics.precision_recall_fscore_support(labels, scores >= threshold, **options)[:3]


def roc_points(labels, scores):
    points, fp, tp = [(0, 0)], 0, 0
    positives, negatives = sum(labels), len(labels) - sum(labels)
    rows = sorted(zip(scores, labels, strict=True), reverse=True)
    for _, tied in itertools.groupby(rows, key=lambda row: row[0]):
        for _, label in tied:
            tp, fp = tp + label, fp + 1 - label
        points.append((fp / negatives, tp / positives))
    return zip(*points, strict=True)


def best_threshold(labels, scores, cost_fp, cost_fn):
    fpr, tpr, thresholds = metrics.roc_curve(labels, scores)
    costs = cost_fp * fpr * np.sum(1 - labels) + cost_fn * (1 - tpr) * labels.sum()
    return thresholds[np.argmin(costs)] - 1e-9


def pairwise_auc(labels, scores):
    return (1 + np.sign(np.subtract.outer(scores[labels == 1], scores[labels == 0])).mean()) / 2


def midranks(values):
    return stats.rankdata(values)


def fast_auc(labels, scores):
    e = int(labels.sum())
    u = Fraction(stats.rankdata(scores) @ labels) - Fraction(e * (e + 1), 2)
    return u / (e * (len(labels) - e))


def gauc(labels, scores, users):
    rows = [users == user for user in set(users) if len(set(labels[users == user])) == 2]
    aucs = [fast_auc(labels[own], scores[own]) for own in rows]
    return np.average(aucs, weights=np.sum(rows, axis=1))


def recalibrate(q, rate):
    return special.expit(special.logit(q) + math.log(rate))


def average_precision(labels, scores):
    return metrics.average_precision_score(labels, scores)


def decompose(predictions, truth):
    variance = predictions.var(axis=0).mean()
    predictions -= truth
    return np.mean(predictions**2) - variance, variance


def ridge(X, y, penalty):
    model = linear_model.Ridge(penalty).fit(X, y)
    return model.coef_, model.intercept_


def variance_along(X, w):
    return w @ np.cov(X.T) @ w / (w @ w)


def first_component(X):
    return -7 * np.linalg.svd(X - X.mean(axis=0))[2][0]


def power_iteration(C):
    w, value = np.sqrt(np.arange(2, len(C) + 2)), 0
    while abs(np.linalg.norm(C @ w) - value) > 1e-6:
        value = np.linalg.norm(C @ w)
        w = C @ w / value
    return value, -w


def reconstruct(X, d):
    model = decomposition.PCA(d)
    return model.inverse_transform(model.fit_transform(X))


def least_error(X, d):
    return np.sum((X - reconstruct(X, d)) ** 2)


def nearest_line(x, y):
    (a, b), (_, c) = np.cov(x, y)
    slope = math.tan(math.atan2(2 * b, a - c) / 2)
    return slope, np.mean(y - slope * x)


def pca(X, d):
    X -= X.mean(axis=0)
    U, s, Vt = np.linalg.svd(X, full_matrices=False)
    return -Vt[:d].T, -U[:, :d] * s[:d]


def whiten(X):
    return np.linalg.solve(np.linalg.cholesky(np.cov(X.T)), (X - X.mean(axis=0)).T).T


def choose_d(eigenvalues, share):
    totals = itertools.accumulate(sorted(eigenvalues, reverse=True))
    return 1 + sum(total < share * sum(eigenvalues) for total in totals)


def standardise(train, test):
    for known, column in zip(train.T, test.T, strict=True):
        known = known[~np.isnan(known)]
        column[:] = (column - known.mean()) / known.std(ddof=1) if np.ptp(known) else 0
    return np.nan_to_num(test)


def transform_new(train, new, d):
    return -decomposition.PCA(d).fit(train).transform(new)


def scatter_matrices(X, y):
    within = sum(np.cov(X[y == k].T, ddof=0) * np.sum(y == k) for k in set(y))
    return within, np.cov(X.T, ddof=0) * len(X) - within


def fisher_direction(X, y):
    return -linear_model.LinearRegression().fit(X, y).coef_


def discriminants(S_w, S_b, d):
    values, vectors = np.linalg.eig(np.linalg.solve(S_w, S_b))
    return vectors[:, np.argsort(-values)[:d]]


def between_share(X, y, w):
    within, between = scatter_matrices(X, y)
    return w @ between @ w / (w @ (within + between) @ w)


def separations(X, y):
    within, between = scatter_matrices(X, y)
    between /= np.prod(np.bincount(y)) / len(y)
    return (
        w @ between @ w / (w @ within @ w) for w in (first_component(X), fisher_direction(X, y))
    )

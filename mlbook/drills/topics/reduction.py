"""Drills on PCA and LDA."""

import numpy as np

import mlbook
from mlbook.arrays import Array
from mlbook.drills.drill import Drill, Variant
from mlbook.drills.tex import added, listed, matrix, number, points, vector

EIGENVALUES = (
    "Its eigenvalues add up to its trace and multiply to its determinant, so they are {values}."
)


def _easy_points(rng: np.random.Generator) -> Array:
    """Three points with a whole-number mean, whose scatter has whole-number eigenvalues."""
    while True:
        offsets = rng.integers(-3, 4, (2, 2))
        offsets = np.vstack([offsets, -offsets.sum(axis=0)])
        (a, b), (_, c) = offsets.T @ offsets
        if b and a * c > b * b and a + c <= 40 and np.hypot(a - c, 2 * b).round(9) % 1 == 0:
            return np.asarray(offsets - offsets.min(axis=0) + rng.integers(0, 3, 2))


def _top_pair(C: Array) -> Variant:
    """The largest eigenvalue of a 2 × 2 covariance, and the slope of its eigenvector."""
    variances, (w, _) = mlbook.eigen_axes(C)
    top, slope = variances[0], w[1] / w[0]
    values = {
        "covariance": f"$C = {matrix(C)}$",
        "values": listed(variances),
        "slope": f"$m = ({number(top)} - {number(C[0, 0])})/({number(C[0, 1])}) = {number(slope)}$",
    }
    return values, [top, slope]


def _pca_of_points(rng: np.random.Generator) -> Variant:
    X = _easy_points(rng)
    values, answers = _top_pair(mlbook.covariance_matrix(X))
    return {"points": points(X), "centred": points(mlbook.centre(X)), **values}, answers


PCA_OF_POINTS = Drill(
    name="pca-of-points",
    chapter="pca-algorithm",
    title="PCA of three points",
    question=(
        "For the points {points}, find the variance along the first principal direction (divide by "
        "$n-1$). Write that direction as $(1, m)$ and find $m$."
    ),
    solution=(
        "1. Subtract the mean: {centred}.\n"
        "2. The covariance is {covariance}.\n"
        f"3. {EIGENVALUES}\n"
        r"4. With the larger one, the first row of $Cw = \lambda w$ gives {slope}."
    ),
    labels=("Variance", "m"),
    draw=_pca_of_points,
)


def _top_eigenvector(rng: np.random.Generator) -> Variant:
    w = rng.permutation([1, rng.choice([-3, -2, -1, 1, 2, 3])])
    return _top_pair(rng.integers(1, 3) * np.outer(w, w) + rng.integers(1, 5) * np.eye(2))


TOP_EIGENVECTOR = Drill(
    name="largest-variance",
    chapter="pca-max-variance",
    title="The direction of largest variance",
    question=(
        "The covariance is {covariance}. Find the largest variance along any direction. Write that "
        "direction as $(1, m)$ and find $m$."
    ),
    solution=(
        r"1. The best direction solves $Cw = \lambda w$, and its variance is $\lambda$."
        "\n2. The eigenvalues add up to the trace and multiply to the determinant, so they are "
        "{values}.\n"
        "3. With the larger one, the first row of the equation gives {slope}."
    ),
    labels=("Variance", "m"),
    draw=_top_eigenvector,
)


def _least_distance(rng: np.random.Generator) -> Variant:
    X = _easy_points(rng)
    sums = mlbook.PCA().fit(X).explained_variance_ * (len(X) - 1)
    values = {
        "points": points(X),
        "scatter": f"${matrix(mlbook.covariance_matrix(X) * (len(X) - 1))}$",
        "values": listed(sums),
        "error": f"${number(sums[1])}$",
    }
    return values, [sums[1]]


LEAST_DISTANCE = Drill(
    name="least-distance",
    chapter="pca-min-distance",
    title="The nearest line",
    question=(
        "What is the least sum of squared perpendicular distances from the points {points} to a "
        "line?"
    ),
    solution=(
        "1. The best line passes through the mean. The scatter about the mean is {scatter}.\n"
        f"2. {EIGENVALUES}\n"
        "3. The line keeps the larger one, and the error is the one dropped: {error}."
    ),
    labels=("Sum of squared distances",),
    draw=_least_distance,
)


def _variance_kept(rng: np.random.Generator) -> Variant:
    total, percent = int(rng.choice([20, 25, 40, 50])), int(rng.choice([70, 80, 90]))
    cuts = np.sort(rng.permutation(total - 1)[:4] + 1)
    variances = np.sort(np.diff(cuts, prepend=0, append=total))[::-1]
    running = np.cumsum(variances)
    d = int(np.argmax(100 * running >= percent * total)) + 1
    values = {
        "variances": listed(variances),
        "percent": rf"${percent}\%$",
        "running": listed(running),
        "share": f"${running[1]}/{total}$",
        "needed": f"${percent * total / 100:g}$",
        "d": f"$d = {d}$",
    }
    return values, [running[1] / total, d]


VARIANCE_KEPT = Drill(
    name="variance-kept",
    chapter="pca-in-practice",
    title="Variance kept",
    question=(
        "A covariance matrix has the eigenvalues {variances}. What share of the variance do two "
        "components keep? How many components are needed to keep at least {percent}?"
    ),
    solution=(
        "1. Eigenvalues are variances, so add them as they are. The running sums are {running}.\n"
        "2. Two components keep {share}.\n"
        "3. The running sum first reaches {needed} at {d}."
    ),
    labels=("Share kept by two", "Components needed"),
    draw=_variance_kept,
)


def _fisher(rng: np.random.Generator) -> Variant:
    while True:
        first, gap = _easy_points(rng), rng.integers(0, 4, 2)
        X, y = np.vstack([first, first + gap]), np.repeat([0, 1], 3)
        S_w = mlbook.scatter_matrices(X, y).within.round()
        adjugate = np.trace(S_w) * np.eye(2) - S_w
        scaled = adjugate @ gap[:, None]
        if scaled[0, 0] and S_w.max() <= 28:
            break
    w = mlbook.fisher_direction(X, y)
    values = {
        "scatter": f"$S_w = {matrix(S_w)}$",
        "gap": f"${vector(gap)}$",
        "product": f"${matrix(adjugate)} {matrix(gap[:, None])} = {matrix(scaled)}$",
        "slope": f"$m = {number(w[1] / w[0])}$",
    }
    return values, [w[1] / w[0]]


FISHER = Drill(
    name="fisher-direction",
    chapter="lda",
    title="Fisher's direction",
    question=(
        "Two classes have the within-class scatter {scatter}, and their means differ by {gap}. "
        "Write Fisher's direction as $(1, m)$ and find $m$."
    ),
    solution=(
        "1. The direction is the inverse of $S_w$ times the difference of the means.\n"
        "2. Scale doesn't matter, so skip the determinant. Swap the diagonal and negate the rest: "
        "{product}.\n"
        "3. Divide by the first entry: {slope}."
    ),
    labels=("m",),
    draw=_fisher,
)


def _two_criteria(rng: np.random.Generator) -> Variant:
    within, between = rng.permutation(12)[:2] * 2 + 2, int(rng.integers(1, 6)) * 4 + 1
    total = within + np.array([0, between])
    axis = int(np.argmax(total)) + 1
    values = {
        "within": f"$S_w = {matrix(np.diag(within))}$",
        "between": f"$S_b = {matrix(np.diag([0, between]))}$",
        "total": f"$S_t = {matrix(np.diag(total))}$",
        "axis": f"${axis}$",
        "share": f"${total[1]}/({added(total)})$",
    }
    return values, [axis, total[1] / total.sum()]


TWO_CRITERIA = Drill(
    name="pca-or-lda-axis",
    chapter="pca-vs-lda",
    title="Which axis does each keep?",
    question=(
        "The scatter matrices are {within} and {between}. Which axis, 1 or 2, does PCA keep? What "
        "share of the total variance lies along the axis that LDA keeps?"
    ),
    solution=(
        "1. PCA sees only the sum of the two, {total}, so it keeps axis {axis}.\n"
        "2. The classes differ only along axis 2, so LDA keeps that one.\n"
        "3. Its share of the variance is {share}."
    ),
    labels=("PCA's axis", "Share along LDA's axis"),
    draw=_two_criteria,
)

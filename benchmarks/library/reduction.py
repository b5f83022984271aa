"""PCA and LDA against the fastest of scikit-learn's solvers that gives the same answer."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

import numpy as np
from numpy.random import Generator
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

import mlbook
from benchmarks.library.inputs import classes, table
from benchmarks.library.measure import Call, Race, in_turns
from mlbook.arrays import Floats
from mlbook.reduction.fisher import split_classes

DRAWN = ("small", "tall", "wide", "square")  # Besides the shapes below, the seed draws these.
# Rows, columns, and components (None for all).
PCA_SHAPES = [
    (150, 4, None),
    (1567, 590, None),
    (500_000, 100, 10),
    (400, 10_000, None),
    (400, 10_000, 20),
    (1000, 1000, None),
    (2000, 2000, 20),
    (5000, 2000, 20),
]
# Rows, columns, classes and shrinkage. Where S_w is singular, only shrinkage defines one answer.
LDA_SHAPES = [
    (150, 4, 3, 0),
    (200_000, 100, 10, 0),
    (2000, 1000, 5, 0),
    (1000, 1000, 5, 0.1),
    (200, 2000, 5, 0.1),
]


def race_solvers(
    task: str, ours: Call, solvers: Mapping[str, Call], agree: Callable[[Any, Any], bool]
) -> Race:
    """The first solver is the exact one, and we must agree with it. Others count if they do."""
    results = in_turns({"mlbook": ours, **solvers})
    seconds, model = results.pop("mlbook")
    exact = next(iter(results))
    if not agree(model, results[exact][1]):
        raise AssertionError(f"{task}: scikit-learn's {exact} solver disagrees")
    return Race(task, seconds, {name: t for name, (t, fit) in results.items() if agree(model, fit)})


def same_axes(our_values: Any, values: Any, our_rows: Any, rows: Any) -> bool:
    """Eight digits of every eigenvalue, and every direction to a millionth of a radian."""
    d = len(our_values)
    A, B = (M[:d] / np.linalg.norm(M[:d], axis=1, keepdims=True) for M in (our_rows, rows))
    angles = np.minimum(np.linalg.norm(A - B, axis=1), np.linalg.norm(A + B, axis=1))
    return bool(np.allclose(values[:d], our_values, rtol=1e-8, atol=0) and angles.max() < 1e-6)


def pca_race(X: Floats, d: int | None, note: str = "") -> Race:
    n, p = X.shape
    names = ["full", *["covariance_eigh"] * (p <= 2000), *["arpack", "randomized"] * bool(d)]
    return race_solvers(
        f"{n:,} × {p:,}, {d or 'all'} components{note}",
        partial(mlbook.PCA(d).fit, X),
        {name: partial(PCA(d, svd_solver=name, random_state=0).fit, X) for name in names},
        lambda a, b: (
            a.n_components_ == (d or min(n - 1, p))
            and same_axes(
                a.explained_variance_, b.explained_variance_, a.components_, b.components_
            )
        ),
    )


def lda_race(rng: Generator, n: int, p: int, count: int, shrinkage: float) -> Race:
    X, y = classes(rng, n, p, count)
    X /= split_classes(X, y).residuals.std(axis=0)  # Only then is its I our diag(S_w).
    names = ["eigen"] if shrinkage else ["eigen", "svd"]  # "lsqr" finds no directions.
    return race_solvers(
        f"{n:,} × {p:,}, {count} classes" + (f", shrinkage {shrinkage}" if shrinkage else ""),
        partial(mlbook.LDA(shrinkage=shrinkage).fit, X, y),
        {
            name: partial(LinearDiscriminantAnalysis(name, shrinkage or None).fit, X, y)
            for name in names
        },
        same_classifier if shrinkage else same_discriminants,
    )


def same_discriminants(ours: Any, theirs: Any) -> bool:
    ratios = ours.explained_variance_ratio_, theirs.explained_variance_ratio_
    return same_axes(*ratios, ours.scalings_.T, theirs.scalings_.T)


def same_classifier(ours: Any, theirs: Any) -> bool:
    """scikit-learn shrinks S_b too, which moves its directions. S_w⁻¹(μₖ − μ₀) must still agree."""
    weights = (ours.means_[1:] - ours.means_[0]) @ ours.scalings_ @ ours.scalings_.T
    expected = theirs.coef_ if len(weights) == 1 else theirs.coef_[1:] - theirs.coef_[0]
    error = weights / np.linalg.norm(weights) - expected / np.linalg.norm(expected)
    return bool(np.linalg.norm(error) < 1e-8)


def drawn_shape(rng: Generator, kind: str) -> tuple[int, int]:
    """Rows and columns, drawn on a log scale. A large table holds 0.3 to 20 million values."""

    def between(low: float, high: float) -> int:
        return int(np.exp(rng.uniform(np.log(low), np.log(high))))

    if kind == "small":
        return between(50, 2000), between(3, 40)
    if kind == "square":
        side = between(300, 2000)
        return between(side / 1.5, side * 1.5), side
    short = between(10 if kind == "tall" else 50, 1500)
    long = between(max(3 * short, 3e5 / short), 2e7 / short)
    return (long, short) if kind == "tall" else (short, long)


def drawn_pca_races(rng: Generator, kind: str) -> Iterator[Race]:
    """All components and a few, of ordinary tables and of awkward ones."""
    for few, note in [(False, ""), (True, ""), (True, ", pure noise"), (True, ", column-major")]:
        n, p = drawn_shape(rng, kind)
        X = rng.normal(size=(n, p)) if "noise" in note else table(rng, n, p)
        d = int(rng.integers(2, min(n, p, 31))) if few else None
        yield pca_race(np.asfortranarray(X) if "column" in note else X, d, note)


def pca_races(rng: Generator) -> Iterator[Race]:
    for n, p, d in PCA_SHAPES:
        yield pca_race(table(rng, n, p), d)
    yield pca_race(rng.normal(size=(2000, 1500)), 10, ", pure noise")
    for kind in DRAWN:
        yield from drawn_pca_races(rng, kind)


def lda_races(rng: Generator) -> Iterator[Race]:
    for shape in LDA_SHAPES:
        yield lda_race(rng, *shape)
    for kind in DRAWN:
        n, p = drawn_shape(rng, kind)
        p = min(p, 2000)  # With shrinkage, scikit-learn solves a p × p problem.
        yield lda_race(rng, n, p, int(rng.integers(2, 11)), 0 if n > 2 * p else 0.1)

"""Exercises on using PCA on real data."""

import numpy as np
from numpy.random import Generator

import mlbook
from mlbook.arrays import Array
from mlbook.exercises.compare import (
    close_up_to_signs,
)
from mlbook.exercises.exercise import Arguments, Exercise, Mistake, Trap, Variation
from mlbook.exercises.inputs import cloud, matrix, width
from mlbook.exercises.promises import (
    clear_axes,
    distinct_axes,
)
from mlbook.exercises.variations import (
    CLOSE_EIGENVALUES,
    CONSTANT_COLUMN,
    LARGE,
    REPEATED_ROWS,
    changing,
    column_units,
    large,
    mixed_units,
    rescaled,
    shifted,
)
from mlbook.exercises.verdict import Say


def choose_d(eigenvalues: Array, share: float) -> int:
    kept = np.cumsum(np.sort(eigenvalues)[::-1]) / eigenvalues.sum()
    return int(np.argmax(kept >= share)) + 1


def _no_near_miss(eigenvalues: Array, share: float) -> bool:
    kept = np.cumsum(np.sort(eigenvalues)[::-1]) / eigenvalues.sum()
    return bool(np.abs(kept - share).min() > 1e-9)


def _just_off(rng: Generator, eigenvalues: Array, _share: float) -> Arguments:
    kept = np.cumsum(np.sort(eigenvalues)[::-1]) / eigenvalues.sum()
    return eigenvalues, rng.choice(kept[:-1]) + rng.choice([-3e-8, 3e-8])


CHOOSE_D = Exercise(
    solve=choose_d,
    title="How many components?",
    statement=(
        "`eigenvalues` holds a covariance matrix's eigenvalues, in no particular order, and "
        "`share` lies strictly between 0 and 1. Return the least number of components that keep "
        "at least that share of the variance."
    ),
    difficulty="easy",
    asked="sometimes",
    minutes=5,
    hints=("An eigenvalue is the variance along its component. Add them up from the largest.",),
    mistakes=[
        Mistake(
            "That is an index, which starts at 0. The number of components is one more.",
            lambda values, share: choose_d(values, share) - 1,
        ),
        Mistake(
            "You square the eigenvalues. They are variances already.",
            lambda values, share: choose_d(values**2, share),
        ),
        Mistake(
            "The eigenvalues are not sorted. Take the largest first.",
            lambda values, share: np.argmax(np.cumsum(values) / values.sum() >= share) + 1,
        ),
    ],
    draw=lambda rng, size: (rng.integers(1, 10, size + 1) ** 2.0, rng.choice([0.6, 0.8, 0.95])),
    traps=[
        Trap(
            "Reaching the share exactly is enough. Use >= instead of >.",
            ([4.0, 2.0, 1.0, 1.0], 0.75),
        ),
        Trap(Say.EDGE, ([5.0], 0.5)),
        Trap(Say.EDGE, ([0.0, 3.0, 0.0, 1.0], 0.99)),
        Trap(Say.EDGE, ([2.0, 2.0, 2.0], 0.01)),
        Trap(Say.EDGE, ([1.0, 1e-7, 1e-7], 0.99999999)),
    ],
    variations=[
        *rescaled((1, 0), (0,)),
        Variation(
            "The share lies very near a running total here. Compare them without rounding.",
            _just_off,
            (2, 3, 4, 6, 8, 16) * 2,
        ),
        Variation(Say.LARGE, sizes=(LARGE,)),
    ],
    allows=_no_near_miss,
    samples=(0,),
)


def standardise(train: Array, test: Array) -> Array:
    mean, spread = np.nanmean(train, axis=0), np.nanstd(train, axis=0, ddof=1)
    # Rounding can leave a constant column with a tiny spread, so compare its extremes.
    varies = np.nanmax(train, axis=0) > np.nanmin(train, axis=0)
    Z = (test - mean) / np.where(varies, spread, np.inf)
    return np.where(np.isnan(test), 0, Z)


def _with_gaps(rng: Generator, X: Array) -> Array:
    return np.where(rng.random(X.shape) < 0.3, np.nan, X)


def _stuck_sensor(rng: Generator, train: Array, test: Array) -> Arguments:
    train[:, 0] = rng.choice([0, 0.7, -123456789.1])
    return _with_gaps(rng, train), test


STANDARDISE = Exercise(
    solve=standardise,
    title="Prepare sensor data without leaking",
    statement=(
        "`train` and `test` have the same columns, and NaN marks a missing value. For each column, "
        "take the mean and the standard deviation of the values present in `train`: there are at "
        "least two, and the variance divides by their count minus one. Return `test` standardised "
        "by them. A missing value becomes 0, and so does all of a column that is constant in "
        "`train`. Stay accurate on values near $10^9$."
    ),
    difficulty="medium",
    asked="sometimes",
    minutes=10,
    hints=(
        "`np.nanmean` and `np.nanstd` skip missing values, and the second takes `ddof`.",
        "A column is constant when its largest value equals its smallest.",
    ),
    mistakes=[
        Mistake(
            "You use the test set's own statistics. Take them from the training set.",
            lambda train, test: standardise(test, test),
        ),
        Mistake(
            "Your statistics include the test rows, which leaks. Use the training set alone.",
            lambda train, test: standardise(np.vstack([train, test]), test),
        ),
        Mistake(
            "You divide by n. The sample variance divides by n − 1.",
            lambda train, test: (test - train.mean(axis=0)) / train.std(axis=0),
        ),
    ],
    draw=lambda rng, size: (cloud(rng, size), matrix(rng, 3, width(size))),
    traps=[
        Trap(
            "A missing test value should become 0, the standardised mean.",
            ([[1.0, 2.0], [3.0, 6.0]], [[np.nan, 8.0]]),
        ),
        Trap(
            "Take each column's statistics over the values that are present, before any filling.",
            ([[1.0, 2.0], [np.nan, 4.0], [5.0, 9.0]], [[7.0, 8.0]]),
        ),
        Trap(
            "A column that is constant in the training set has no spread to divide by. Return 0s.",
            ([[7.0, 2.0], [7.0, 6.0]], [[9.0, 8.0]]),
        ),
        Trap(
            "Rounding gives this constant column a spread just above 0. Compare its largest and "
            "smallest values instead.",
            ([[0.1, 2.0], [0.1, 4.0], [0.1, 6.0]], [[0.3, 8.0]]),
        ),
        Trap(Say.EDGE, ([[1.0], [3.0]], [[900.0], [-900.0]])),
        Trap(Say.EDGE, ([[1.0, 2.0], [3.0, 6.0]], [[5.0, 8.0], [5.0, 1.0]])),
        Trap(Say.EDGE, ([[np.nan, 2.0], [7.0, 4.0], [7.0, 9.0]], [[9.0, 8.0]])),
    ],
    variations=[
        *rescaled((1, 1), (0,)),
        shifted(0, 1, by=1e9),
        Variation(Say.UNITS, changing(lambda rng, X: X * column_units(X.shape[1]) ** 4, 0, 1)),
        Variation(
            "Take each column's statistics over the values that are present, before any filling.",
            changing(_with_gaps, 0, 1),
            (2, 3, 4, 8, 16, 24),
        ),
        Variation(
            "A column that is constant in the training set has no spread to divide by. Return 0s.",
            _stuck_sensor,
            (3, 5, 7, 9, 12, 16, 24, 40),
        ),
        REPEATED_ROWS,
        large(0),
    ],
    allows=lambda train, test: np.isfinite(train).sum(axis=0).min() > 1,
    ordinary=lambda train, test: train.std(axis=0).all(),
    samples=(0,),
)


def transform_new(train: Array, new: Array, d: int) -> Array:
    mean = train.mean(axis=0)
    W = np.linalg.svd(train - mean, full_matrices=False)[2][:d].T
    Z: Array = (new - mean) @ W
    return Z


TRANSFORM_NEW = Exercise(
    solve=transform_new,
    title="Apply PCA to new samples",
    statement=(
        "Fit PCA to the rows of `train`, without standardising. Return the coordinates of the rows "
        "of `new` along the top $d$ unit directions: one column a direction, largest variance "
        "first, each with either sign. The training covariance has distinct eigenvalues. "
        "There are at least two features."
    ),
    difficulty="easy",
    asked="sometimes",
    minutes=7,
    hints=("The fitted model is a mean and a set of directions. Both come from `train`.",),
    mistakes=[
        Mistake(
            "You centre the new samples by their own mean. Use the training mean.",
            lambda train, new, d: transform_new(mlbook.centre(train), mlbook.centre(new), d),
        ),
        Mistake(
            "The new samples are not centred. Subtract the training mean from them.",
            lambda train, new, d: transform_new(mlbook.centre(train), new, d),
        ),
        Mistake(
            "You fit again on the new samples. Keep the directions from the training set.",
            lambda train, new, d: transform_new(new, new, d),
        ),
    ],
    draw=lambda rng, size: (
        cloud(rng, size),
        matrix(rng, width(size) + 1, width(size)),
        rng.integers(1, width(size)),
    ),
    traps=[
        Trap(Say.EDGE, ([[1.0, 1.0], [-1.0, -1.0], [2.0, -2.0], [-2.0, 2.0]], [[3.0, 1.0]], 2)),
        Trap(Say.EDGE, ([[2.0, 0.0], [0.0, 0.0], [1.0, 2.0], [1.0, -2.0]], [[300.0, 100.0]], 1)),
    ],
    variations=[
        *rescaled((1, 1, 0), (1,)),
        shifted(0, 1),
        mixed_units(0, 1),
        CONSTANT_COLUMN,
        REPEATED_ROWS,
        CLOSE_EIGENVALUES,
        large(0),
    ],
    allows=lambda train, new, d: clear_axes(train, d) and len(train) > train.shape[1],
    ordinary=distinct_axes,
    samples=(0,),
    same=close_up_to_signs,
)

"""Exercises on sample variance and covariance."""

import numpy as np

from mlbook.arrays import Array
from mlbook.exercises.compare import close_at_any_offset
from mlbook.exercises.exercise import Exercise, Mistake, Trap
from mlbook.exercises.inputs import cloud
from mlbook.exercises.variations import (
    CONSTANT_COLUMN,
    REPEATED_COLUMN,
    REPEATED_ROWS,
    WIDE,
    large,
    mixed_units,
    rescaled,
    shifted,
)
from mlbook.exercises.verdict import Say


def covariance_matrix(X: Array) -> Array:
    Xc = X - X.mean(axis=0)
    C: Array = Xc.T @ Xc / (len(X) - 1)
    return C


COVARIANCE_MATRIX = Exercise(
    solve=covariance_matrix,
    title="The covariance matrix",
    statement=(
        r"`X` is an $n \times p$ array with one sample a row, and $n, p \ge 2$. Return its "
        r"$p \times p$ covariance matrix, dividing by $n-1$. Try it without `np.cov`. "
        "Stay accurate on values near $10^9$."
    ),
    difficulty="easy",
    asked="sometimes",
    minutes=5,
    hints=("Subtract each column's mean. One matrix product then gives every sum at once.",),
    mistakes=[
        Mistake(
            "You divide by n. The sample covariance divides by n − 1.",
            lambda X: np.cov(X.T, ddof=0),
        ),
        Mistake(
            "The columns are not centred. Subtract each column's mean first.",
            lambda X: X.T @ X / (len(X) - 1),
        ),
        Mistake("You treat the rows as features. Here each row is a sample.", np.cov),
        Mistake(
            "You subtract one mean from the whole array. Each column has its own: use axis=0.",
            lambda X: (X - X.mean()).T @ (X - X.mean()) / (len(X) - 1),
        ),
    ],
    draw=lambda rng, size: (cloud(rng, size),),
    traps=[Trap(Say.EDGE, ([[1.0, 4.0], [3.0, 0.0]],))],
    variations=[
        *rescaled((1,), (2,)),
        shifted(0, by=1e9),
        mixed_units(0),
        CONSTANT_COLUMN,
        REPEATED_COLUMN,
        REPEATED_ROWS,
        WIDE,
        large(0),
    ],
    allows=lambda X: len(X) > 1,
    samples=(0,),
)


def welford(x: Array) -> tuple[float, float]:
    n, mean, squares = 0, 0.0, 0.0
    for value in x:
        n += 1
        step = value - mean
        mean += step / n
        squares += step * (value - mean)
    return mean, squares / (n - 1)


WELFORD = Exercise(
    solve=welford,
    reference=lambda x: (x.mean(), x.var(ddof=1)),
    title="Variance in one pass",
    statement=(
        "`x` is an array of at least two numbers. Return `(mean, variance)`, where the variance "
        "divides by $n-1$. Treat `x` as a stream: look at each value once and keep only a few "
        "numbers. The grader checks only the results, also on values near $10^9$."
    ),
    difficulty="medium",
    asked="sometimes",
    minutes=10,
    hints=(
        "Keep the count, the mean so far, and the sum of squared deviations from that mean.",
        "A new value adds (value − old mean) × (value − new mean) to the sum of squares.",
    ),
    mistakes=[
        Mistake(
            "You divide by n. The sample variance divides by n − 1.", lambda x: (x.mean(), x.var())
        ),
        Mistake(
            "That is the standard deviation. Leave out the square root.",
            lambda x: (x.mean(), x.std(ddof=1)),
        ),
        Mistake(
            "You square the distance to the new mean. Take one factor from the old mean.",
            lambda x: (x.mean(), np.sum((x - _running_means(x)) ** 2) / (len(x) - 1)),
        ),
    ],
    draw=lambda rng, size: (rng.integers(-9, 10, size + 1) * 1.0,),
    traps=[
        Trap(Say.EDGE, ([7.0, 7.0, 7.0],)),
        Trap(Say.EDGE, ([0.0, 0.0, 5.0],)),
        Trap(Say.EDGE, ([1.0, 2.0] * 9 + [900.0],)),
    ],
    variations=[
        *rescaled((1,), (1, 2)),
        shifted(0, by=1e9)._replace(same=close_at_any_offset),
        large(0),
    ],
    allows=lambda x: len(x) > 1,
    samples=(0,),
)


def _running_means(x: Array) -> Array:
    return np.asarray(np.cumsum(x) / np.arange(1, len(x) + 1))


def merge_variances(counts: Array, means: Array, variances: Array) -> tuple[float, float]:
    n = counts.sum()
    mean = counts @ means / n
    within = (counts - 1) @ variances
    between = counts @ (means - mean) ** 2
    return mean, (within + between) / (n - 1)


MERGE_VARIANCES = Exercise(
    solve=merge_variances,
    title="Merge the variances of shards",
    statement=(
        "Data is split over machines. Shard `i` holds `counts[i]` values, at least two, with mean "
        "`means[i]` and sample variance `variances[i]`. Return `(mean, variance)` of all the "
        "values together. Every variance, given or returned, divides by its count minus one. "
        "Stay accurate on values near $10^9$."
    ),
    difficulty="medium",
    asked="rarely",
    minutes=10,
    hints=(
        "Turn each variance back into a sum of squared deviations.",
        r"Within a shard, $\sum (x-c)^2 = \sum (x-\bar x)^2 + n(\bar x-c)^2$. "
        "Which $c$ do you need?",
    ),
    mistakes=[
        Mistake(
            "The spread between the shards' means is missing from your variance.",
            lambda n, m, v: (n @ m / n.sum(), (n - 1) @ v / (n.sum() - 1)),
        ),
        Mistake(
            "You average the variances. That leaves out the spread between the shards' means.",
            lambda n, m, v: (n @ m / n.sum(), n @ v / n.sum()),
        ),
        Mistake(
            "A shard's sum of squares is (count − 1) × variance, and the total divides by n − 1.",
            lambda n, m, v: (n @ m / n.sum(), n @ (v + (m - n @ m / n.sum()) ** 2) / n.sum()),
        ),
    ],
    draw=lambda rng, size: (rng.integers(2, 9, size), *rng.integers(0, 9, (2, size)) * 1.0),
    traps=[
        Trap(Say.EDGE, ([2, 5], [3.0, 3.0], [0.0, 0.0])),
        Trap(Say.EDGE, ([4, 4], [-3.0, 3.0], [1.0, 2.5])),
        Trap(Say.EDGE, ([2, 20_000, 1500], [50.0, 1.0, 2.0], [9.0, 0.5, 3.0])),
    ],
    variations=[
        *rescaled((0, 1, 2), (1, 2)),
        shifted(1, by=1e9)._replace(same=close_at_any_offset),
        large(1),
    ],
    samples=(0, 1, 2),
)

"""Ways to make an ordinary input awkward, which several chapters use.

Each takes the positions of the arguments that it changes.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.random import Generator

from mlbook.arrays import Array
from mlbook.exercises.compare import close_to_six_places
from mlbook.exercises.exercise import Arguments, Change, Variation
from mlbook.exercises.inputs import with_spectrum
from mlbook.exercises.verdict import Say

LARGE = 1100
# A fixed tolerance may decide only a branch, such as a sign, which a few draws could all miss.
RESCALED_SIZES = (2, 3, 4, 6, 8) * 3


def changing(alter: Callable[[Generator, Any], Any], *positions: int) -> Change:
    """Applies `alter(rng, argument)` at these positions."""
    return lambda rng, *arguments: tuple(
        alter(rng, argument) if position in positions else argument
        for position, argument in enumerate(arguments)
    )


def rescaled(arguments: tuple[int, ...], results: tuple[int, ...]) -> list[Variation]:
    """The same problem in tiny and in huge units, given the power of the unit in each value.

    A covariance matrix has `rescaled((1,), (2,))`: c times the data gives c² times the result.
    """
    return [
        Variation(
            advice,
            sizes=RESCALED_SIZES,
            argument_units=tuple(unit**power if power else 1 for power in arguments),
            result_units=tuple(unit**power for power in results),
        )
        for advice, unit in ((Say.TINY, 1e-13), (Say.HUGE, 1e9))
    ]


def shifted(*positions: int, by: float = -1000) -> Variation:
    """The default is near enough for E[x²] − E[x]². Go further only if the statement warns."""
    return Variation(Say.FAR, changing(lambda rng, values: values + by, *positions))


def large(*positions: int) -> Variation:
    """Many samples, which are not whole numbers. They drift, so no part stands for the rest."""

    def drifting(rng: Generator, values: Array) -> Array:
        drift = np.multiply.outer(np.linspace(0, 4, len(values)), rng.normal(size=values.shape[1:]))
        return np.round(values + drift, 3)

    return Variation(Say.LARGE, changing(drifting, *positions), sizes=(LARGE,))


def column_units(count: int) -> Array:
    """Far apart, yet near enough that XᵀX keeps several digits of its least eigenvalue."""
    return np.resize([0.01, 100, 1, 10, 0.1], count)


def mixed_units(*positions: int) -> Variation:
    return Variation(Say.UNITS, changing(lambda rng, X: X * column_units(X.shape[1]), *positions))


def _with_column(X: Array, position: int, column: Any) -> Array:
    X = X.copy()
    X[:, position] = column
    return X


CONSTANT_COLUMN = Variation(
    Say.DEPENDENT, changing(lambda rng, X: _with_column(X, 0, rng.choice([0, 3])), 0)
)
REPEATED_COLUMN = Variation(
    Say.DEPENDENT, changing(lambda rng, X: _with_column(X, -1, -2 * X[:, 0]), 0)
)
NEARLY_PARALLEL = Variation(
    Say.NEARLY_PARALLEL, changing(lambda rng, X: _with_column(X, -1, X[:, 0] + X[:, -1] / 2000), 0)
)
REPEATED_ROWS = Variation(
    Say.REPEATED_ROWS, changing(lambda rng, X: X[np.arange(len(X)) * 2 // 3], 0), sizes=(4, 9)
)
WIDE = Variation(Say.WIDE, changing(lambda rng, X: rng.integers(-4, 7, (len(X), 24)) * 1.0, 0))
CLOSE_EIGENVALUES = Variation(
    Say.CLOSE_EIGENVALUES,
    changing(lambda rng, X: with_spectrum(rng, len(X), 9 * 0.985 ** np.arange(X.shape[1])), 0),
)
# For results that have no unit, so that tiny inputs can't show their rounding.
UNROUNDED = Variation(Say.ROUNDED, sizes=(3, 6, 9, 16, 24, 40), same=close_to_six_places)


def any_cloud(offset: float = -1000) -> list[Variation]:
    """For a first argument with one sample a row, which may have any rank and shape."""
    degenerate = [CONSTANT_COLUMN, REPEATED_COLUMN, REPEATED_ROWS, WIDE]
    return [shifted(0, by=offset), mixed_units(0), *degenerate, CLOSE_EIGENVALUES, large(0)]


def _rescored(advice: str, pool: Callable[[Generator, int], Any], *positions: int) -> Variation:
    """Swaps the distinct scores for as many from the pool, keeping their order."""

    def change(rng: Generator, *arguments: Any) -> Arguments:
        old = np.unique(np.hstack([arguments[position] for position in positions]))
        new = np.sort(pool(rng, len(old))).astype(float)
        swap = changing(lambda rng, scores: new[np.searchsorted(old, scores)], *positions)
        return swap(rng, *arguments)

    return Variation(advice, change, sizes=(1, 3, 5, 9, 24))


def any_scores(*positions: int) -> list[Variation]:
    """For answers that may depend on nothing but the order of the scores."""
    pools: list[tuple[str, Callable[[Generator, int], Any]]] = [
        (Say.MANY_TIES, lambda rng, count: rng.integers(1, 3, count) / 4),
        (Say.MANY_TIES, lambda rng, count: np.full(count, 0.5)),
        (Say.ANY_SCORES, lambda rng, count: np.linspace(0, 1, count)),
        # 0 and −1 are what a loop's "previous score" tends to start as.
        (Say.ANY_SCORES, lambda rng, count: np.arange(count) - rng.integers(2)),
        (Say.ANY_SCORES, lambda rng, count: -np.arange(count) - rng.integers(2)),
        (Say.ANY_SCORES, lambda rng, count: rng.integers(-1000, 1000, count)),
        (Say.CLOSE_SCORES, lambda rng, count: 0.5 + 1e-14 * np.arange(count)),
        (Say.CLOSE_SCORES, lambda rng, count: 0.1 ** (2 * rng.permutation(count + 30)[:count])),
        (Say.ADJACENT_SCORES, lambda rng, count: 0.5 + np.spacing(0.5) * np.arange(count)),
        (Say.HUGE_SCORES, lambda rng, count: np.append(np.arange(count - 1), 1e30)),
        (Say.HUGE_SCORES, lambda rng, count: np.append(np.arange(count - 1), -1e30)),
    ]
    whole = _rescored(Say.INTEGERS, lambda rng, count: np.arange(count), *positions)
    return [
        *(_rescored(advice, pool, *positions) for advice, pool in pools),
        whole._replace(as_integers=True),
        UNROUNDED,
    ]


def many_scores(position: int) -> list[Variation]:
    """Long runs of ties, then mostly distinct scores. Too many for a quadratic answer."""
    coarse = changing(lambda rng, scores: rng.integers(1, 4, len(scores)) / 4, position)

    def fine(rng: Generator, *arguments: Any) -> Arguments:
        # Crowded near 0, as click rates are, and higher for positives, so that binning shows.
        logs = rng.normal(-8 + 2 * (arguments[0] > 0), 3).round(3)
        return changing(lambda rng, scores: np.exp(logs), position)(rng, *arguments)

    return [Variation(Say.LARGE, coarse, (LARGE,)), Variation(Say.LARGE, fine, (10 * LARGE,))]

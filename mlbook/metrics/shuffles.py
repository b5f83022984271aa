"""How U is distributed when the labels are shuffled: counted exactly, or sampled.

The largest group of tied values is set aside. It matters only how many of them a shuffle picks,
so a large sample that is nearly all one value costs little.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mlbook import checks
from mlbook.arrays import Array, Floats

MAX_EXACT_PAIRS = 20_000
MAX_EXACT_STEPS = 200_000_000  # With more pairs than that: entries of the table to update.
SHUFFLES = 20_000


class Ranks(NamedTuple):
    """The midrank of the commonest value and its copies, then every other midrank, sorted."""

    common: float
    copies: int
    others: Floats

    def countable(self, m: int, n: int) -> bool:
        """Whether `u_distribution` can afford samples of these sizes."""
        rows = min(m, n, len(self.others))
        width = 2 * np.sum(self.others[len(self.others) - rows :] - self.others[:1]) + 1
        steps = len(self.others) * max((rows + 1) * width, 1000)
        return m * n <= MAX_EXACT_PAIRS or bool(steps <= MAX_EXACT_STEPS)


def pooled_ranks(x: Array, y: Array) -> Ranks:
    """The midranks of both samples together.

    >>> pooled_ranks(np.array([0, 0, 7]), np.array([0, 5]))
    Ranks(common=2.0, copies=3, others=array([4., 5.]))
    """
    sizes = np.unique(np.concatenate([x, y]), return_counts=True)[1]
    ranks, top = np.cumsum(sizes, dtype=float) - (sizes - 1) / 2, np.argmax(sizes)
    copies, sizes[top] = int(sizes[top]), 0
    return Ranks(float(ranks[top]), copies, np.repeat(ranks, sizes))


def u_distribution(x: ArrayLike, y: ArrayLike) -> tuple[Floats, Floats]:
    """Each value that U takes when the labels are shuffled, and its probability. Ties stay.

    >>> u_distribution([1, 2], [2, 3])
    (array([0.5, 2. , 3.5]), array([0.33333333, 0.33333333, 0.33333333]))
    """
    x, y = checks.two_samples(x, y)
    m, n = len(x), len(y)
    if m > n:  # The table below is smaller from the other side.
        u, probability = u_distribution(y, x)
        return m * n - u[::-1], probability[::-1]
    common, copies, others = ranks = pooled_ranks(x, y)
    if not ranks.countable(m, n):
        checks.at_most(m * n, MAX_EXACT_PAIRS, "pairs", instead='method="normal"')

    lowest, most = others.min(initial=m + n), min(m, len(others))
    steps = (2 * (others - lowest)).astype(np.int64)  # Doubled, so whole.
    # chance[k, s] is the chance that k of the steps seen so far, picked at random, add up to s.
    chance = np.zeros((most + 1, steps[len(steps) - most :].sum() + 1))
    chance[0, 0] = 1
    reach = np.cumsum(steps).clip(max=chance.shape[1] - 1) + 1
    for seen, (step, width) in enumerate(zip(steps, reach, strict=True), start=1):
        filled = chance[: seen + 1, :width]
        picked = np.arange(1, len(filled))[:, None] / seen  # The chance that this step is one.
        with_it = picked * filled[:-1, : width - step]
        filled[1:] *= 1 - picked
        filled[1:, step:] += with_it
    chance *= _chance_of_picking(len(others), copies, m)[:, None]

    k, s = np.nonzero(chance)
    u = s / 2 + k * lowest + (m - k) * common - m * (m + 1) / 2
    values, index = np.unique(u, return_inverse=True)
    return values, np.bincount(index, chance[k, s]).astype(float)


def _chance_of_picking(others: int, copies: int, m: int) -> Floats:
    """That m values, drawn without replacement, hold 0, 1, 2, ... of the others."""
    least = max(0, m - copies)
    k = np.arange(least, min(m, others), dtype=float)
    ratios = (others - k) * (m - k) / ((k + 1) * (copies - m + k + 1))  # P(k + 1) / P(k)
    logs = np.append(0, np.cumsum(np.log(ratios)))
    weights = np.exp(logs - logs.max())
    return np.append(np.zeros(least), weights / weights.sum())


def shuffled_us(x: Array, y: Array) -> Floats:
    """U after each of `SHUFFLES` shuffles. The seed is fixed, so the same data gives the same p."""
    m, n = len(x), len(y)
    if m > n:
        return m * n - shuffled_us(y, x)
    common, copies, others = pooled_ranks(x, y)
    rng = np.random.default_rng(0)
    picked = rng.hypergeometric(len(others), copies, m, size=SHUFFLES)
    sums = np.array([rng.choice(others, k, replace=False).sum() for k in picked])
    us: Floats = sums + (m - picked) * common - m * (m + 1) / 2
    return us

"""Ranges of axes and sliders, made from the data so that they follow a change to it."""

import numpy as np
from numpy.typing import ArrayLike

from mlbook.arrays import Floats

Limits = tuple[float, float]


def limits(*values: ArrayLike, margin: float = 0.05) -> Limits:
    """The range of all the values, with `margin` times its length to spare at each end."""
    every = np.concatenate([np.ravel(part) for part in values]).astype(float)
    low, high = float(every.min()), float(every.max())
    spare = margin * (high - low) if high > low else abs(high) or 1
    return low - spare, high + spare


def round_steps(ends: Limits, about: int) -> Floats:
    """Multiples of a step such as 0.5, 2 or 10 that cover the range, in `about` so many steps."""
    ideal = (ends[1] - ends[0]) / about
    power = int(np.floor(np.log10(ideal)))
    candidates = np.array([1, 2, 5, 10]) * 10.0**power
    step = candidates[np.argmin(np.abs(np.log(candidates / ideal)))]
    low, high = np.round(np.divide(ends, step), 9)
    steps: Floats = (step * np.arange(np.floor(low), np.ceil(high) + 1)).round(-power) + 0.0
    return steps

"""Expectations, taken exactly over a small list of every outcome."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from mlbook.arrays import Array
from mlbook.formulas.messages import FormulaError, Say
from mlbook.formulas.values import finite, is_number, require


@dataclass(frozen=True)
class Random:
    """A random symbol: its value in each outcome, along the first axis.

    All the random symbols of a derivation list the same outcomes, which are equally likely
    unless one of them gives the probabilities `p`.
    """

    outcomes: ArrayLike
    p: ArrayLike | None = None


def every_sample(faces: ArrayLike, n: int) -> Array:
    """Each way that n throws of a die with these faces can fall, one a row.

    >>> every_sample([0, 1], 2).tolist()
    [[0, 0], [0, 1], [1, 0], [1, 1]]
    """
    return np.array(list(product(np.asarray(faces), repeat=n)))


@dataclass(frozen=True)
class Average:
    """Takes expectations with these weights, given the values of some random variables."""

    weights: Array
    given: list[Array]

    def __call__(self, x: Array) -> Array:
        weights = self.weights.reshape(-1, 1, 1)
        if not self.given:
            return finite((weights * x).sum(axis=0, keepdims=True) / weights.sum())
        known = [(each * np.ones_like(weights)).reshape(len(weights), -1) for each in self.given]
        groups = np.unique(np.hstack(known).round(9), axis=0, return_inverse=True)[1].ravel()
        totals = np.zeros((groups.max() + 1, *x.shape[1:]))
        np.add.at(totals, groups, weights * x)
        return finite((totals / np.bincount(groups, self.weights)[:, None, None])[groups])

    def moment(self, name: str, arguments: list[Array]) -> Array:
        match name, arguments:
            case "𝔼", [x]:
                return self(x)
            case "ℙ", _:
                return self(np.prod(np.broadcast_arrays(*arguments), axis=0))
            case "sd", [x]:
                return np.sqrt(self.moment("Var", [require(is_number(x), x)]))
            case "Var" | "Cov", [x]:
                return self.moment("Cov", [x, x])
            case "Cov", [x, y]:
                x, y = (require(each.shape[2] == 1, each) - self(each) for each in (x, y))
                return self(x @ y.mT)
        raise FormulaError(Say.ARGUMENTS)

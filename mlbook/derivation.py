"""Checks a derivation numerically: each step's NumPy against the step above, on random inputs.

This tests the code written beside a formula. `mlbook.formulas` builds on it, to test the printed
formula itself. Both are evidence, not a formal proof.
"""

from collections.abc import Callable
from typing import Literal, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from mlbook.arrays import Floats

TRIALS = 25
TOLERANCE = 1e-8

Kind = TypeVar("Kind", bound="Steps")


class Steps:
    """Remembers the line above, and raises `AssertionError` at a step that does not follow."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.above: Floats = np.asarray(np.nan)
        self.checked: set[int] = set()

    def start(self, number: int, value: ArrayLike) -> None:
        """Step `number` opens a new chain of comparisons."""
        self.above = np.asarray(value, dtype=float)
        if not np.isfinite(self.above).all():
            self._fail(number, "its value is not finite")

    def __call__(self, number: int, relation: Literal["==", "<=", ">="], value: ArrayLike) -> None:
        """Step `number` claims that the line above stands in `relation` to `value`."""
        above = self.above
        self.start(number, value)
        # Broadcasting would let a matrix pass for a scalar.
        shapes = above.squeeze().shape, self.above.squeeze().shape
        if shapes[0] != shapes[1]:
            self._fail(number, f"the shapes {shapes} differ")
        rise = self.above.squeeze() - above.squeeze()
        excess = {"==": np.abs(rise), "<=": -rise, ">=": rise}[relation]
        if not np.all(excess <= TOLERANCE * max(1.0, np.abs(above).max())):
            self._fail(number, f"{above} {relation} {self.above} is false")
        self.checked.add(number)

    def holds(self, number: int, condition: ArrayLike) -> None:
        """Step `number` claims that `condition` is true."""
        if not np.all(condition):
            self._fail(number, "its condition is false")
        self.checked.add(number)

    def finish(self) -> None:
        """Test whatever was only recorded."""

    def _fail(self, number: int, problem: str) -> None:
        raise AssertionError(f"Step {number} fails with seed {self.seed}: {problem}.")


def check(derivation: Callable[[np.random.Generator, Steps], None]) -> None:
    """Run a derivation on seeded random inputs, and say which steps were compared.

    >>> @check
    ... def derivation(rng, step):
    ...     a, b = rng.normal(size=2)
    ...     step.start(1, (a + b) ** 2)
    ...     step(2, "==", a**2 + 2 * a * b + b**2)
    Held on 25 random inputs: step 2.
    """
    check_with(Steps, derivation)


def check_with(kind: type[Kind], derivation: Callable[[np.random.Generator, Kind], None]) -> None:
    checked: set[int] = set()
    for seed in range(TRIALS):
        steps = kind(seed)
        derivation(np.random.default_rng(seed), steps)
        steps.finish()
        checked |= steps.checked
    if not checked:
        raise AssertionError("No step was compared with anything.")
    numbers = ", ".join(map(str, sorted(checked)))
    print(f"Held on {TRIALS} random inputs: step{'s' * (len(checked) > 1)} {numbers}.")

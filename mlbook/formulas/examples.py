"""Writes out the numbers on which a claim fails."""

from collections.abc import Iterator

import numpy as np

from mlbook.arrays import Array
from mlbook.formulas.claims import Counterexample
from mlbook.formulas.indices import symbols_used
from mlbook.formulas.scope import Table
from mlbook.formulas.values import plain, size

MOST_ENTRIES = 30


def entry_of(example: Counterexample) -> tuple[int, int] | None:
    """Where two matrices are furthest from the claim, since whole ones are too much to read."""
    excess = _excess(example)[_outcome(example)]
    return None if 1 in excess.shape else divmod(int(excess.argmax()), excess.shape[1])


def sides_of(example: Counterexample, entry: tuple[int, int] | None = None) -> tuple[str, str]:
    """Both sides, or one entry of each, as plain text with enough digits to tell them apart."""
    left, right = (_tidy(x[_outcome(example) % len(x)]) for x in (example.left, example.right))
    if entry:
        left, right = left[entry], right[entry]
    for digits in (3, 6, 10):
        texts = _text(left, digits), _text(right, digits)
        if texts[0] != texts[1]:
            break
    return texts


def inputs_of(example: Counterexample) -> Iterator[str]:
    """The symbols that the claim depends on, each as an equation in LaTeX."""
    scope, used = example.scope, symbols_used(example.claim.whole, example.scope)
    in_one_outcome = max(len(example.left), len(example.right)) > 1
    for key, meaning in scope.symbols.items():
        members = list(meaning.members.values()) if isinstance(meaning, Table) else [meaning]
        arrays = [x for x in members if isinstance(x, np.ndarray)]
        if key not in used or not arrays or sum(x[0].size for x in arrays) > MOST_ENTRIES:
            continue
        if key in scope.printed or key.isalpha():
            name = scope.printed.get(key, key)
            if len(arrays[0]) == 1 or in_one_outcome:
                shown = (_latex(x[_outcome(example) % len(x)]) for x in arrays)
                yield f"{name} = " + r",\ ".join(shown)
            elif len(faces := np.unique(np.concatenate(arrays, axis=None).round(9))) <= 6:
                yield rf"{name} \in \{{{', '.join(_number(face, 3) for face in faces)}\}}"


def _excess(example: Counterexample) -> Array:
    gap = example.left - example.right
    return {"≤": gap, "<": gap, "≥": -gap, ">": -gap}.get(example.claim.relation, np.abs(gap))


def _outcome(example: Counterexample) -> int:
    return int(_excess(example).max(axis=(1, 2)).argmax())


def _tidy(x: Array) -> Array:
    """With 0 for what rounding has left of it."""
    return np.where(np.abs(x) < 1e-12 * size(x), 0.0, x)


def _number(x: float, digits: int) -> str:
    return f"{float(f'{x + 0.0:.{digits}g}'):.10g}"


def _text(outcome: Array, digits: int) -> str:
    def written(x: Array) -> str:
        return f"({', '.join(map(written, x))})" if x.ndim else _number(float(x), digits)

    return written(np.asarray(plain(outcome)))


def _latex(outcome: Array) -> str:
    rows = r" \\ ".join(" & ".join(_number(x, 3) for x in row) for row in _tidy(outcome))
    return rows if outcome.size == 1 else rf"\begin{{pmatrix}} {rows} \end{{pmatrix}}"

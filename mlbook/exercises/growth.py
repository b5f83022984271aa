"""Tells quadratic answers from O(n log n) ones, by their work on two sizes of input."""

import numpy as np

from mlbook.exercises.attempt import explain, quietly
from mlbook.exercises.cases import as_arguments
from mlbook.exercises.exercise import Arguments, Draw, Function
from mlbook.exercises.meter import BYTES, SCANS, STEPS, Meter
from mlbook.exercises.verdict import Message, Say

# Sixteen times the samples cost 29 times the work at n log n, 52 at n log² n and 256 at n².
GROWTH = 16
ALLOWED = 64
# The small sizes stop nested loops early, and a table of all pairs while it is a few megabytes.
# The last finds a short loop over long arrays, which NumPy's fixed costs can hide until then.
SMALL_SIZES = (32, 64, 256)
# An answer that has run this many lines is spared the next size, where tracing it would be slow.
MOST_LINES = 25_000
# Work per sample that is always granted, so that the ratio of two tiny counts decides nothing.
GRANTED = {STEPS: 1, SCANS: 4, BYTES: 64}
# How many more bytes one run of a line in a loop may allocate on the larger input. Slices in a
# merge sort add about 100; a mask over half of 4,096 samples adds 1,900.
BYTES_A_RUN = 600


def judge_growth(function: Function, draw: Draw) -> tuple[bool, tuple[Message, ...]]:
    """Whether no quadratic work was found, and what to tell the reader."""
    try:
        for small in SMALL_SIZES:
            meter, objection = _compare(function, draw, small)
            if objection:
                return False, objection
            if meter.work[STEPS] > MOST_LINES:
                break
        _, objection = _compare(function, lambda rng, n: _tied(draw(rng, n)), SMALL_SIZES[0])
    except Exception as error:
        return False, (*explain(error, function), Say.LARGE())
    if objection:
        return False, (*objection, Say.QUADRATIC_TIES())
    return True, (Say.SCALES(large=GROWTH * small),)


def _tied(arguments: Arguments) -> Arguments:
    """Each array of floats reduced to two values."""
    return tuple(
        np.where(values > np.median(values), values.max(), values.min())
        if isinstance(values, np.ndarray) and values.dtype == float
        else values
        for values in arguments
    )


def _compare(function: Function, draw: Draw, small: int) -> tuple[Meter, tuple[Message, ...]]:
    """The work on the larger input, and why it is too much, if it is."""
    rng, large = np.random.default_rng(small), GROWTH * small
    with quietly():
        base = Meter({})
        base.run(function, as_arguments(draw(rng, small)))
        meter = Meter(
            {kind: ALLOWED * max(done, GRANTED[kind] * small) for kind, done in base.work.items()}
        )
        meter.run(function, as_arguments(draw(rng, large)))
    if not meter.exceeded and not _builds_long_arrays_in_a_loop(base, meter, small):
        return meter, ()
    # Scans that grew with no more lines run went over one big table, in no loop.
    looped = meter.work[STEPS] > base.work[STEPS]
    cause = meter.exceeded if meter.exceeded and looped else BYTES
    return meter, (Say.QUADRATIC(small=small, large=large), cause())


def _builds_long_arrays_in_a_loop(base: Meter, meter: Meter, small: int) -> bool:
    """Compares line by line, as in the total the fixed costs of NumPy calls hide a mask."""
    return any(
        after.runs > max(small, GROWTH / 2 * before.runs)
        and after.bytes / after.runs > before.bytes / before.runs + BYTES_A_RUN
        for code, lines in base.lines.items()
        for number, before in lines.items()
        if before.runs and (after := meter.lines.get(code, {}).get(number))
    )

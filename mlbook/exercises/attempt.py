"""Runs a function on one input, and reads what it returned as numbers."""

import contextlib
import copy
import io
import numbers
import traceback
import warnings
from collections.abc import Iterator, ValuesView
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlbook.arrays import Array
from mlbook.exercises.exercise import Arguments, Function
from mlbook.exercises.verdict import Message, Say


@dataclass(frozen=True)
class Attempt:
    """What came of one call: a result, or messages that say why there is none."""

    result: Any = None
    fault: tuple[Message, ...] = ()
    printed: str = ""


class Unreadable(Exception):
    """Carries the message that says why a returned value isn't an answer."""


@contextlib.contextmanager
def quietly() -> Iterator[io.StringIO]:
    """Collects prints and drops warnings, which would be repeated for every test input."""
    with (
        contextlib.redirect_stdout(io.StringIO()) as printed,
        warnings.catch_warnings(action="ignore"),
        np.errstate(all="ignore"),
    ):
        yield printed


def attempt(function: Function, arguments: Arguments, count: int | None) -> Attempt:
    """Call on a copy of the arguments, expecting a tuple of `count` results, or else just one."""
    with quietly() as printed:
        try:
            result = read(function(*copy.deepcopy(arguments)), count)
        except NotImplementedError:
            return Attempt(fault=(Say.STUB(),))
        except Unreadable as error:
            return Attempt(fault=error.args, printed=printed.getvalue())
        except (Exception, SystemExit) as error:
            return Attempt(fault=explain(error, function), printed=printed.getvalue())
    return Attempt(result, printed=printed.getvalue())


def read(returned: Any, count: int | None) -> Any:
    """A float array, or a tuple of `count` of them."""
    if returned is None:
        raise Unreadable(Say.NONE())
    if count is None:
        return _floats(returned)
    returned = _listed(returned)
    if isinstance(returned, np.ndarray) and returned.ndim:
        returned = list(returned)
    if not isinstance(returned, list) or len(returned) != count:
        raise Unreadable(Say.PARTS(count=count))
    return tuple(_floats(part) for part in returned)


def _listed(value: Any) -> Any:
    if isinstance(value, list | tuple | Iterator | ValuesView):
        return [_listed(item) for item in value]
    return value


def _floats(value: Any) -> Array:
    try:
        array = np.asarray(_listed(value))
    except ValueError:
        raise Unreadable(Say.NOT_NUMBERS()) from None
    if array.dtype.kind == "c":
        if np.abs(array.imag).max(initial=0) > 1e-7 * np.abs(array).max(initial=0):
            raise Unreadable(Say.COMPLEX())
        array = array.real
    if array.dtype.kind not in "biuf" and not all(
        isinstance(item, numbers.Number) for item in array.flat
    ):
        raise Unreadable(Say.NOT_NUMBERS())
    return array.astype(float)


def explain(error: BaseException, function: Function) -> tuple[Message, ...]:
    """The exception, and the last line of the reader's own code that it passed through."""
    raised = Say.RAISED(error=f"{type(error).__name__}: {error}")
    filename = getattr(getattr(function, "__code__", None), "co_filename", None)
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename == filename]
    return (raised, Say.LINE(line=own[-1].lineno, code=own[-1].line)) if own else (raised,)

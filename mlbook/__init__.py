"""The mathematics of the book, in NumPy. The code that a chapter prints is this code.

A name is public if its subject's `__init__.py` imports it. Only type checkers follow those
imports. Here we read them, and load a name's module when the name is first used.
"""

import dis
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from itertools import pairwise
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # One line a subject.
    from mlbook import datasets as datasets
    from mlbook.linalg import *
    from mlbook.metrics import *
    from mlbook.reduction import *
    from mlbook.stats import *
else:  # Hidden from type checkers, so that they still catch a misspelt name.

    def __getattr__(name: str) -> Any:
        if name == "__all__":
            return sorted(["datasets", *_homes()])
        if name in _homes():
            globals()[name] = getattr(import_module(_homes()[name]), name)
            return globals()[name]
        if name.isidentifier() and find_spec(f"mlbook.{name}"):
            return import_module(f"mlbook.{name}")
        raise AttributeError(f"module 'mlbook' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(["datasets", *_homes()])


@cache
def _homes() -> dict[str, str]:
    """The module that defines each public name."""
    subjects = [module for module, name in _imports("mlbook") if name == "*"]
    return {name: module for subject in subjects for module, name in _imports(subject)}


def _imports(package: str) -> Iterator[tuple[str, str]]:
    """Each `from mlbook.module import name`, from the bytecode: the page fetches no source."""
    spec: Any = find_spec(package)
    steps = dis.get_instructions(spec.loader.get_code(package))
    for names, step in pairwise(step for step in steps if step.opname != "EXTENDED_ARG"):
        if step.opname == "IMPORT_NAME" and step.argval.startswith("mlbook."):
            yield from ((step.argval, name) for name in names.argval)

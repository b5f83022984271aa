"""Loads a public name's module when the name is first used.

A name is public if its subject's `__init__.py` imports it under `TYPE_CHECKING`. Python never runs
those imports, so here we read them.
"""

import dis
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from itertools import pairwise
from typing import Any


def load(name: str) -> Any:
    if name == "__all__":
        return public_names()
    if name in _homes():
        found = getattr(import_module(_homes()[name]), name)
        setattr(import_module("mlbook"), name, found)
        return found
    if name.isidentifier() and find_spec(f"mlbook.{name}"):
        return import_module(f"mlbook.{name}")
    raise AttributeError(f"module 'mlbook' has no attribute {name!r}")


def public_names() -> list[str]:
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

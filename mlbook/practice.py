"""What exercises and drills share: one module a chapter, and how often each is asked."""

import dataclasses
import importlib
import pkgutil
from types import ModuleType
from typing import Any, Literal, TypeVar, get_args, get_origin

Asked = Literal["often", "sometimes", "rarely"]
Item = TypeVar("Item")


def chapters_in(package: ModuleType) -> list[str]:
    """The slugs of the chapters that have a module in the package. None is imported."""
    return sorted(found.name.replace("_", "-") for found in pkgutil.iter_modules(package.__path__))


def written_for(slug: str, package: ModuleType, kind: type[Item]) -> list[Item]:
    """The values of this kind in a chapter's module, in order; none if it has no module."""
    if slug not in chapters_in(package):
        return []
    module = importlib.import_module(f"{package.__name__}.{slug.replace('-', '_')}")
    return [value for value in vars(module).values() if isinstance(value, kind)]


def check_choices(item: Any) -> None:
    """Refuse a dataclass if a `Literal` field holds none of its choices."""
    for field in dataclasses.fields(item):
        value, choices = getattr(item, field.name), get_args(field.type)
        if get_origin(field.type) is Literal and value not in choices:
            raise ValueError(f"{field.name} must be one of {', '.join(choices)}, not {value!r}")

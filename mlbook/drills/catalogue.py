"""Finds the drills in `topics/`."""

from importlib import import_module
from pkgutil import iter_modules

from mlbook.drills import topics
from mlbook.drills.drill import Drill


def all_drills() -> list[Drill]:
    """Every drill, topic by topic."""
    names = [f"{topics.__name__}.{topic.name}" for topic in iter_modules(topics.__path__)]
    values = [value for name in names for value in vars(import_module(name)).values()]
    return [value for value in values if isinstance(value, Drill)]


def texts(chapter: str) -> list[str]:
    """Every English text that a chapter's drills can show, with placeholders unfilled."""
    drills = [each for each in all_drills() if each.chapter == chapter]
    groups = [(each.title, each.question, each.solution, *each.labels) for each in drills]
    return list(dict.fromkeys(text for group in groups for text in group))

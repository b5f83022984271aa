"""Finds the drills in `problems/`, importing only the chapters that are asked for."""

from mlbook.drills import problems
from mlbook.drills.drill import Drill
from mlbook.practice import chapters_in, written_for


def drills_of(slug: str) -> list[Drill]:
    """A chapter's drills in the order they are written; none if it has no module."""
    return written_for(slug, problems, Drill)


def all_drills() -> list[Drill]:
    """Every drill, with the chapters in alphabetical order."""
    return [drill for slug in chapters_in(problems) for drill in drills_of(slug)]


def texts(chapter: str) -> list[str]:
    """Every English text that a chapter's drills can show, with placeholders unfilled."""
    drills = drills_of(chapter)
    groups = [(each.title, each.question, each.solution, *each.labels) for each in drills]
    return list(dict.fromkeys(text for group in groups for text in group))

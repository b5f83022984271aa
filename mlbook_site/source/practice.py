"""A chapter's exercises and drills, which are written as Python modules in the library."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from mlbook import drills, exercises
from mlbook.drills import Drill
from mlbook.drills.drill import Problem
from mlbook.exercises import Exercise
from mlbook_site.errors import BookError
from mlbook_site.source.page import Page
from mlbook_site.toolbox.location import library_folder

EXERCISE_LEVELS = {"easy": 1, "medium": 2, "hard": 3}
POOL_SIZE = 24

_LIBRARY = library_folder()
_FOLDERS = (_LIBRARY / "exercises/problems", _LIBRARY / "drills/problems")


@lru_cache(maxsize=512)
def exercises_of(chapter: Page) -> list[Exercise]:
    with reporting_mistakes():
        return exercises.exercises_of(chapter.slug)


@lru_cache(maxsize=512)
def drills_of(chapter: Page) -> list[Drill]:
    with reporting_mistakes():
        return drills.drills_of(chapter.slug)


@cache
def pool_of(drill: Drill) -> list[Problem]:
    """Different problems, the same ones in every build and language."""
    rng = np.random.default_rng(0)
    pool: dict[str, Problem] = {}
    with reporting_mistakes():
        for _draw in range(10 * POOL_SIZE):
            problem = drill.make(rng)
            pool.setdefault(str(problem.values), problem)
            if len(pool) == POOL_SIZE:
                break
    return list(pool.values())


def texts_of(chapter: Page) -> list[str]:
    """The English that they can show."""
    with reporting_mistakes():
        return [*exercises.texts(chapter.slug), *drills.texts(chapter.slug)]


@contextmanager
def reporting_mistakes() -> Iterator[None]:
    """Turn an exception from one of these modules into its file, its line and its cause."""
    try:
        yield
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        places, cause = [(frame.filename, frame.lineno) for frame in frames], str(error)
        if isinstance(error, SyntaxError) and error.filename:
            places, cause = [*places, (error.filename, error.lineno)], error.msg
        written = [_place(file, line) for file, line in places if Path(file).parent in _FOLDERS]
        if not written:
            raise
        cause = " ".join(cause.split())
        raise BookError(f"{written[-1]}: {type(error).__name__}: {cause}") from None


def _place(file: str, line: int | None) -> str:
    return f"{Path(file).relative_to(_LIBRARY.parent).as_posix()}:{line}"

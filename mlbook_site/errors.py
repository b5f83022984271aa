"""The one exception that the command reports as a single line."""

from collections.abc import Iterator
from contextlib import contextmanager


class BookError(Exception):
    """Something the user can put right. The message names the cause and, if it can, the fix."""


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put a file and line in front of a BookError that does not name that file yet."""
    try:
        yield
    except BookError as error:
        if str(error).startswith(place.partition(":")[0]):
            raise
        raise BookError(f"{place}: {error}") from None

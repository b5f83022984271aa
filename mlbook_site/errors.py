"""The one exception that the command reports as a single line."""


class BookError(Exception):
    """Something the user can put right. The message names the cause and, if it can, the fix."""

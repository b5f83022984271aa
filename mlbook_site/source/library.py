"""The library's own code, as the book prints it."""

import inspect
import pkgutil
import textwrap
from functools import cache

from mlbook_site.errors import BookError


@cache  # a process imports a module only once
def source_of(name: str) -> tuple[str, str]:
    """The file that defines a dotted name, such as `mlbook.auc`, and its source."""
    try:
        found = pkgutil.resolve_name(name)
        source = textwrap.dedent(inspect.getsource(found))
    except (ImportError, AttributeError, ValueError, TypeError, OSError) as error:
        raise BookError(f"cannot print the source of {name}: {error}") from None
    module = inspect.getmodule(found)
    assert module
    return f"{module.__name__.replace('.', '/')}.py", source.rstrip()

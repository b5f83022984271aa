"""The mathematics of the book, in NumPy. The code that a chapter prints is this code."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # One line a subject. Its `__init__.py` lists its public names.
    from mlbook import datasets as datasets
    from mlbook.linalg import *
    from mlbook.linear import *
    from mlbook.metrics import *
    from mlbook.reduction import *
    from mlbook.stats import *
else:  # Hidden from type checkers, so that they still catch a misspelt name.
    from mlbook import lazy

    __getattr__, __dir__ = lazy.load, lazy.public_names

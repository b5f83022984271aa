"""The slow imports of an edition's build, done once by the process that builders are forked from.

None of the book's own code is here, so `mlbook serve` always builds with it as last saved.
"""

import gc
from importlib import import_module

from sphinx.application import builtin_extensions

for _name in (
    *builtin_extensions,
    "jupyter_book.config",
    "myst_parser.parsers.sphinx_",
    "myst_parser.sphinx_ext.main",
    "nbformat",
    "numpy",
    "pygments.lexers.python",
    "sphinx_design.extension",
):
    import_module(_name)

gc.freeze()  # or each build's collector would walk, and so copy, all of it
gc.set_threshold(50_000)  # a build makes many objects and few cycles

"""The book's directives. Each reads its block from `source` and gives HTML."""

from sphinx.application import Sphinx

from mlbook_site.directives.boxes import Question, Source, Takeaways
from mlbook_site.directives.cell import CodeCell
from mlbook_site.directives.credits import Credits
from mlbook_site.directives.derivation import CheckedDerivation
from mlbook_site.directives.gathered import Chapters, CheatSheet, Myths
from mlbook_site.directives.reference import Reference

DIRECTIVES = {
    "chapters": Chapters,
    "cheat-sheet": CheatSheet,
    "code-cell": CodeCell,
    "credits": Credits,
    "derivation": CheckedDerivation,
    "interview": Question,
    "myths": Myths,
    "predict": Question,
    "reference": Reference,
    "source": Source,
    "takeaways": Takeaways,
}


def setup(app: Sphinx) -> None:
    for name, directive in DIRECTIVES.items():
        app.add_directive(name, directive)

"""The credits of the data sets, from the library that ships them."""

from mlbook.datasets.credits import CREDITS
from mlbook_site.directives.base import HtmlDirective
from mlbook_site.toolbox.catalog import _
from mlbook_site.typeset.markdown import render


class Credits(HtmlDirective):
    def html(self) -> str:
        return render("\n".join(f"- `{name}`: {_(credit)}" for name, credit in CREDITS.items()))

"""The credits of the data sets, from the library that ships them."""

from mlbook.datasets.credits import CREDITS
from mlbook_site.build.markdown import render
from mlbook_site.directives.base import HtmlDirective
from mlbook_site.translation.catalog import _


class Credits(HtmlDirective):
    def html(self) -> str:
        return render("\n".join(f"- `{name}`: {_(credit)}" for name, credit in CREDITS.items()))

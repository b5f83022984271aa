"""What every directive of the book has in common."""

from functools import cached_property

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from mlbook_site.context import Edition, edition_of
from mlbook_site.errors import located
from mlbook_site.source.blocks import Block
from mlbook_site.source.page import Page
from mlbook_site.toolbox.catalog import within


class HtmlDirective(SphinxDirective):
    """A subclass defines `html`. A BookError raised there is given the file and the line."""

    has_content = True
    optional_arguments = 1
    final_argument_whitespace = True

    def html(self) -> str:
        raise NotImplementedError

    @property
    def edition(self) -> Edition:
        return edition_of(self.env.app)

    @property
    def page(self) -> Page:
        return self.edition.page(self.env.docname)

    @cached_property
    def block(self) -> Block:
        # By count, as Sphinx's line numbers are not exact inside another directive.
        blocks = [block for block in self.page.blocks if block.kind == self.name]
        return blocks[self._position]

    def run(self) -> list[nodes.Node]:
        self._position = self.env.new_serialno(self.name)
        with located(f"{self.page.origin}:{self.lineno}"), within(self.page.slug):
            return [nodes.raw("", self.html(), format="html")]

"""A code cell with the outputs that the build recorded."""

from html import escape

from mlbook_site.context import Edition
from mlbook_site.directives.base import HtmlDirective
from mlbook_site.errors import BookError
from mlbook_site.execution.results import CellResult
from mlbook_site.outputs import render_outputs
from mlbook_site.source.blocks import Block
from mlbook_site.source.page import Page
from mlbook_site.toolbox.catalog import _, label
from mlbook_site.typeset.highlight import code_html
from mlbook_site.typeset.markdown import render


class CodeCell(HtmlDirective):
    def html(self) -> str:
        return executed_cell_html(self.edition, self.page, self.block)


def executed_cell_html(edition: Edition, page: Page, block: Block) -> str:
    """A `{code-cell}`, or the cell that checks a `{derivation}`."""
    cell = page.cell_of(block)
    assert cell
    result = CellResult() if cell.skipped else edition.results(page)[cell.name]
    alt, caption = (str(block.options.get(option) or "") for option in ("alt", "caption"))
    if result.shows_picture and not (alt and caption):
        raise BookError(f"cell {cell.name} shows a figure, so it needs `:alt:` and `:caption:`")
    return cell_html(
        cell.name,
        cell.code,
        output=render_outputs(result.outputs, result.widgets, alt=alt, translate=label),
        alt=alt,
        caption=caption,
        standalone=cell.standalone,
        skipped=cell.skipped,
    )


def cell_html(
    name: str,
    code: str,
    *,
    output: str = "",
    alt: str = "",
    caption: str = "",
    standalone: bool = False,
    skipped: bool = False,
    exercise: str = "",
) -> str:
    """`output` is HTML and `caption` is Markdown. The rest is plain text."""
    flags = " data-standalone" * standalone + " data-skipped" * skipped
    if exercise:
        flags += f' data-exercise="{escape(exercise)}"'
    below = f'<p class="cell-caption">{render(caption, inline=True)}</p>' if caption else ""
    return (
        f'<div class="mlbook-cell" id="{escape(name)}" data-cell="{escape(name)}" '
        f'data-state="idle"{flags} data-alt="{escape(alt)}">'
        f'<div class="cell-input">{code_html(code)}</div>'
        f'<div class="cell-bar"><button type="button" class="cell-run">{_("Run")}</button></div>'
        f'<div class="cell-output">{output}</div>{below}</div>'
    )

"""A derivation: numbered steps, each with its reason, and the cell that checks them."""

from html import escape

from mlbook_site.directives.base import HtmlDirective
from mlbook_site.directives.cell import executed_cell_html
from mlbook_site.source import wording
from mlbook_site.source.derivation import Derivation, Step, read_derivation
from mlbook_site.toolbox.catalog import _
from mlbook_site.typeset.katex import display_math
from mlbook_site.typeset.markdown import render


class CheckedDerivation(HtmlDirective):
    def html(self) -> str:
        derivation = read_derivation(self.block, self.page.origin)
        return derivation_html(derivation, executed_cell_html(self.edition, self.page, self.block))


def derivation_html(derivation: Derivation, check_html: str = "") -> str:
    name = escape(derivation.name)
    return (
        f'<div class="derivation" id="{name}" data-derivation="{name}">'
        f'<p class="eyebrow">{_("Derivation")}</p>'
        f'<p class="derivation-title">{render(derivation.title, inline=True)}</p>'
        f'<div class="derivation-goal">{render(derivation.goal)}</div>'
        '<div class="derivation-bar"></div>'
        f'<ol class="derivation-steps">{"".join(map(_step_html, derivation.steps))}</ol>'
        f"{_check_html(check_html) if check_html else ''}</div>"
    )


def _step_html(step: Step) -> str:
    meaning = escape(_("Checked numerically"))
    tick = f'<span class="step-tick" role="img" aria-label="{meaning}" title="{meaning}"></span>'
    return (
        f'<li class="step"><div class="step-math">{display_math(step.math)}</div>'
        f'<div class="step-why">{render(step.why)}</div>{tick if step.checked else ""}</li>'
    )


def _check_html(cell: str) -> str:
    return (
        '<details class="derivation-check">'
        f"<summary>{_('How the ticked steps are checked')}</summary>"
        f"<p>{wording.check_note()}</p>{cell}</details>"
    )

"""A derivation: numbered steps, each with its reason, and the cell that checks them."""

import json
from html import escape
from typing import Any

from mlbook_site.context import Edition
from mlbook_site.directives.base import HtmlDirective
from mlbook_site.directives.cell import executed_cell_html
from mlbook_site.execution.results import slips_cell
from mlbook_site.source import wording
from mlbook_site.source.derivation import Derivation, Step, read_derivation
from mlbook_site.source.page import Page
from mlbook_site.toolbox.catalog import _, formula_words
from mlbook_site.typeset.katex import display_math
from mlbook_site.typeset.markdown import render


class CheckedDerivation(HtmlDirective):
    def html(self) -> str:
        derivation = read_derivation(self.block, self.page.origin)
        check_html = executed_cell_html(self.edition, self.page, self.block)
        has_slips = bool(slips_of(self.edition, self.page, derivation))
        return derivation_html(derivation, check_html, has_slips)


def derivation_html(derivation: Derivation, check_html: str = "", has_slips: bool = False) -> str:
    name = escape(derivation.name)
    modes = " data-slips" * has_slips + " data-typable" * bool(derivation.results)
    return (
        f'<div class="derivation" id="{name}" data-derivation="{name}"{modes}>'
        f'<p class="eyebrow">{_("Derivation")}</p>'
        f'<p class="derivation-title">{render(derivation.title, inline=True)}</p>'
        f'<div class="derivation-goal">{render(derivation.goal)}</div>'
        '<div class="derivation-bar"></div>'
        f'<ol class="derivation-steps">{"".join(map(_step_html, derivation.steps))}</ol>'
        f"{_check_html(derivation, check_html) if check_html else ''}</div>"
    )


def slips_of(edition: Edition, page: Page, derivation: Derivation) -> list[dict[str, Any]]:
    """False versions of its steps, in the edition's language: each a `step`, `latex` and `kind`."""
    if not derivation.symbols or len(derivation.steps) < 2:  # one line leaves nothing to pick
        return []
    english = next(d for d in (page.english or page).derivations if d.name == derivation.name)
    [printed] = edition.results(page)[slips_cell(derivation).name].outputs
    slips: list[dict[str, Any]] = json.loads(printed["text"])
    for slip in slips:
        words = (formula_words(d.steps[slip["step"] - 1].math) for d in (english, derivation))
        for word, translated in zip(*words, strict=True):
            slip["latex"] = slip["latex"].replace(rf"\text{{{word}}}", rf"\text{{{translated}}}")
        slip["kind"] = _(slip["kind"])
    return slips


def _step_html(step: Step) -> str:
    sign, meaning = wording.step_mark(step)
    label = f'role="img" aria-label="{escape(meaning)}" title="{escape(meaning)}"'
    mark = f'<span class="step-tick" data-sign="{sign}" {label}></span>' if sign else ""
    return (
        f'<li class="step"><div class="step-math">{display_math(step.math)}</div>'
        f'<div class="step-why">{render(step.why)}</div>{mark}</li>'
    )


def _check_html(derivation: Derivation, cell: str) -> str:
    legend = "".join(
        f'<p><span class="legend-tick" data-sign="{sign}"></span>{escape(meaning)}</p>'
        for sign, meaning in wording.legend(derivation)
    )
    return (
        '<details class="derivation-check">'
        f"<summary>{_('How the marked steps are checked')}</summary>"
        f"{legend}<p>{wording.check_note()}</p>{cell}</details>"
    )

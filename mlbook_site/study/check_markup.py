"""The HTML of a quick check. web/study/ask/check.ts asks it; on paper it has a folded answer."""

import random
from html import escape

from mlbook.drills.drill import TOLERANCE
from mlbook_site.errors import located
from mlbook_site.study.checks import Check, Option
from mlbook_site.study.markup import asked_html, fold_html, question_html
from mlbook_site.toolbox.catalog import _
from mlbook_site.typeset.markdown import render
from mlbook_site.typeset.plain import plain


def check_html(check: Check) -> str:
    return (
        f'<div class="check" id="check-{check.id}" data-item="check:{check.id}">'
        f'<div class="practice-head"><p>{question_html(check)}</p>{asked_html(check.asked)}</div>'
        f"{check_body_html(check)}</div>"
    )


def check_body_html(check: Check) -> str:
    with located(check.place):
        asking = _choices_html(check) if check.right.text else _number_html()
        right = _explained(check.right, _("Right:"))
        wrong = "".join(_explained(option, _("Wrong:")) for option in check.wrong)
    proof = f'<p><a href="#{check.section}">{_("Read the section that shows it")}</a></p>'
    answer = fold_html(
        _("Every answer explained"), f"<ul>{right}{wrong}</ul>{proof}", "check-answer"
    )
    return (
        f'<div class="check-body">{asking}<div class="quiz-actions study-actions needs-js">'
        f'<button type="button" class="button check-pass" disabled>{_("I don’t know")}</button>'
        f'</div><div class="quiz-verdict" role="status"></div>{answer}</div>'
    )


def _choices_html(check: Check) -> str:
    """Shuffled for paper and for pages without scripts. The page shuffles them again."""
    options = list(enumerate([check.right, *check.wrong]))
    random.Random(check.id).shuffle(options)
    buttons = "".join(
        f'<li><button type="button" class="button" value="{index}" disabled{_title(option)}>'
        f"<span>{render(option.text, inline=True)}</span></button></li>"
        for index, option in options
    )
    return f'<ul class="check-options">{buttons}</ul>'


def _title(option: Option) -> str:
    """A formula alone gives a button no name for a screen reader."""
    return f' title="{escape(plain(option.text))}"' if "$" in option.text else ""


def _number_html() -> str:
    return (
        f'<form class="study-fields needs-js" data-tolerance="{TOLERANCE}">'
        f'<label class="study-field">{_("Your answer")}'
        '<input type="text" autocomplete="off" autocapitalize="off" spellcheck="false"></label>'
        f'<button class="button primary" disabled>{_("Check")}</button>'
        f'<p class="study-note">{_("Give a fraction, a percentage or three decimal places.")}</p>'
        "</form>"
    )


def _explained(option: Option, verdict: str) -> str:
    number, said = "", render(option.text, inline=True)
    if option.number is not None:
        number = f' data-number="{option.number}"'
        said = f"{option.number:z.3f}".rstrip("0").rstrip(".").replace("-", "−")
    return f"<li{number}><b>{verdict} {said}</b>{render(option.why)}</li>"

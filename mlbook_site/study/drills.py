"""By-hand drills. `mlbook` makes a pool of problems here, so that the page needs no Python."""

import json
from collections.abc import Iterator
from html import escape
from typing import Any

from mlbook.drills import Drill
from mlbook_site.source.practice import pool_of
from mlbook_site.study.markup import asked_html, fold_html
from mlbook_site.toolbox.catalog import _
from mlbook_site.typeset.markdown import render


def problems(drill: Drill) -> Iterator[dict[str, Any]]:
    for problem in pool_of(drill):
        yield {
            "question": render(_(problem.question).format(**problem.values)),
            "solution": render(_(problem.solution).format(**problem.values)),
            "answers": [{"value": a.value, "tolerance": a.tolerance} for a in problem.answers],
        }


def drill_html(drill: Drill, heading: str) -> str:
    """The drill with the first problem of its pool."""
    first = next(problems(drill))
    fields = "".join(
        f'<label class="study-field">{escape(_(label))}'
        '<input type="text" autocomplete="off" autocapitalize="off" spellcheck="false"></label>'
        for label in drill.labels
    )
    return (
        f'<div class="drill" id="drill-{drill.name}" data-drill="{drill.name}" '
        f'data-answers="{escape(json.dumps(first["answers"]))}">'
        f'<div class="practice-head"><{heading}>{render(_(drill.title), inline=True)}</{heading}>'
        f'{asked_html(drill.asked)}</div><div class="drill-question">{first["question"]}</div>'
        f'<form class="needs-js"><div class="study-fields">{fields}</div>'
        f'<div class="study-actions"><button class="button primary" disabled>{_("Check")}</button>'
        f'<button type="button" class="button drill-next" disabled>{_("New numbers")}</button>'
        '</div><div class="drill-verdict" role="status">'
        f"{_('Give a fraction, a percentage or three decimal places.')}</div></form>"
        f"{fold_html(_('Worked solution'), first['solution'], 'drill-solution')}</div>"
    )

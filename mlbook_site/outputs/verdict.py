"""The grader's verdict on an exercise, in the edition's language."""

from collections.abc import Mapping
from html import escape
from typing import Any

from mlbook_site.toolbox.catalog import _, within

VERDICT = "application/vnd.mlbook.verdict+json"


def render_verdict(verdict: Mapping[str, Any]) -> str:
    with within(verdict["name"]):  # a review grades the exercises of every chapter
        lines = "".join(
            f"<p>{escape(_(line['template']).format(**line['values']))}</p>"
            for line in verdict["messages"]
        )
    outcome = "passed" if verdict["passed"] else "failed"
    return f'<div class="output-verdict {outcome}" role="status">{lines}</div>'

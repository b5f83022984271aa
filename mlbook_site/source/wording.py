"""The words that a directive is shown with, in the page and in a notebook alike."""

from mlbook_site.toolbox.catalog import _


def question_labels(kind: str) -> tuple[str, str]:
    """What introduces an `{interview}` or a `{predict}`, and what unfolds its answer."""
    if kind == "interview":
        return _("The interviewer asks"), _("The 30-second answer")
    return _("Predict first"), _("Check your prediction")


def check_note() -> str:
    return _(
        "This is a numerical check, not a formal proof: it runs the code written beside each "
        "formula on seeded random inputs, and fails at the first step that does not hold."
    )

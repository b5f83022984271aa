"""The words that a directive is shown with, in the page and in a notebook alike."""

from mlbook.formulas.messages import Say
from mlbook_site.source.derivation import Derivation, Step
from mlbook_site.toolbox.catalog import _


def question_labels(kind: str) -> tuple[str, str]:
    """What introduces an `{interview}` or a `{predict}`, and what unfolds its answer."""
    if kind == "interview":
        return _("The interviewer asks"), _("The 30-second answer")
    return _("Predict first"), _("Check your prediction")


def step_mark(step: Step) -> tuple[str, str]:
    """The sign beside a step and what it means. Both are empty if nothing was checked."""
    if not step.checked:
        return "", ""
    if step.method == "formula":
        return "✓", _("The printed formula was evaluated, and held.")
    return "○", _("Code written to mirror the formula was run, and held. The formula was not read.")


def check_note() -> str:
    return _(
        "This is a numerical check on seeded random inputs, not a formal proof. A step with no "
        "mark, such as a definition or a starting point, was not checked."
    )


def marker_words() -> dict[str, str]:
    """The marker's sentences in this language, for the `words` of its requests."""
    return {say.value: _(say.value) for say in Say if _(say.value) != say.value}


def legend(derivation: Derivation) -> list[tuple[str, str]]:
    return sorted({step_mark(step) for step in derivation.steps if step.checked}, reverse=True)

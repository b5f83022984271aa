"""The HTML of cards and coding exercises. All of it reads without JavaScript."""

from collections.abc import Iterable

from mlbook.exercises import Exercise
from mlbook.exercises.verdict import Say
from mlbook_site.directives.cell import cell_html
from mlbook_site.errors import located
from mlbook_site.source.practice import EXERCISE_LEVELS
from mlbook_site.study.cards import Card
from mlbook_site.study.listed import Listed
from mlbook_site.study.material import Material
from mlbook_site.toolbox.catalog import _
from mlbook_site.typeset.highlight import listing_html
from mlbook_site.typeset.markdown import render


def level_names() -> dict[int, str]:
    return {1: _("Warm-up"), 2: _("Standard"), 3: _("Hard")}


def asked_names() -> dict[str, str]:
    return {
        "often": _("Often asked"),
        "sometimes": _("Sometimes asked"),
        "rarely": _("Rarely asked"),
    }


def asked_html(asked: str) -> str:
    return f'<span class="asked asked-{asked}">{asked_names()[asked]}</span>'


def question_html(entry: Listed) -> str:
    with located(entry.place):
        return render(entry.question, inline=True)


def card_html(card: Card, answer: str) -> str:
    """A question, with `answer` folded under it."""
    return (
        f'<details class="card" id="card-{card.id}" data-item="card:{card.id}" '
        f'data-chapter="{card.chapter.slug}" data-difficulty="{card.difficulty}" '
        f'data-asked="{card.asked}"><summary><span>{question_html(card)}</span> '
        f'<span class="card-labels">{_level_html(card.difficulty)} {asked_html(card.asked)}</span>'
        "</summary>"
        f"{answer}</details>"
    )


def answer_html(card: Card, material: Material) -> str:
    with located(card.place):
        answer = render(card.answer)
        points = [render(point, inline=True) for point in card.key_points]
    parts = [answer, _labelled(_("Key points"), "key-points", points)]
    if title := material.section_title(card):
        proof = f'<a href="#{card.section}">{render(title, inline=True)}</a>'
        parts.append(_labelled(_("Shown in"), "card-proof", [proof]))
    if follow_ups := material.follow_ups(card):
        links = [f'<a href="#card-{each.id}">{question_html(each)}</a>' for each in follow_ups]
        parts.append(_labelled(_("They may ask next"), "card-follow-ups", links))
    return f'<div class="card-answer">{"".join(parts)}</div>'


def exercise_html(exercise: Exercise) -> str:
    minutes = _("{minutes} min").format(minutes=exercise.minutes)
    return (
        f'<div class="exercise" id="exercise-{exercise.name}" data-item="exercise:{exercise.name}">'
        f'<div class="practice-head"><h4>{render(_(exercise.title), inline=True)}</h4>'
        f'{asked_html(exercise.asked)}<span class="study-note">{minutes}</span>'
        f"{_level_html(EXERCISE_LEVELS[exercise.difficulty])}</div>"
        f"{exercise_body_html(exercise, exercise.name)}</div>"
    )


def exercise_body_html(exercise: Exercise, cell_name: str) -> str:
    hints = [
        fold_html(_("Hint {number}").format(number=number), render(_(hint)))
        for number, hint in enumerate(exercise.hints, start=1)
    ]
    return (
        render(_(exercise.statement))
        + f'<p class="study-note">{_(Say.DEMANDS.value)}</p>'
        + cell_html(cell_name, exercise.starter, standalone=True, exercise=exercise.name)
        + "".join(hints)
        + fold_html(_("Solution"), listing_html(exercise.solution, "python"), "exercise-solution")
    )


def fold_html(summary: str, body: str, kind: str = "") -> str:
    classes = f"study-fold {kind}".strip()
    return f'<details class="{classes}"><summary>{summary}</summary><div>{body}</div></details>'


def _level_html(level: int) -> str:
    return f'<span class="level level-{level}">{level_names()[level]}</span>'


def _labelled(label: str, kind: str, entries: Iterable[str]) -> str:
    items = "".join(f"<li>{entry}</li>" for entry in entries)
    return f'<div class="{kind}"><p class="study-label">{label}</p><ul>{items}</ul></div>'

"""The JSON in an edition's `study/` folder, which web/study/catalog.ts reads."""

import json
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mlbook_site.directives.derivation import derivation_html, slips_of
from mlbook_site.source.derivation import Derivation
from mlbook_site.source.page import Page
from mlbook_site.source.practice import EXERCISE_LEVELS, drills_of, exercises_of
from mlbook_site.source.wording import marker_words
from mlbook_site.study import markup
from mlbook_site.study.check_markup import check_body_html
from mlbook_site.study.drills import problems
from mlbook_site.study.material import Material
from mlbook_site.toolbox.catalog import _, within
from mlbook_site.toolbox.files import write_if_changed
from mlbook_site.typeset.katex import display_math
from mlbook_site.typeset.markdown import render

QUESTION_MINUTES = 1


def write_catalog(material: Material) -> None:
    """The list of all that can be reviewed, and the words that the question bank searches."""
    chapters = material.edition.chapters
    catalog = {
        "chapters": [
            {"slug": page.slug, "title": page.title, "part": part}
            for part, pages in material.parts.items()
            for page in pages
        ],
        "items": [item for chapter in chapters for item in _items(chapter, material)],
    }
    _write(material, "catalog", catalog)
    texts = {
        f"card:{card.id}": " ".join([card.question, card.answer, *card.key_points])
        for card in material.cards.values()
    }
    folded = {item: unicodedata.normalize("NFKC", text).lower() for item, text in texts.items()}
    _write(material, "card-texts", folded)
    _write(material, "marker-words", marker_words())


def write_chapter(chapter: Page, material: Material) -> None:
    """The HTML of each of the chapter's items, its false steps, and the pools of its drills."""
    bodies = {f"card:{c.id}": markup.answer_html(c, material) for c in material.cards_of(chapter)}
    bodies |= {f"check:{c.id}": check_body_html(c) for c in material.checks_of(chapter)}
    bodies |= {f"derivation:{d.name}": derivation_html(d) for d in chapter.derivations}
    # A review has a cell of its own: the chapter's may already hold the reader's solution.
    bodies |= {
        f"exercise:{exercise.name}": markup.exercise_body_html(exercise, f"{exercise.name}-review")
        for exercise in exercises_of(chapter)
    }
    linked = {item: material.linked(html) for item, html in bodies.items()}
    _write(material, f"chapters/{chapter.slug}", linked)
    for derivation in chapter.derivations:
        _write_slips(derivation, chapter, material)
    # In English, since the words inside a formula may be the names of its symbols.
    for derivation in (chapter.english or chapter).derivations:
        if task := derivation.for_marker():
            steps = [step.math for step in derivation.steps]
            _write(material, f"markers/{derivation.name}", {"derivation": task, "steps": steps})
    for drill in drills_of(chapter):
        _write(material, f"drills/{drill.name}", list(problems(drill)))


def _items(chapter: Page, material: Material) -> Iterator[dict[str, Any]]:
    def item(
        kind: str, name: str, title: str, level: int, minutes: int, asked: str
    ) -> dict[str, Any]:
        return {
            "id": f"{kind}:{name}",
            "kind": kind,
            "chapter": chapter.slug,
            "title": title,
            "anchor": name if kind in ("derivation", "slip") else f"{kind}-{name}",
            "difficulty": level,
            "minutes": minutes,
            "asked": asked,
            "followUps": [],
        }

    for card in material.cards_of(chapter):
        title = markup.question_html(card)
        entry = item("card", card.id, title, card.difficulty, QUESTION_MINUTES, card.asked)
        yield entry | {"followUps": [f"card:{each.id}" for each in material.follow_ups(card)]}
    for check in material.checks_of(chapter):
        yield item("check", check.id, markup.question_html(check), 1, QUESTION_MINUTES, check.asked)
    slips = []
    for derivation in chapter.derivations:
        asked = _asked(derivation, chapter)
        # The core derivation is the one to know, so even a plan of warm-ups has it.
        title, level = render(derivation.title, inline=True), 1 if asked == "often" else 2
        minutes = 2 + len(derivation.steps) // 2
        yield item("derivation", derivation.name, title, level, minutes, asked)
        # Asking `slips_of` would read every chapter's results again after each edit.
        if _file(material, f"slips/{derivation.name}").exists():
            slips.append(item("slip", derivation.name, title, level, minutes // 2, asked))
    for exercise in exercises_of(chapter):
        with within(chapter.slug):
            title = render(_(exercise.title), inline=True)
        level = EXERCISE_LEVELS[exercise.difficulty]
        yield item("exercise", exercise.name, title, level, exercise.minutes, exercise.asked)
    yield from slips  # last, so that none comes straight after its true steps


def _asked(derivation: Derivation, chapter: Page) -> str:
    """Often for the core one, sometimes in the main line, and rarely where it is folded away."""
    [block] = (each for each in chapter.blocks if each.options.get("name") == derivation.name)
    if block.options.get("core"):
        return "often"
    return "sometimes" if block in chapter.main_line else "rarely"


def _write_slips(derivation: Derivation, chapter: Page, material: Material) -> None:
    name = f"slips/{derivation.name}"
    slips = [
        {"step": slip["step"], "formula": display_math(slip["latex"]), "kind": slip["kind"]}
        for slip in slips_of(material.edition, chapter, derivation)
    ]
    if slips:
        _write(material, name, slips)
    else:
        _file(material, name).unlink(missing_ok=True)


def _file(material: Material, name: str) -> Path:
    return material.edition.out / "study" / f"{name}.json"


def _write(material: Material, name: str, value: object) -> None:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    write_if_changed(_file(material, name), text)

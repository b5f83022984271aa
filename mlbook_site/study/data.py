"""The JSON in an edition's `study/` folder, which web/study/catalog.ts reads."""

import json
import unicodedata
from collections.abc import Iterator
from typing import Any

from mlbook_site.directives.derivation import derivation_html
from mlbook_site.source.page import Page
from mlbook_site.source.practice import EXERCISE_LEVELS, drills_of, exercises_of
from mlbook_site.study import markup
from mlbook_site.study.drills import problems
from mlbook_site.study.material import Material
from mlbook_site.toolbox.catalog import _, within
from mlbook_site.toolbox.files import write_if_changed
from mlbook_site.typeset.markdown import render

CARD_MINUTES = 1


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


def write_chapter(chapter: Page, material: Material) -> None:
    """The HTML of each of the chapter's items, and the pools of its drills."""
    bodies = {f"card:{c.id}": markup.answer_html(c, material) for c in material.cards_of(chapter)}
    bodies |= {f"derivation:{d.name}": derivation_html(d) for d in chapter.derivations}
    # A review has a cell of its own: the chapter's may already hold the reader's solution.
    bodies |= {
        f"exercise:{exercise.name}": markup.exercise_body_html(exercise, f"{exercise.name}-review")
        for exercise in exercises_of(chapter)
    }
    linked = {item: material.linked(html) for item, html in bodies.items()}
    _write(material, f"chapters/{chapter.slug}", linked)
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
            "anchor": name if kind == "derivation" else f"{kind}-{name}",
            "difficulty": level,
            "minutes": minutes,
            "asked": asked,
            "followUps": [],
        }

    for card in material.cards_of(chapter):
        title = markup.question_html(card)
        entry = item("card", card.id, title, card.difficulty, CARD_MINUTES, card.asked)
        yield entry | {"followUps": [f"card:{each.id}" for each in material.follow_ups(card)]}
    for derivation, asked in zip(chapter.derivations, _derivations_asked(chapter), strict=True):
        # The core derivation is the one to know, so even a plan of warm-ups has it.
        title, level = render(derivation.title, inline=True), 1 if asked == "often" else 2
        minutes = 2 + len(derivation.steps) // 2
        yield item("derivation", derivation.name, title, level, minutes, asked)
    for exercise in exercises_of(chapter):
        with within(chapter.slug):
            title = render(_(exercise.title), inline=True)
        level = EXERCISE_LEVELS[exercise.difficulty]
        yield item("exercise", exercise.name, title, level, exercise.minutes, exercise.asked)


def _derivations_asked(chapter: Page) -> Iterator[str]:
    """Often for the core one, sometimes in the main line, and rarely under a folded heading."""
    fold_level = 0
    for block in chapter.blocks:
        options = block.options
        if block.kind == "heading" and (not fold_level or options["level"] <= fold_level):
            folded = {"followup", "fold"} & set(options.get("class", "").split())
            fold_level = options["level"] if folded else 0
        elif block.kind == "derivation":
            yield "often" if options.get("core") else "rarely" if fold_level else "sometimes"


def _write(material: Material, name: str, value: object) -> None:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    write_if_changed(material.edition.out / "study" / f"{name}.json", text)

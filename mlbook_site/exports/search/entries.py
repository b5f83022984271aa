"""What a page can be found by: its sections, and a chapter's questions and exercises."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from mlbook_site.source.blocks import Block
from mlbook_site.source.derivation import read_derivation
from mlbook_site.source.page import Page
from mlbook_site.source.practice import exercises_of
from mlbook_site.study.cards import Card
from mlbook_site.toolbox.catalog import _, within
from mlbook_site.typeset.plain import plain

_BOLD = re.compile(r"(?s)(?:\*\*|<strong>)(.+?)(?:\*\*|</strong>)")
_STATEMENT = re.compile(r"[\d.。,，]")  # in bold for emphasis, and not as a term


@dataclass
class Entry:
    kind: str  # "section" or "question"
    anchor: str  # empty for the opening of a page
    title: str
    text: str = ""
    # These count, but are not shown.
    alias: str = ""  # the words of its id and, in a translation, its English title
    defined: str = ""  # the terms that it sets in bold
    asked: str = ""  # the questions that it answers


def sections_of(page: Page, english: Page, cards: list[Card]) -> list[Entry]:
    originals = {b.options.get("id", ""): b.title for b in english.blocks if b.kind == "heading"}
    sections: list[Entry] = []
    for block in page.blocks:
        names = [block.title] if block.kind in ("interview", "derivation") else []
        if block.kind == "heading":
            anchor, title = block.options.get("id", ""), plain(block.title)
            if block.is_myth:
                title = _("Myth: {claim}").format(claim=title)
            original = originals.get(anchor, block.title)
            original = plain(original) if original != block.title else ""
            alias = f"{anchor.partition('-')[2] or page.slug}; {original}"
            sections.append(Entry("section", anchor, title, alias=alias))
        if sections:
            here = block.options.get("id") or block.options.get("name")
            names += [card.question for card in cards if card.section == here]
            sections[-1].asked += "".join(f"{plain(name)}; " for name in names)
            terms = _BOLD.findall(block.text) if block.kind == "prose" else []
            terms = [term for term in terms if not _STATEMENT.search(term)]
            sections[-1].defined += "".join(f"{plain(term)}; " for term in terms)
            sections[-1].text += "".join(f"{text} " for text in _texts(block, page) if text)
    # A heading such as "Myths" only groups the sections below it.
    return [section for section in sections if section.text or not section.anchor]


def questions_of(page: Page, cards: list[Card]) -> Iterator[Entry]:
    for card in cards:
        answer = f"{card.answer} {'; '.join(card.key_points)}"
        yield Entry("question", f"card-{card.id}", plain(card.question), plain(answer))
    for exercise in exercises_of(page):
        with within(page.slug):
            title, statement = plain(_(exercise.title)), plain(_(exercise.statement))
        yield Entry("question", f"exercise-{exercise.name}", title, statement)


def _texts(block: Block, page: Page) -> list[str]:
    match block.kind:
        case "heading":
            return []
        case "source":
            return [block.title]
        case "derivation":
            derivation = read_derivation(block, page.origin)
            reasons = (step.why for step in derivation.steps)
            return [plain(text) for text in (derivation.goal, *reasons)]
        case "listing":
            return [" ".join(block.body.split())]
        case _:
            return [plain(text) for name, text in block.words.items() if name != "alt"]

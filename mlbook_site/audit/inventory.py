"""Lists the English that each `zh.md` has to translate."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from mlbook import exercises
from mlbook.datasets.credits import CREDITS
from mlbook.formulas.messages import Say
from mlbook_site.directives import reference
from mlbook_site.source import practice
from mlbook_site.source.page import Page
from mlbook_site.study.cards import read_cards
from mlbook_site.study.checks import read_checks
from mlbook_site.toolbox.cache import source_files
from mlbook_site.toolbox.catalog import SHARED, formula_words, with_slots
from mlbook_site.toolbox.location import PACKAGE
from mlbook_site.translation.entries import Entry, Section
from mlbook_site.translation.rewrite import rewrite_cards, rewrite_checks, rewrite_page

# Capitals alone, as in TPR, and a symbol or two, as in wᵀx, read the same in both languages.
_WORD = re.compile(
    r"[A-Za-z][a-z]{2}|\b(?:[Aa][nst]|[Bb][ey]|[Ii][fnst]|[Oo][fnr]|[DdGgNnSsTt]o|[Uu]p|[Ww]e|vs)\b"
)
_PLACEHOLDER = re.compile(r"\{\w+\}")
_STRING = r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
_SCRIPT_CALL = re.compile(rf"\bt\(\s*{_STRING}")
_TEMPLATE_CALL = re.compile(rf"\b_\(\s*{_STRING}")


def page_inventory(page: Page, labels: Iterable[str] = ()) -> list[Entry]:
    prose: list[str] = []
    cards: list[str] = []
    checks: list[str] = []
    rewrite_page(page, lambda text: _noted(text, prose))
    rewrite_cards(read_cards(page), lambda text: _noted(text, cards))
    rewrite_checks(read_checks(page), lambda text: _noted(text, checks))
    return [
        *_markdown(Section.PAGE, prose),
        *_markdown(Section.CARDS, cards),
        *_markdown(Section.CHECKS, checks),
        *_entries(Section.FIGURES, labels),
        *_markdown(Section.PRACTICE, practice.texts_of(page)),
    ]


def interface_inventory() -> list[Entry]:
    files = source_files(PACKAGE)
    site = [
        *(text for file in files if file.suffix == ".py" for text in _python_strings(file)),
        *_called_with(_TEMPLATE_CALL, (file for file in files if file.suffix == ".html")),
        *exercises.grader_texts(),
        *(say.value for say in Say),
        *CREDITS.values(),
        *reference.paragraphs(),
    ]
    scripts = _called_with(_SCRIPT_CALL, (file for file in files if file.suffix == ".ts"))
    return [*_markdown(Section.SITE, site), *_entries(Section.SCRIPTS, scripts)]


def _noted(text: str, notes: list[str]) -> str:
    notes.append(text)
    return text


def _markdown(section: Section, texts: list[str]) -> list[Entry]:
    pieces = (piece for text in texts for piece in (text, *formula_words(text)))
    return _entries(section, (with_slots(piece, SHARED) for piece in pieces))


def _entries(section: Section, texts: Iterable[str]) -> list[Entry]:
    entries = (Entry(section, text) for text in texts if _WORD.search(_PLACEHOLDER.sub("", text)))
    return list({entry.key: entry for entry in entries}.values())


def _python_strings(file: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(file.read_bytes())):
        match node:
            case ast.Call(func=ast.Name(id="_" | "N_"), args=[ast.Constant(value=str(text))]):
                yield text


def _called_with(call: re.Pattern[str], files: Iterable[Path]) -> Iterator[str]:
    for file in files:
        yield from map(ast.literal_eval, call.findall(file.read_text(encoding="utf-8")))

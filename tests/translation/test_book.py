"""The real book's Chinese edition is whole, and in step with the English."""

import re

import pytest
from bs4 import BeautifulSoup

from mlbook_site.audit.report import audit_book

# Four lower-case words in a row are a sentence, not a name or a term in brackets.
ENGLISH_SENTENCE = re.compile(r"(?:\b[a-z]{2,},? ){3}[a-z]{2,}")
NOT_PROSE = "code, pre, script, style, .katex, [lang=en]"
GLOSSARY_TERMS = "[id^=glossary-] td:first-child"


def test_no_translation_is_missing_or_stale(chosen):
    problems = [
        f"{audit.file.relative_to(chosen.root)}: {problem}"
        for audit in audit_book(chosen)
        for problem in audit.problems()
    ]
    assert not problems, "\n".join([*problems, "See `mlbook translate --help`."])


@pytest.mark.slow
def test_the_chinese_pages_hold_no_english_sentence_stray_markup_or_empty_slot(book, site):
    found = []
    for page in book.pages:
        html = BeautifulSoup((site / "zh" / f"{page.docname}.html").read_bytes(), "html.parser")
        for element in html.select(f"{NOT_PROSE}, {GLOSSARY_TERMS}"):
            element.extract()
        described = [element["aria-label"] for element in html.select("[aria-label]")]
        found += [
            f"{page.slug}: {text}"
            for text in [*html.stripped_strings, *described]
            if ENGLISH_SENTENCE.search(text) or re.search(r"\*\*|\{\d+\}|</?strong>", text)
        ]
    assert not found

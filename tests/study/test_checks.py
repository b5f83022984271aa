"""Each chapter has its quick checks, and a mistake in `checks.yml` stops the build."""

import re
from collections import Counter

import pytest
import yaml

from mlbook_site.errors import BookError
from mlbook_site.source.anchors import anchors_of
from mlbook_site.source.book import Book
from mlbook_site.study.checks import load_checks
from tests.support.scratch import ScratchBook

PLACES = {"shortest": 0, "second shortest": 1, "second longest": -2, "longest": -1}


def number(expression):
    return {"number": expression, "why": "So."}


def text(words):
    return {"text": words, "why": "So."}


CHECK = {
    "id": "spread",
    "section": "proof",
    "asked": "often",
    "question": "What is the variance of 1, 4 and 7?",
    "right": number("np.var([1, 4, 7], ddof=1)"),
    "wrong": [number("math.sqrt(9)"), number(6)],
}


def load(tmp_path, *checks):
    scratch = ScratchBook(tmp_path, one="# One\n\n{#proof}\n## Proof\n")
    scratch.write("chapters/one/checks.yml", yaml.dump(list(checks)))
    book = Book(scratch.root)
    return load_checks(book, anchors_of(book))


def test_numbers_are_worked_out(tmp_path):
    check = load(tmp_path, CHECK)["spread"]
    assert [option.number for option in [check.right, *check.wrong]] == [9, 3, 6]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"wrong": [number(6)]}, "two to four"),
        ({"right": text("Nine")}, "all of them `text`"),
        ({"right": {"number": 9}}, "each option `why`"),
        ({"right": 9}, "each option `why`"),
        ({"right": number("np.vra(1)")}, "gives no number.*vra"),
        ({"right": number("[1, 2]")}, "gives no number"),
        ({"right": number("math.inf")}, "gives inf"),
        ({"right": number(6.0015)}, "told apart"),
        ({"right": text("A"), "wrong": [text("B"), text("A")]}, "told apart: A"),
        ({"right": text(True), "wrong": [text("B"), text("C")]}, "`text` must be text"),
        ({"section": "nowhere"}, "no section has the id"),
    ],
)
def test_a_faulty_check_is_named(tmp_path, change, cause):
    with pytest.raises(BookError, match=f"^chapters/one/checks.yml: check spread: .*{cause}"):
        load(tmp_path, CHECK | change)


def test_every_chapter_has_four(chosen):
    checks = load_checks(chosen, anchors_of(chosen)).values()
    assert Counter(check.chapter.slug for check in checks) == {c.slug: 4 for c in chosen.chapters}


def length(option):
    """Roughly as it is shown: a LaTeX command is one symbol, and markup is none."""
    return len(re.sub(r"[\s$^_{}*]", "", re.sub(r"\\[a-z]+", "x", option.text)))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_guessing_by_length_does_little_better_than_chance(book, language):
    choices = [c for c in load_checks(book, anchors_of(book), language).values() if c.right.text]
    scores = Counter()
    for check in choices:
        lengths = sorted(map(length, [check.right, *check.wrong]))
        for guess, place in PLACES.items():
            if lengths[place] == length(check.right):
                scores[guess] += 1 / lengths.count(lengths[place]) / len(choices)
    assert all(0.15 < scores[guess] < 0.35 for guess in PLACES), scores

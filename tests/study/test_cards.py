"""A mistake in `cards.yml` stops the build with its file, its card and its cause."""

import pytest
import yaml

from mlbook_site.errors import BookError
from mlbook_site.source.anchors import anchors_of
from mlbook_site.source.book import Book
from mlbook_site.study.cards import load_cards
from tests.support.scratch import ScratchBook

CARD = {
    "id": "why",
    "question": "Why?",
    "answer": "Because $a + b$.",
    "key_points": ["One", "Two"],
    "difficulty": 1,
    "asked": "often",
    "section": "proof",
}


def load(tmp_path, first, second=(), only=()):
    scratch = ScratchBook(tmp_path, one="# One\n\n{#proof}\n## Proof\n", two="# Two\n")
    scratch.write("chapters/one/cards.yml", yaml.dump(first))
    scratch.write("chapters/two/cards.yml", yaml.dump(list(second)))
    book = Book(scratch.root, only)
    return load_cards(book, anchors_of(book))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"answer": "word " * 86}, "86 words"),
        ({"answer": {"Because": "so"}}, "`answer` must be text"),
        ({"question": " "}, "`question` must be text"),
        ({"key_points": ["One"]}, "two to four"),
        ({"key_points": ["One", {"Two": "three"}]}, "quote one"),
        ({"difficulty": 4}, "1, 2 or 3"),
        ({"difficulty": True}, "1, 2 or 3"),
        ({"asked": "always"}, "often, sometimes or rarely"),
        ({"section": "nowhere"}, "no section has the id 'nowhere'"),
        ({"follow_ups": ["nothing"]}, "'nothing' is not a card"),
        ({"follow_ups": ["why"]}, "other cards"),
        ({"followups": []}, "unknown field, `followups`"),
    ],
)
def test_a_faulty_card_is_named(tmp_path, change, cause):
    with pytest.raises(BookError, match=f"^chapters/one/cards.yml: card why: .*{cause}"):
        load(tmp_path, [CARD | change])


@pytest.mark.parametrize(
    ("cards", "cause"),
    [(CARD, "must be a list"), (["why"], "card 1: must be a set"), ([{}], "card 1: lacks")],
)
def test_a_faulty_file_is_named(tmp_path, cards, cause):
    with pytest.raises(BookError, match=f"^chapters/one/cards.yml: {cause}"):
        load(tmp_path, cards)


def test_an_id_is_unique_across_chapters(tmp_path):
    with pytest.raises(BookError, match=r"two/cards.yml: card why: .*used in chapters/one/"):
        load(tmp_path, [CARD], [CARD])


def test_a_formula_counts_as_one_word(tmp_path):
    assert load(tmp_path, [CARD | {"answer": "word " * 84 + "$a + b + c$."}])


def test_one_chapter_alone_may_point_into_others(tmp_path):
    pointing = CARD | {"id": "how", "follow_ups": ["why"]}
    assert list(load(tmp_path, [CARD], [pointing], only=("two",))) == ["how"]


def test_the_book_has_two_hundred_questions(book):
    assert len(load_cards(book, anchors_of(book))) >= 200

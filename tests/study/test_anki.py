"""The deck, imported by Anki's own code."""

import time
from dataclasses import replace

import pytest
from anki.collection import Collection, ImportAnkiPackageRequest

from mlbook_site.source.anchors import anchors_of
from mlbook_site.study.anki import cached_deck, deck_name
from mlbook_site.study.cards import Card, load_cards
from mlbook_site.translation.edition import LANGUAGES


@pytest.fixture
def collection(tmp_path):
    opened = Collection(str(tmp_path / "collection.anki2"))
    yield opened
    opened.close()


def add(collection, deck) -> None:
    collection.import_anki_package(ImportAnkiPackageRequest(package_path=str(deck)))


def test_the_sites_decks_import_twice_without_duplicates(book, site, collection):
    decks = [next(site.rglob(deck_name(language))) for language in LANGUAGES]
    for deck in decks * 2:
        add(collection, deck)
    expected = len(load_cards(book, anchors_of(book))) * len(decks)
    assert collection.note_count() == collection.card_count() == expected
    for card in map(collection.get_card, collection.find_cards("")):
        assert card.answer().count(r"\(") == card.answer().count(r"\)")


def test_a_later_deck_updates_a_card_and_keeps_its_history(book, collection, tmp_path, monkeypatch):
    monkeypatch.setenv("MLBOOK_CACHE", str(tmp_path / "cache"))
    first, second = book.chapters[:2]
    titles = {first.slug: "First", second.slug: "Second"}
    answer = r"See [the proof](#proof): <b> is text, and $\frac{a}{b_{1}} * c * d$."
    card = Card("why", first, "Is $a<b$?", "often", "proof", answer, ["One", "Two"], 1, [])
    add(collection, cached_deck([card], titles, "en"))
    [learnt] = map(collection.get_card, collection.find_cards(""))
    assert r"Is \(a&lt;b\)?" in learnt.question()
    assert r"See the proof: &lt;b&gt; is text, and \(\frac{a}{b_{1}} * c * d\)." in learnt.answer()
    learnt.start_timer()
    collection.sched.answerCard(learnt, 3)

    an_hour_on = time.time() + 3600
    monkeypatch.setattr(time, "time", lambda: an_hour_on)
    moved = replace(card, chapter=second, question="Reworded?")
    add(collection, cached_deck([replace(card, id="new"), moved], titles, "en"))
    learnt = collection.get_card(learnt.id)
    assert (collection.note_count(), learnt.reps) == (2, 1)
    assert "Reworded?" in learnt.question()
    assert (
        sum(model.name.startswith("mlbook") for model in collection.models.all_names_and_ids()) == 1
    )

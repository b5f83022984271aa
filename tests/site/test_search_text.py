"""What the build gives the search to look through."""

import json

import pytest

from mlbook_site.typeset.plain import plain
from tests.support.scratch import PROSE, ScratchBook, succeeds


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        (
            r"Divide by $n - 1$, as in $\frac{\sum_i x_i^2}{n-1}$.",
            "Divide by n−1, as in (∑ᵢxᵢ² )/(n−1).",
        ),
        (r"$w^\top S_w^{-1} \bar x$ and $a < b$", "wᵀS_w^(−1) x̄ and a<b"),
        ("{.lead}\nSee **[this](#that)** and `a*b[0]`.", "See this and a*b[0]."),
        ("| a | b |\n|---|:-:|\n| 1 | 2 |", "| a | b | | 1 | 2 |"),
        (r"$\binom{9}{4}$ or $\frac{1}{ab}$", "(9 C 4) or 1/(ab)"),
        ("- one\n- two $$x$$", "one two"),
    ],
)
def test_markup_is_dropped_and_formulas_are_spelled_out(markdown, text):
    assert plain(markdown) == text


def test_an_edit_to_one_chapter_reaches_the_search_and_the_others_stay(tmp_path):
    book = ScratchBook(tmp_path, one=PROSE, two=PROSE)
    succeeds(book.build())
    book.append("chapters/one/index.md", "\n{#one-more .fold}\n## More\n\nA zebra.\n")
    succeeds(book.build())
    _home, *chapters = json.loads((book.out / "search.json").read_bytes())
    found = [[(e["anchor"], e["text"].strip()) for e in page["entries"]] for page in chapters]
    assert found == [[("", "Some prose."), ("one-more", "A zebra.")], [("", "Some prose.")]]

"""What the build tells the planner about each item."""

from tests.support.scratch import PROSE, ScratchBook, succeeds
from tests.support.study import catalog_of

DERIVATION = """
```{{derivation}} Doubling
{options}

goal: Double it.
setup: a = rng.normal()
steps:
  - {{math: a + a = 2a, why: Add., numpy: a + a, equals: 2 * a}}
```
"""


def test_a_derivations_place_says_how_often_it_is_asked(tmp_path):
    sections = {
        ":name: aside": "",
        ":name: proof\n:core: true": "",
        ":name: folded": "\n{#more .followup}\n## More\n\n{#deeper}\n### Deeper\n",
        ":name: after": "\n{#back}\n## Back\n",
    }
    text = "".join(before + DERIVATION.format(options=name) for name, before in sections.items())
    book = ScratchBook(tmp_path, tiny=PROSE + text)
    succeeds(book.build())
    items = catalog_of(book.out)["items"]
    assert {item["anchor"]: (item["asked"], item["difficulty"]) for item in items} == {
        "aside": ("sometimes", 2),
        "proof": ("often", 1),
        "folded": ("rarely", 2),
        "after": ("sometimes", 2),
    }

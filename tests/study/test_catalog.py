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


def test_a_core_derivation_ranks_with_the_warm_ups(tmp_path):
    headers = [":name: aside", ":name: proof\n:core: true"]
    book = ScratchBook(
        tmp_path, tiny=PROSE + "".join(DERIVATION.format(options=h) for h in headers)
    )
    succeeds(book.build())
    levels = {item["id"]: item["difficulty"] for item in catalog_of(book.out)["items"]}
    assert levels == {"derivation:aside": 2, "derivation:proof": 1}

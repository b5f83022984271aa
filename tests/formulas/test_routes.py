"""Each core derivation can be finished by a route that is not the book's, and refuses slips."""

import pytest

from mlbook.formulas.marker import mark
from tests.chapters import SLUGS, kept_for

SLIP = "✗ "


@pytest.mark.parametrize("slug", SLUGS)
def test_another_route_finishes_and_its_slips_are_refused(book, slug):
    chapter, routes = book.page(f"chapters/{slug}/index"), kept_for(slug).ROUTES
    core = {block.options["name"] for block in chapter.blocks if block.options.get("core")}
    assert core <= routes.keys()
    derivations = {derivation.name: derivation for derivation in chapter.derivations}
    for name, route in routes.items():
        typed, accepted = route.strip().splitlines(), []
        assert sum(line.startswith(SLIP) for line in typed) >= 3
        request = {"derivation": derivations[name].for_marker(), "lines": accepted}
        for line in typed:
            reply = mark(request | {"line": line.removeprefix(SLIP)})
            if line.startswith(SLIP):
                assert reply["verdict"] in ("fails", "shapes"), (line, reply["message"])
            else:
                assert reply["accepted"], (line, reply["message"])
                accepted.append(line)
            assert reply["finished"] == (line == typed[-1]), line
        assert accepted != [step.math for step in derivations[name].steps]

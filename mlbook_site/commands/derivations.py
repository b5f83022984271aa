"""Check derivations without a build, and see which slips their checks would catch."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

from mlbook_site.errors import BookError
from mlbook_site.source.book import Book
from mlbook_site.source.derivation import Derivation
from mlbook_site.source.page import Page
from mlbook_site.toolbox.location import find_root


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("slugs", nargs="*", metavar="SLUG", help="or a .md file; default: all")


def run(arguments: Namespace) -> None:
    tally: Counter[str] = Counter()
    for page in _pages(arguments.slugs):
        for derivation in page.derivations:
            print(f"\n{derivation.name}")
            try:
                _report(derivation, tally)
            except Exception as error:  # a setup is the author's code, and may raise anything
                tally["failed"] += 1
                print(f"{type(error).__name__}: {error}")
    steps = ", ".join(
        f"{tally[how]} {how}" for how in ("formula", "numpy", "opens", "definition", "unchecked")
    )
    print(
        f"\nSteps: {steps}. Slips caught: {tally['slips'] - tally['survives']} of {tally['slips']}."
    )
    if tally["failed"]:
        raise BookError(f"derivations that fail: {tally['failed']}")


def _pages(slugs: list[str]) -> list[Page]:
    files = [Path(slug) for slug in slugs if slug.endswith(".md")]
    pages = [Page.read(file.parent, file.stem) for file in files]
    named = tuple(slug for slug in slugs if not slug.endswith(".md"))
    return pages if files and not named else pages + Book(find_root(), named).pages


def _report(derivation: Derivation, tally: Counter[str]) -> None:
    from mlbook.formulas.marker import Marker, load  # slow to import, and only this needs them
    from mlbook.formulas.slips import Slips

    exec(derivation.check_code(), {})
    hows = [
        "opens" if step.method in ("formula", "numpy") and not step.checked else step.method
        for step in derivation.steps
    ]
    tally.update(hows)
    print(", ".join(f"{number} {how}" for number, how in enumerate(hows, start=1)))
    if not derivation.symbols:
        return
    function = load(derivation.function_code())
    slips = Slips(function)
    for slip in slips.candidates():
        tally.update(["slips", fate := slips.fate(slip)])
        if fate == "survives":
            print(f"survives in step {slip.step}: {slip.latex}    ({slip.kind})")
    if not derivation.results:
        print("no `results`, so a reader cannot type it")
    elif not Marker(function, derivation.goal).completes([step.math for step in derivation.steps]):
        print("a reader who types these steps has not yet reached its `results`")

"""A page of the book: its blocks, its cells and its derivations."""

import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from mlbook_site.errors import BookError
from mlbook_site.source.blocks import CODE_OR_MATH, IMAGE, Block, split_blocks
from mlbook_site.source.derivation import Derivation, read_derivation
from mlbook_site.source.front_matter import read_front_matter
from mlbook_site.source.ipynb import as_myst
from mlbook_site.source.kinds import KINDS
from mlbook_site.toolbox.cache import digest, version_of

FOLDED = {"followup", "fold"}  # the classes of a heading whose section starts closed
# The pace of study with a pencil, not of reading.
WORDS_A_MINUTE, MINUTES_A_STEP, MINUTES_A_FIGURE = 100, 0.5, 1.25


@dataclass(frozen=True)
class Cell:
    """Code that runs the same in the page, in Jupyter and under nbval."""

    name: str  # unique in the book; a reader's edits are stored under it
    code: str
    line: int
    standalone: bool = False  # a derivation's check: needs no other cell, and none needs it
    skipped: bool = False  # left for the reader to run: the build and nbval pass over it
    check: str = ""  # asserts what the prose says: the build runs it next, and no reader sees it


@dataclass(frozen=True)
class Page:
    docname: str  # "chapters/roc-curve/index"
    path: Path
    text: str
    english: "Page | None" = field(default=None, compare=False)  # if this is a translation

    @staticmethod
    def read(root: Path, docname: str) -> "Page":
        path, notebook = root / f"{docname}.md", root / f"{docname}.ipynb"
        if notebook.is_file():
            if path.is_file():
                raise BookError(f"{docname} is both a .md and an .ipynb: keep one")
            path = notebook
        return _read_once(docname, path, version_of(path))

    def beside(self, name: str) -> str:
        """The text of a file in the page's folder, or "" if there is none."""
        path = self.path.with_name(name)
        return path.read_text(encoding="utf-8-sig") if path.is_file() else ""

    @cached_property
    def slug(self) -> str:
        return Path(self.docname).parent.name or "index"

    @cached_property
    def version(self) -> str:
        return digest(self.text)

    @cached_property
    def pictures(self) -> list[str]:
        """The addresses of its image files."""
        return [address for block in self.blocks for _alt, address in _pictures(block)]

    @property
    def origin(self) -> str:
        return f"{self.docname}{self.path.suffix}"

    @property
    def is_chapter(self) -> bool:
        return self.docname.startswith("chapters/")

    @cached_property
    def blocks(self) -> list[Block]:
        blocks = split_blocks(self.text, self.origin)
        for block in blocks:
            if fault := _fault(block, self.is_chapter):
                raise BookError(f"{self.origin}:{block.line}: {fault}")
        return blocks

    @cached_property
    def headings(self) -> list[Block]:
        headings = [block for block in self.blocks if block.kind == "heading"]
        if not headings or headings[0].options["level"] != 1:
            raise BookError(f"{self.origin}: a page starts with a `# Title`")
        return headings

    @property
    def title(self) -> str:
        return self.headings[0].title

    @cached_property
    def front_matter(self) -> dict[str, Any]:
        return read_front_matter(self.blocks[0], self.origin) if self.blocks else {}

    @property
    def read_first(self) -> list[str]:
        """The slugs of the chapters that this one builds on."""
        return list(self.front_matter.get("read_first", []))

    @property
    def roles(self) -> list[str]:
        """The keys of `front_matter.ROLES` whose interviews ask this chapter."""
        return list(self.front_matter.get("roles", []))

    @cached_property
    def minutes(self) -> int:
        """An estimate of the time to study what is not folded. The same in every language."""
        if self.english:
            return self.english.minutes
        return max(1, round(sum(map(self._minutes_of, self.main_line))))

    @cached_property
    def main_line(self) -> list[Block]:
        """The blocks that are not folded away."""
        blocks, fold = [], 0  # the level of the heading that folds this block
        for block in self.blocks:
            if block.kind == "heading" and (not fold or block.options["level"] <= fold):
                classes = block.options.get("class", "").split()
                fold = 0 if FOLDED.isdisjoint(classes) else block.options["level"]
            if not fold and not block.in_dropdown:
                blocks.append(block)
        return blocks

    def _minutes_of(self, block: Block) -> float:
        if block.kind == "derivation":
            return MINUTES_A_STEP * len(read_derivation(block, self.origin).steps)
        if "alt" in block.options:
            return MINUTES_A_FIGURE
        if block.kind in ("front-matter", "code-cell", "listing", "end"):
            return 0
        return len(block.text.split()) / WORDS_A_MINUTE

    @cached_property
    def excerpts(self) -> list[Block]:
        """What other pages show of it: its question, its takeaways, each myth and its verdict."""
        return [
            block
            for before, block in pairwise(self.blocks)
            if block.kind in ("interview", "takeaways") or block.is_myth or before.is_myth
        ]

    @cached_property
    def derivations(self) -> list[Derivation]:
        return [read_derivation(b, self.origin) for b in self.blocks if b.kind == "derivation"]

    @cached_property
    def cells(self) -> list[Cell]:
        """The code cells and the derivations' checks, in reading order."""
        cells = (self.cell_of(block) for block in self.blocks)
        return [cell for cell in cells if cell is not None]

    def cell_of(self, block: Block) -> Cell | None:
        if block.kind == "derivation":
            derivations = (self.english or self).derivations  # every edition runs one check
            derivation = next(d for d in derivations if d.name == block.options.get("name"))
            return Cell(f"{derivation.name}-check", derivation.check_code(), block.line, True)
        if block.kind != "code-cell":
            return None
        if "name" not in block.options:
            raise BookError(f"{self.origin}:{block.line}: a code cell needs a `:name:`")
        skipped = "skip-execution" in block.options.get("tags", [])
        check = block.options.get("check", "")
        if not isinstance(check, str) or (check and skipped):
            raise BookError(f"{self.origin}:{block.line}: `:check:` is code, on a cell that runs")
        return Cell(block.options["name"], block.body, block.line, skipped=skipped, check=check)


def _prose(block: Block) -> str:
    return CODE_OR_MATH.sub("", "\n".join(block.words.values()))


def _pictures(block: Block) -> list[tuple[str, str]]:
    """What each shows, and its address."""
    own = [(block.options.get("alt", ""), block.title)] * (block.kind in ("figure", "image"))
    return own + IMAGE.findall(_prose(block))


def _fault(block: Block, in_chapter: bool) -> str:
    """Why the page, the search, the notebook or the PDF could not show this block."""
    if in_chapter and not KINDS[block.kind].in_chapters:
        return f"a chapter cannot hold {{{block.kind}}}, which its notebook could not show"
    if block.options.get("tags", []) not in ([], ["skip-execution"]):
        return "the only tag is `[skip-execution]`: to hide a cell, put it in a {dropdown}"
    if block.targets and block.kind not in ("heading", "prose"):
        return "a `(target)=` stands above a heading or a paragraph: give this a `:name:`"
    if block.kind in ("dropdown", "admonition") and not block.title:
        return f"{{{block.kind}}} needs a title"
    if re.search(r"\[\^\S+\]", _prose(block)):
        return "a notebook cannot show a footnote: use a {note}"
    for alt, address in _pictures(block):
        if not alt:
            return f"say what {address} shows, in `:alt:` or between the brackets"
        if ":" in address or address.startswith(("/", "..")):
            return f"save {address} in the page's folder, and give its name"
    return ""


# A rebuild gets the same object for an unchanged page, and so all that it has parsed.
@lru_cache(maxsize=512)
def _read_once(docname: str, path: Path, _version: str) -> Page:
    text = path.read_text(encoding="utf-8-sig")
    return Page(docname, path, as_myst(text, docname) if path.suffix == ".ipynb" else text)

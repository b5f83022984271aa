"""A page of the book: its blocks, its cells and its derivations."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path

from mlbook_site.errors import BookError
from mlbook_site.source.blocks import Block, split_blocks
from mlbook_site.source.derivation import Derivation, read_derivation


@dataclass(frozen=True)
class Cell:
    """Code that runs the same in the page, in Jupyter and under nbval."""

    name: str  # unique in the book; a reader's edits are stored under it
    code: str
    line: int
    standalone: bool = False  # a derivation's check: needs no other cell, and none needs it
    skipped: bool = False  # left for the reader to run: the build and nbval pass over it


@dataclass(frozen=True)
class Page:
    docname: str  # "chapters/roc-curve/index"
    path: Path
    text: str

    @staticmethod
    def read(root: Path, docname: str) -> "Page":
        path = root / f"{docname}.md"
        return _parsed_once(docname, path, path.read_text(encoding="utf-8-sig"))

    @cached_property
    def slug(self) -> str:
        return Path(self.docname).parent.name or "index"

    @property
    def origin(self) -> str:
        return f"{self.docname}.md"

    @property
    def is_chapter(self) -> bool:
        return self.docname.startswith("chapters/")

    @cached_property
    def blocks(self) -> list[Block]:
        return split_blocks(self.text, self.origin)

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
            derivation = read_derivation(block, self.origin)
            return Cell(f"{derivation.name}-check", derivation.check_code(), block.line, True)
        if block.kind != "code-cell":
            return None
        if "name" not in block.options:
            raise BookError(f"{self.origin}:{block.line}: a code cell needs a `:name:`")
        skipped = "skip-execution" in block.options.get("tags", [])
        return Cell(block.options["name"], block.body, block.line, skipped=skipped)


# A rebuild gets the same object for an unchanged page, and so all that it has parsed.
_parsed_once = lru_cache(maxsize=128)(Page)

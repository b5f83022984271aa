"""Makes a throwaway book of many chapters, from copies of the real ones, to time the commands on.

python -m benchmarks.big_book DIR
cd DIR && PYTHONPATH=. python -m benchmarks.commands
"""

import argparse
import re
import shutil
from itertools import product
from pathlib import Path

import yaml

from mlbook_site.source.anchors import anchors_of
from mlbook_site.source.book import Book
from mlbook_site.study.cards import read_cards
from mlbook_site.study.checks import read_checks
from tests.support.scratch import ROOT

FOLDERS = ("benchmarks", "chapters", "mlbook", "mlbook_site", "pages", "tests")


def copy_checkout(folder: Path) -> None:
    ignore = shutil.ignore_patterns("__pycache__", "node_modules")
    for name in FOLDERS:
        shutil.copytree(ROOT / name, folder / name, ignore=ignore)
    for file in (*ROOT.glob("*.md"), *ROOT.glob("_*.yml"), ROOT / "pyproject.toml"):
        shutil.copy(file, folder)


def copy_chapter(folder: Path, slug: str, prefix: str, ids: re.Pattern[str]) -> None:
    """The copy has its own ids and practice. It links to the original pages and figures."""
    copy = shutil.copytree(folder / "chapters" / slug, folder / "chapters" / f"{prefix}-{slug}")
    for file in (*copy.glob("index.*"), *copy.glob("*.yml"), *copy.glob("snapshot.ipynb")):
        file.write_text(ids.sub(rf"{prefix}-\g<0>", file.read_text("utf-8")), "utf-8")
    for module in folder.glob(f"mlbook/*/problems/{slug.replace('-', '_')}.py"):
        code = re.sub(r'(?m)^    name="', rf"\g<0>{prefix}-", module.read_text("utf-8"))
        module.with_name(f"{prefix}_{module.name}").write_text(code, "utf-8")


def make_big_book(folder: Path, times: int) -> None:
    copy_checkout(folder)
    book = Book(ROOT)
    names = [name for name, page in anchors_of(book).items() if page.is_chapter]
    names += [card["id"] for chapter in book.chapters for card in read_cards(chapter)]
    names += [check["id"] for chapter in book.chapters for check in read_checks(chapter)]
    ids = re.compile(rf"(?<![\w/-])(?:{'|'.join(names)})(?![\w-])")
    added: dict[str, list[dict[str, str]]] = {}
    for prefix, part in product((f"copy{n}" for n in range(2, times + 1)), book.parts):
        for page in (page for page in part.pages if page.is_chapter):
            copy_chapter(folder, page.slug, prefix, ids)
            caption = f"{part.caption} {prefix} | {part.chinese} {prefix}"
            added.setdefault(caption, []).append({"file": f"chapters/{prefix}-{page.slug}/index"})
    toc = yaml.safe_load((folder / "_toc.yml").read_bytes())
    end = sum(any(page.is_chapter for page in part.pages) for part in book.parts)
    toc["parts"][end:end] = [{"caption": name, "chapters": files} for name, files in added.items()]
    (folder / "_toc.yml").write_text(yaml.safe_dump(toc, allow_unicode=True), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.big_book", description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder that does not exist yet")
    parser.add_argument("--times", type=int, default=4, help="how many times the book's chapters")
    arguments = parser.parse_args()
    if arguments.folder.exists():
        parser.error(f"{arguments.folder} exists")
    make_big_book(arguments.folder, arguments.times)


if __name__ == "__main__":
    main()

"""Writes out, in plain Markdown, what a page takes from the rest of the book.

Roles such as `{eq}` become links, equations and figures get their numbers, and the glossary, the
notation and the bibliography are listed. Every output then shows them with no work of its own.
"""

import posixpath
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial

from mlbook_site.errors import BookError, located
from mlbook_site.source.anchors import anchor_of, titles_on
from mlbook_site.source.bibliography import works_of
from mlbook_site.source.blocks import CODE_OR_MATH, Block, to_id
from mlbook_site.source.book import Book
from mlbook_site.source.page import Page
from mlbook_site.source.terms import entries_of
from mlbook_site.toolbox.catalog import N_

_ROLE = re.compile(r"\{(?P<role>[a-z][\w:]*)\}`(?P<content>[^`]+)`|\[\]\(#(?P<id>[\w-]+)\)")
_ROLE_OUTSIDE_CODE = re.compile(f"{_ROLE.pattern}|{CODE_OR_MATH.pattern}")
_WORDS_AND_TARGET = re.compile(r"(?s)(?:(.*?)\s*<)?([^<>]+)>?")
_SAFE_IN_YAML = str.maketrans({"'": "’", '"': "”", " ": "\u00a0"})
_LISTS = ("bibliography", "glossary", "notation")


@dataclass(frozen=True)
class Expander:
    book: Book
    pages: list[Page]  # translated
    language: str
    say: Callable[[str], str]  # translates an interface text

    def expand(self, page: Page) -> Page:
        """No line moves unless a list is written above it, so messages name the right one."""
        text, position = page.text, 0
        for block in _to_expand(page):
            with located(f"{page.origin}:{block.line}"):
                written = self._block(block, page)
            position = text.index(block.text, position)
            text = text[:position] + written + text[position + len(block.text) :]
            position += len(written)
        if works_of(page) and all(block.kind != "bibliography" for block in page.blocks):
            heading = f"{{#{page.slug}-sources}}\n## {self.say(N_('Sources'))}"
            text = "\n\n".join([text, heading, *self._bibliography(page)]) + "\n"
        return page if text == page.text else _with_text(page, text)

    def _block(self, block: Block, page: Page) -> str:
        if block.kind in _LISTS:
            lists = {"glossary": self._glossary(), "notation": self._notation()}
            return "\n\n".join(lists.get(block.kind) or self._bibliography(page))
        above, body, below = (
            block.text.rpartition(block.body) if block.body else (block.text, "", "")
        )
        if block.kind == "math":
            formula, tag = body.rstrip(), rf" \tag{{{self._numbers[anchor_of(block)]}}}"
            return above + formula + tag + body[len(formula) :] + below
        if block.kind == "figure" and body and "name" in block.options:
            body = f"**{self._titles[anchor_of(block)]}** {body}"
        write = partial(_ROLE_OUTSIDE_CODE.sub, partial(self._role, block, page))
        opening, fence, header = above.partition(block.fence) if block.fence else ("", "", above)
        body = body if block.kind == "code-cell" else write(body)
        return opening + fence + write(header) + body + below

    def _role(self, block: Block, page: Page, found: re.Match[str]) -> str:
        def link(words: str, address: str) -> str:
            in_yaml = block.kind in ("derivation", "code-cell")
            return f"[{words.translate(_SAFE_IN_YAML) if in_yaml else words}]({address})"

        role, content = ("ref", found["id"]) if found["id"] else found.group("role", "content")
        if role is None:
            return found[0]
        if role == "math":
            return f"${content}$"
        if role in ("cite", "cite:p", "cite:t"):
            works, keys = works_of(page), [key.strip().lower() for key in content.split(",")]
            if unknown := [key for key in keys if key not in works]:
                raise BookError(f"no references.bib beside the page has the key {unknown[0]!r}")
            form = "{0.authors} ({0.year})" if role == "cite:t" else "{0.authors}, {0.year}"
            links = "; ".join(link(form.format(works[k]), f"#{works[k].anchor}") for k in keys)
            return links if role == "cite:t" else f"({links})"
        parts = _WORDS_AND_TARGET.fullmatch(content)
        if role not in ("eq", "ref", "numref", "doc") or not parts or (parts[1] and role != "ref"):
            raise BookError(f"the book cannot show {found[0]}: see docs/writing-a-chapter.md")
        name = address = f"#{to_id(f'equation-{content}' if role == 'eq' else parts[2])}"
        if role == "doc":
            name = posixpath.normpath(posixpath.join("/", page.docname, "..", content))
            address = f"{posixpath.relpath(name, posixpath.dirname(f'/{page.docname}'))}.md"
        # With `--only`, the target may be on a page that this build leaves out.
        words = parts[1] or self._titles.get(name[1:], content if self.book.only else "")
        if not words:
            raise BookError(f"nothing with a title or a number is labelled {parts[2]!r}")
        return link(words, address)

    @cached_property
    def _numbers(self) -> dict[str, str]:
        """Of each labelled equation and named figure: "5.2" is the second in chapter 5."""
        numbers: dict[str, str] = {}
        for page in self.pages:
            chapter = f"{self.book.number(page)}." if page.is_chapter else ""
            for kind in ("math", "figure"):
                named = (anchor_of(b) for b in _to_expand(page) if b.kind == kind)
                numbers |= {name: f"{chapter}{n}" for n, name in enumerate(filter(None, named), 1)}
        return numbers

    @cached_property
    def _titles(self) -> dict[str, str]:
        """What a reference shows, by id or docname."""
        titles = {page.docname: page.title for page in self.pages}
        for page in self.pages:
            titles |= titles_on(page)
        figure = self.say(N_("Figure {number}"))
        return titles | {
            name: f"({number})" if name.startswith("equation-") else figure.format(number=number)
            for name, number in self._numbers.items()
        }

    def _glossary(self) -> Iterator[str]:
        for part in self.book.parts:
            entries = (entry for page in part.pages for entry in entries_of(page, "term"))
            if rows := [(f"[{e['term']}](#{e['section']})", e["zh"]) for e in entries]:
                caption = part.chinese if self.language == "zh" else part.caption
                yield f"{{#glossary-{to_id(part.caption)}}}\n## {caption or part.caption}"
                yield _table((self.say(N_("English")), "中文"), rows)

    def _notation(self) -> Iterator[str]:
        for page in self.pages:
            meaning = "zh" if self.language == "zh" else "meaning"
            if rows := [(e["symbol"], e[meaning]) for e in entries_of(page, "symbol")]:
                yield f"{{#notation-in-{page.slug}}}\n### {page.title}"
                yield _table((self.say(N_("Symbol")), self.say(N_("Meaning"))), rows)

    def _bibliography(self, page: Page) -> Iterator[str]:
        """The page's own works. Outside the chapters, those of every chapter too."""
        for work in works_of(page).values():
            yield f"{{#{work.anchor} .work .language-en}}\n{work.entry}"
        for chapter in () if page.is_chapter else self.pages:
            if chapter.is_chapter and (works := works_of(chapter)):
                yield f"{{#sources-in-{chapter.slug}}}\n### {chapter.title}"
                yield from (f"{{.work .language-en}}\n{work.entry}" for work in works.values())


def _table(header: tuple[str, str], rows: list[tuple[str, str]]) -> str:
    cells = ([cell.replace("|", r"\|") for cell in row] for row in [header, ("-", "-"), *rows])
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


@lru_cache(maxsize=512)
def _to_expand(page: Page) -> list[Block]:
    return [
        block
        for block in page.blocks
        if block.kind in (*_LISTS, "figure")
        or "label" in block.options
        or (block.words and _ROLE.search(block.text))
    ]


@lru_cache(maxsize=512)
def _with_text(page: Page, text: str) -> Page:
    return replace(page, text=text, english=page.english or page)

"""Splits a MyST page into a flat list of blocks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.attrs import attrs_block_plugin
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.front_matter import front_matter_plugin
from mdit_py_plugins.myst_blocks import myst_block_plugin

from mlbook_site.errors import BookError
from mlbook_site.source.kinds import KINDS

CODE_OR_MATH = re.compile(r"(?s:(?P<ticks>`+).+?(?P=ticks)|(?P<dollars>\$+).+?(?P=dollars))")
IMAGE = re.compile(r"!\[(?P<alt>[^\]]*)\]\((?P<address>[^)\s]*)[^)]*\)")

_MARKDOWN = (
    MarkdownIt()
    .enable("table")
    .disable("inline")
    .use(front_matter_plugin)
    .use(colon_fence_plugin)
    .use(myst_block_plugin)
    .use(dollarmath_plugin)
    .use(attrs_block_plugin)
)
_DIRECTIVE = re.compile(r"\{([\w:-]+)\}\s*(.*)")
_OPTIONS = re.compile(r"---+\n(?P<yaml>(?s:.*?))^---+\n|(?::(?!::).*\n)*", re.MULTILINE)
_TARGET = re.compile(r"^\((\S+)\)=\s*$", re.MULTILINE)
_MARKUP = {"myst_target", "myst_line_comment", "myst_block_break"}
_TOKEN_KINDS = {"front_matter": "front-matter", "math_block": "math", "fence": "listing"}


@dataclass(frozen=True)
class Block:
    """A heading, a piece of prose, a displayed formula, a listing or a directive.

    A container, such as a `{note}`, is its opening lines. Its blocks follow, and then an `end`.
    """

    kind: str  # a key of KINDS
    text: str  # exactly as written; a page is its blocks' texts joined by blank lines
    line: int
    title: str = ""  # a heading's words, a directive's argument or a listing's language
    body: str = ""
    options: dict[str, Any] = field(default_factory=dict)  # for a heading: level, id, class
    markup: str = ""  # the start of `text` that is above it: `{#id}`, `(target)=`, comments
    fence: str = ""  # of a directive
    in_dropdown: bool = False

    @property
    def is_myth(self) -> bool:
        return self.kind == "heading" and "myth" in self.options.get("class", "").split()

    @property
    def is_dropdown(self) -> bool:
        return self.kind == "dropdown" or "dropdown" in str(self.options.get("class")).split()

    @property
    def targets(self) -> list[str]:
        return [to_id(name) for name in _TARGET.findall(self.markup)]

    @property
    def words(self) -> dict[str, str]:
        """The Markdown that a reader sees, by the name of the part or the option that holds it."""
        parts = self.options | {"title": self.title, "body": self.body}
        return {name: str(parts[name]) for name in KINDS[self.kind].words if parts.get(name)}


def to_id(label: object) -> str:
    """The id that Sphinx makes of a label such as `fig:My_plot`."""
    return re.sub(r"[^a-z0-9]+", "-", str(label).lower()).strip("-")


def split_blocks(text: str, origin: str) -> list[Block]:
    """The blocks of a page, in order. `origin` names the file in error messages."""
    return list(_split(text, origin, 0))


def _split(text: str, origin: str, lines_above: int) -> Iterator[Block]:
    lines = text.split("\n")
    tokens = _MARKDOWN.parse(text)
    start = 0
    for position, token in enumerate(tokens):
        if token.map is None or token.type in _MARKUP:
            continue
        first, end = token.map
        line = lines_above + first + 1
        directive = token.type.endswith("fence") and _DIRECTIVE.match(token.info.strip())
        if token.type == "colon_fence" and not directive:
            raise BookError(f"{origin}:{line}: write a directive's name in braces: `:::{{note}}`")
        if token.level > 0:
            if directive or token.type == "math_block_label":
                raise BookError(
                    f"{origin}:{line}: a directive or a numbered equation cannot stand inside a "
                    "list or a quote"
                )
            continue
        markup = "".join(f"{above}\n" for above in lines[start:first]).lstrip("\n")
        written, start = "\n".join(lines[first:end]).rstrip("\n"), end
        block = Block("prose", markup + written, line, body=written, markup=markup)
        if directive:
            named = replace(block, kind=directive[1], title=directive[2], fence=token.markup)
            yield from _directive(named, origin)
        elif token.type == "heading_open":
            named_by_target = {"id": block.targets[0]} if block.targets else {}
            options = {"level": int(token.tag[1]), **named_by_target, **token.attrs}
            title = tokens[position + 1].content
            yield replace(block, kind="heading", title=title, body="", options=options)
        else:
            yield _markdown_block(block, token)


def _markdown_block(block: Block, token: Token) -> Block:
    if token.type == "math_block_label":
        return replace(block, kind="math", body=token.content, options={"label": token.info})
    if token.type in _TOKEN_KINDS:
        return replace(block, kind=_TOKEN_KINDS[token.type], title=token.info, body=token.content)
    return block


def _directive(block: Block, origin: str) -> Iterator[Block]:
    where, name = f"{origin}:{block.line}", block.kind
    kind = "listing" if name in ("code", "code-block") else name
    if kind not in KINDS:
        raise BookError(f"{where}: the book cannot show {{{name}}}: see docs/writing-a-chapter.md")
    opening, _newline, rest = block.body.partition("\n")
    content, _newline, closing = f"\n{rest}".rpartition("\n")
    if not closing.strip().startswith(block.fence):
        raise BookError(f"{where}: {{{name}}} is not closed: a fence around it must be longer")
    content = f"{content}\n"[1:]
    header = _OPTIONS.match(content)
    assert header
    options = load_yaml(header["yaml"] or re.sub(r"(?m)^(:|---+$)", "", header[0]), where) or {}
    if not isinstance(options, dict) or not set(options) <= set(KINDS[kind].options):
        allowed = ", ".join(f"`:{option}:`" for option in KINDS[kind].options) or "none"
        raise BookError(f"{where}: the options of {{{name}}} are: {allowed}")
    block, body = replace(block, kind=kind, options=options), content[header.end() :]
    if not KINDS[kind].is_container:
        yield replace(block, body=body.strip("\n") or (block.title if kind == "math" else ""))
        return
    above = block.line + header[0].count("\n")
    if KINDS[kind].label and block.title and not header[0]:  # its text starts on the first line
        opening, body = opening.rstrip().removesuffix(block.title), f"{block.title}\n{body}"
        block, above = replace(block, title=""), above - 1
    yield replace(block, text=f"{block.markup}{opening}\n{header[0]}".rstrip("\n"), body="")
    # A blank first line, so that a rule is not taken for front matter.
    for inner in _split(f"\n{body}", origin, above - 1):
        if inner.kind == "heading":
            raise BookError(f"{origin}:{inner.line}: a heading cannot stand inside {{{name}}}")
        yield replace(inner, in_dropdown=True) if block.is_dropdown else inner
    yield Block("end", closing, block.line + content.count("\n") + 1)


def load_yaml(text: str, where: str, lines_above: int = 0) -> Any:
    """Parse YAML, or say in one line where it is wrong. Callers share the result: don't edit it.

    `where` is a file, or `file:line` for the directive that holds the text.
    """
    try:
        return _parsed_yaml(text)
    except _RepeatedKey as repeated:
        key, line = repeated.args
        place = where if re.search(r":\d+$", where) else f"{where}:{lines_above + line}"
        raise BookError(
            f"{place}: `{key}` is given twice, so one would be lost: is a `- ` missing?"
        ) from None
    except yaml.YAMLError as error:
        problem = " ".join(str(error).split())
        raise BookError(
            f"{where}: not valid YAML (quote text that holds ': '): {problem}"
        ) from None


class _RepeatedKey(Exception):
    pass


class _Loader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _value in node.value:
            if str(key.value) in seen:
                raise _RepeatedKey(key.value, key.start_mark.line + 1)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


@lru_cache(maxsize=2**14)
def _parsed_yaml(text: str) -> Any:
    return yaml.load(text, Loader=_Loader)

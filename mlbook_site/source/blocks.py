"""Splits a MyST page into its top-level blocks."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.attrs import attrs_block_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from mlbook_site.errors import BookError

_MARKDOWN = (
    MarkdownIt()
    .enable("table")
    .disable("inline")
    .use(front_matter_plugin)
    .use(dollarmath_plugin)
    .use(attrs_block_plugin)
)
_DIRECTIVE = re.compile(r"\{([\w-]+)\}\s*(.*)")
_OPTION_LINES = re.compile(r"(?::.*\n)*")
_KINDS = {"front_matter": "front-matter", "math_block": "math", "fence": "listing"}


@dataclass(frozen=True)
class Block:
    """A heading, a piece of prose, a displayed formula, a listing or a directive."""

    kind: str  # "front-matter", "heading", "prose", "math", "listing" or a directive's name
    text: str  # exactly as written; a page is its blocks' texts joined by blank lines
    line: int
    title: str = ""  # a heading's words or a directive's argument
    body: str = ""
    options: dict[str, Any] = field(default_factory=dict)  # for a heading: level, id, class

    @property
    def is_myth(self) -> bool:
        return self.kind == "heading" and "myth" in self.options.get("class", "").split()


def split_blocks(text: str, origin: str) -> list[Block]:
    """The blocks of a page, in order. `origin` names the file in error messages."""
    lines = text.split("\n")
    tokens = _MARKDOWN.parse(text)
    blocks, start = [], 0
    for position, token in enumerate(tokens):
        if token.level > 0 or token.map is None:
            continue
        first, end = token.map
        written, start = "\n".join(lines[start:end]).strip("\n"), end
        if token.type == "heading_open":
            options = {"level": int(token.tag[1]), **token.attrs}
            title = tokens[position + 1].content
            blocks.append(Block("heading", written, first + 1, title, options=options))
        elif token.type == "fence" and (directive := _DIRECTIVE.match(token.info)):
            options, body = _options_and_body(token, f"{origin}:{first + 1}")
            blocks.append(Block(directive[1], written, first + 1, directive[2], body, options))
        else:
            kind = _KINDS.get(token.type, "prose")
            blocks.append(Block(kind, written, first + 1, body=token.content))
    return blocks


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


def _options_and_body(fence: Token, where: str) -> tuple[dict[str, Any], str]:
    header = _OPTION_LINES.findall(fence.content)[0]
    options = load_yaml(re.sub(r"(?m)^:", "", header), where) or {}
    return options, fence.content[len(header) :].strip("\n")

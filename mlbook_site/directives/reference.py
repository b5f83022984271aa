"""The library's reference, from the signatures and docstrings of `mlbook.__all__`."""

import inspect
from collections.abc import Iterator
from html import escape
from importlib import import_module
from types import ModuleType
from typing import Any

from mlbook_site.directives.base import HtmlDirective
from mlbook_site.errors import BookError
from mlbook_site.toolbox.catalog import _
from mlbook_site.typeset.highlight import listing_html
from mlbook_site.typeset.markdown import render


class Reference(HtmlDirective):
    def html(self) -> str:
        entries = dict(_public(import_module("mlbook"), ""))
        index = " ".join(f'<a href="#api-{name}"><code>{name}</code></a>' for name in entries)
        sections = "".join(_entry(name, member) for name, member in entries.items())
        return f'<div class="api"><p class="api-index">{index}</p>{sections}</div>'


def paragraphs() -> list[str]:
    """The prose of the reference, for translation."""
    members = [member for _name, member in _public(import_module("mlbook"), "")]
    methods = [method for member in members for _name, method in _methods(member)]
    return [text for member in [*members, *methods] for text in _docstring(member)[0]]


def _methods(member: Any) -> list[tuple[str, Any]]:
    methods = inspect.getmembers(member, inspect.isfunction) if inspect.isclass(member) else []
    return [(name, method) for name, method in methods if not name.startswith("_")]


def _public(module: ModuleType, prefix: str) -> Iterator[tuple[str, Any]]:
    defined = [
        name
        for name, member in vars(module).items()
        if getattr(member, "__module__", "") == module.__name__ and not name.startswith("_")
    ]
    for name in sorted(getattr(module, "__all__", defined), key=str.lower):
        member = getattr(module, name)
        if inspect.ismodule(member):
            yield from _public(member, f"{prefix}{name}.")
        elif callable(member):
            yield prefix + name, member


def _entry(name: str, member: Any) -> str:
    if not member.__doc__:
        raise BookError(f"mlbook.{name} is public, so it needs a docstring")
    inner = "".join(
        f"<h3>{_signature(method_name, method)}</h3>{_described(method)}"
        for method_name, method in _methods(member)
    )
    return (
        f'<section id="api-{name}"><h2>{_signature(name, member)}</h2>'
        f"{_described(member)}{inner}</section>"
    )


def _described(member: Any) -> str:
    prose, example = _docstring(member)
    html = "".join(render(_(paragraph)) for paragraph in prose)
    return html + (listing_html(example, "text") if example else "")


def _docstring(member: Any) -> tuple[list[str], str]:
    """Its paragraphs of prose, and the example that follows them."""
    prose, prompt, example = (inspect.getdoc(member) or "").partition(">>>")
    return [" ".join(text.split()) for text in prose.strip().split("\n\n")], prompt + example


def _signature(name: str, member: Any) -> str:
    parameters = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(member).parameters.values()
        if parameter.name != "self"
    ]
    return f"<code><b>{name}</b>{escape(str(inspect.Signature(parameters)))}</code>"

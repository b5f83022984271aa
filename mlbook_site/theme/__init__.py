"""The frame around every page: header, contents, and the bundled scripts and styles."""

import json
import re
from html import unescape
from pathlib import Path
from typing import Any

from jinja2 import FileSystemBytecodeCache
from sphinx.application import Sphinx

from mlbook_site.context import Edition, edition_of, edition_prefix, link
from mlbook_site.source.page import Page
from mlbook_site.theme.bundle import bundle
from mlbook_site.theme.fonts import fonts_of
from mlbook_site.toolbox.catalog import _
from mlbook_site.toolbox.files import copy_if_changed, sync_folder, write_if_changed
from mlbook_site.translation.edition import page_strings
from mlbook_site.typeset.links import resolve_links
from mlbook_site.typeset.markdown import render

# Each language's tag, and its name in itself.
LANGUAGE_NAMES = {"en": ("en", "English"), "zh": ("zh-Hans", "中文")}
HEADER_PART = "Study"  # the part of `_toc.yml` whose pages the header links to


def setup(app: Sphinx) -> None:
    app.add_html_theme("mlbook", str(Path(__file__).parent))
    app.connect("builder-inited", _keep_compiled_templates)
    app.connect("html-page-context", _fill_frame)
    app.connect("html-page-context", _resolve_links, priority=900)
    app.connect("build-finished", _copy_assets, priority=100)


def _keep_compiled_templates(app: Sphinx) -> None:
    templates: Any = app.builder.templates
    templates.environment.bytecode_cache = FileSystemBytecodeCache(str(app.doctreedir))


def _fill_frame(app: Sphinx, docname: str, _name: str, context: dict[str, Any], _tree: Any) -> None:
    edition = edition_of(app)
    page, language = edition.page(docname), edition.language
    edition_root = "../" * docname.count("/")
    root = edition_root + "../" * edition_prefix(language).count("/")
    entries = {other.docname: _entry(edition, page, other) for other in edition.pages}
    parts = {
        part.caption: [entries[member.docname] for member in part.pages]
        for part in edition.book.parts
    }
    in_order = [None, *entries.values(), None]
    position = list(entries).index(docname) + 1
    builder: Any = app.builder
    context.update(
        _=_,
        page=page,
        here=entries[docname],
        plain_title=_plain(entries[docname]["title"]),
        part=next((name for name, members in parts.items() if entries[docname] in members), ""),
        parts=parts,
        header_links=parts.get(HEADER_PART, []),
        before=in_order[position - 1],
        after=in_order[position + 1],
        outline=builder.docwriter.visitor.outline,
        language_tag=LANGUAGE_NAMES[language][0],
        other_editions=[
            (*LANGUAGE_NAMES[other], f"{root}{edition_prefix(other)}{docname}.html")
            for other in edition.languages
            if other != language
        ],
        root=root or "./",
        edition_root=edition_root or "./",
        fonts=fonts_of(context["body"]),
        assets=f"{root}_static/app",
        imports=(bundle() / "imports.txt").read_text(encoding="utf-8").split(),
        assets_version=bundle().name[:8],
        strings=json.dumps(page_strings(language), ensure_ascii=False).replace("<", r"\u003c"),
    )


def _entry(edition: Edition, page: Page, target: Page) -> dict[str, Any]:
    return {
        "href": link(page, target),
        "title": render(target.title, inline=True),
        "number": edition.book.number(target) if target.is_chapter else "",
        "current": target is page,
    }


def _plain(html: str) -> str:
    visible = re.sub(r"(?s)<math.*?</math>", "", html)
    return unescape(re.sub(r"<[^>]+>", "", visible))


def _resolve_links(
    app: Sphinx, docname: str, _name: str, context: dict[str, Any], _tree: Any
) -> None:
    edition = edition_of(app)
    page = edition.page(docname)
    homes = edition.anchors
    context["body"] = resolve_links(
        context["body"], lambda name: link(page, homes[name]) if name in homes else ""
    )


def _copy_assets(app: Sphinx, error: Exception | None) -> None:
    edition = edition_of(app)
    if error is None and edition.is_root:
        sync_folder(bundle(), edition.site / "_static" / "app")
        copy_if_changed(Path(__file__).with_name("404.html"), edition.site / "404.html")
        write_if_changed(edition.site / ".nojekyll", "")  # or GitHub Pages would hide _static

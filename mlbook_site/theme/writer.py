"""The HTML of a page's Markdown: sections, folds, formulas, listings and tables."""

from docutils import nodes
from docutils.utils import get_source_line
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.writers.html5 import HTML5Translator

from mlbook_site.context import Edition, edition_of, link
from mlbook_site.errors import located
from mlbook_site.source.front_matter import ROLES
from mlbook_site.source.images import read_image
from mlbook_site.source.kinds import KINDS
from mlbook_site.source.page import FOLDED, Page
from mlbook_site.toolbox.catalog import _
from mlbook_site.typeset.highlight import listing_html
from mlbook_site.typeset.katex import display_math, inline_math
from mlbook_site.typeset.markdown import TABLE_CLOSE, TABLE_OPEN, render


def setup(app: Sphinx) -> None:
    app.add_builder(PageBuilder, override=True)
    app.set_translator("html", PageTranslator)


class PageBuilder(StandaloneHTMLBuilder):
    """Writes the pages, without Sphinx's own scripts, styles, search and inventory."""

    search = False

    def copy_static_files(self) -> None:
        pass

    def copy_image_files(self) -> None:
        pass

    def dump_inventory(self) -> None:
        pass


class PageTranslator(HTML5Translator):
    def __init__(self, document: nodes.document, builder: StandaloneHTMLBuilder) -> None:
        super().__init__(document, builder)
        self.outline: list[tuple[str, str]] = []  # the id and title of each main section
        self._title_start = 0
        self._edition = edition_of(builder.app)

    @property
    def _page(self) -> Page:
        return self._edition.page(self.builder.current_docname)

    def visit_section(self, node: nodes.Element) -> None:
        self.section_level += 1
        tag = "details" if _is_folded(node) else "section"
        name = f' id="{self._id(node)}"' if self._id(node) else ""
        classes = f' class="{self.attval(" ".join(node["classes"]))}"' if node["classes"] else ""
        self.body.append(f"<{tag}{name}{classes}>")

    def depart_section(self, node: nodes.Element) -> None:
        self.section_level -= 1
        self.body.append("</details>\n" if _is_folded(node) else "</section>\n")

    def visit_title(self, node: nodes.Element) -> None:
        if _is_dropdown(node.parent):
            return self.body.append('<summary class="admonition-title">')
        if not isinstance(node.parent, nodes.section):
            return super().visit_title(node)
        if "myth" in node.parent["classes"]:
            self.body.append(f'<p class="eyebrow">{_("Myth")}</p>')
        self.body.append(f"{'<summary>' if _is_folded(node.parent) else ''}<h{self.section_level}>")
        self._title_start = len(self.body)

    def depart_title(self, node: nodes.Element) -> None:
        if _is_dropdown(node.parent):
            return self.body.append("</summary>")
        if not isinstance(node.parent, nodes.section):
            return super().depart_title(node)
        name, folded = self._id(node.parent), _is_folded(node.parent)
        if self.section_level == 2:
            self.outline.append((name, "".join(self.body[self._title_start :])))
        if name and not folded:
            self.body.append(
                f'<a class="anchor" href="#{name}" aria-hidden="true" tabindex="-1"></a>'
            )
        self.body.append(f"</h{self.section_level}>{'</summary>' if folded else ''}\n")
        if self.section_level == 1 and self._page.is_chapter:
            self.body.append(_facts_html(self._edition, self._page))

    def visit_admonition(self, node: nodes.Element, name: str = "") -> None:
        if name:
            node.insert(0, nodes.title(name, _(KINDS[name].label)))
        tag = "details" if _is_dropdown(node) else "div"
        self.body.append(self.starttag(node, tag, CLASS=f"admonition {name}"))
        self.context.append(f"</{tag}>\n")

    def depart_admonition(self, node: nodes.Element | None = None) -> None:
        self.body.append(self.context.pop())

    def visit_image(self, node: nodes.Element) -> None:
        """The image is part of the page, so the PDF and the offline copy have it too."""
        with located(self._place(node)):
            media_type, data = read_image(self._edition.book.root / node["uri"])
        sizes = (
            f"{side}: {node[side]}{'px' * node[side].isdigit()};"
            for side in ("width", "height")
            if side in node
        )
        source, style = f"data:{media_type};base64,{data}", " ".join(sizes)
        self.body.append(
            self.emptytag(
                node, "img", "", src=source, alt=node["alt"], style=style, CLASS="picture"
            )
        )
        raise nodes.SkipNode

    def visit_math(self, node: nodes.Element, math_env: str = "") -> None:
        with located(self._place(node)):
            self.body.append(inline_math(node.astext()))
        raise nodes.SkipNode

    def visit_math_block(self, node: nodes.Element, math_env: str = "") -> None:
        with located(self._place(node)):
            formula = display_math(node.astext())
        self.body.append(f"{self.starttag(node, 'div')}{formula}</div>" if node["ids"] else formula)
        raise nodes.SkipNode

    def visit_literal_block(self, node: nodes.Element) -> None:
        language = node.get("language", "text").replace("default", "text")
        with located(self._place(node)):
            label = "" if language == "text" else language
            self.body.append(listing_html(node.astext(), language, label))
        raise nodes.SkipNode

    def visit_literal(self, node: nodes.Element) -> None:
        self.body.append(f"<code>{self.encode(node.astext())}</code>")
        raise nodes.SkipNode

    def visit_table(self, node: nodes.Element) -> None:
        self.body.append(TABLE_OPEN)
        super().visit_table(node)

    def depart_table(self, node: nodes.Element) -> None:
        super().depart_table(node)
        self.body.append(TABLE_CLOSE)

    def _id(self, section: nodes.Element) -> str:
        """The id as it was written: docutils makes some up, and renames others."""
        for block in self._page.blocks:
            if block.kind == "heading" and block.line == section.line:
                return str(block.options.get("id", ""))
        return str(section["ids"][0])

    def _place(self, node: nodes.Element) -> str:
        return f"{self._page.origin}:{get_source_line(node)[1]}"


def _facts_html(edition: Edition, chapter: Page) -> str:
    """What a reader needs in order to decide whether to study this chapter now."""
    earlier = (page for page in edition.chapters if page.slug in chapter.read_first)
    facts = {
        _("Study time"): [_("About {minutes} minutes").format(minutes=chapter.minutes)],
        _("Read first"): [
            f'<a href="{link(chapter, page)}">{render(page.title, inline=True)}</a>'
            for page in earlier
        ],
        _("Asked of"): [_(ROLES[role]) for role in chapter.roles],
    }
    rows = (
        f"<dt>{name}</dt><dd>{' · '.join(values)}</dd>" for name, values in facts.items() if values
    )
    return f'<dl class="chapter-facts">{"".join(rows)}</dl>'


def _is_dropdown(node: nodes.Element) -> bool:
    return isinstance(node, nodes.Admonition) and "dropdown" in node["classes"]


def _is_folded(section: nodes.Element) -> bool:
    return not FOLDED.isdisjoint(section["classes"])

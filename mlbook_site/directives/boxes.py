"""The opening question, predictions, takeaways and the library's source."""

from mlbook_site.directives.base import HtmlDirective
from mlbook_site.errors import BookError
from mlbook_site.source.library import source_of
from mlbook_site.source.wording import question_labels
from mlbook_site.typeset.highlight import listing_html
from mlbook_site.typeset.markdown import render


class Question(HtmlDirective):
    def html(self) -> str:
        block = self.block
        if not block.title or not block.body:
            raise BookError(f"{{{block.kind}}} needs a question on its first line, then an answer")
        label, reveal = question_labels(block.kind)
        return (
            f'<div class="ask {block.kind}"><p class="eyebrow">{label}</p>'
            f'<p class="ask-question">{render(block.title, inline=True)}</p>'
            f"<details><summary>{reveal}</summary>{render(block.body)}</details></div>"
        )


class Takeaways(HtmlDirective):
    def html(self) -> str:
        return f'<div class="takeaways">{render(self.block.body)}</div>'


class Source(HtmlDirective):
    def html(self) -> str:
        if not self.block.title:
            raise BookError("{source} needs a dotted name, such as mlbook.auc")
        files: dict[str, list[str]] = {}
        for file, code in map(source_of, self.block.title.split()):
            files.setdefault(file, []).append(code)
        return "".join(
            listing_html("\n\n\n".join(pieces), "python", file) for file, pieces in files.items()
        )

"""The directives that put practice into chapters and into the study pages."""

from html import escape

from mlbook_site.directives.base import HtmlDirective
from mlbook_site.source.page import Page
from mlbook_site.source.practice import drills_of, exercises_of
from mlbook_site.study import markup
from mlbook_site.study.anki import deck_name
from mlbook_site.study.check_markup import check_html
from mlbook_site.study.drills import drill_html
from mlbook_site.study.material import Material, address, material_of
from mlbook_site.toolbox.catalog import _, within

REVIEW_PAGE = "pages/review/index"


class StudyDirective(HtmlDirective):
    @property
    def material(self) -> Material:
        return material_of(self.env.app)


class ChapterChecks(StudyDirective):
    def html(self) -> str:
        html = "".join(map(check_html, self.material.checks_of(self.page)))
        return self.material.linked(html, self.page)


class ChapterDrills(StudyDirective):
    def html(self) -> str:
        return "".join(drill_html(drill, "h4") for drill in drills_of(self.page))


class ChapterExercises(StudyDirective):
    def html(self) -> str:
        html = "".join(map(markup.exercise_html, exercises_of(self.page)))
        return self.material.linked(html, self.page)


class ChapterCards(StudyDirective):
    def html(self) -> str:
        material, cards = self.material, self.material.cards_of(self.page)
        html = "".join(markup.card_html(c, markup.answer_html(c, material)) for c in cards)
        review = ""
        if any(page.docname == REVIEW_PAGE for page in self.edition.pages):
            review = (
                '<p class="needs-js"><a class="button primary" '
                f'href="{address(REVIEW_PAGE).removesuffix("index.html")}?chapter={self.page.slug}">'
                f"{_('Quiz me on this chapter')}</a></p>"
            )
        return f'<div class="cards">{material.linked(html, self.page)}</div>{review}'


class QuestionBank(StudyDirective):
    """Only the questions: with every answer's formulas the page would be several times larger."""

    def html(self) -> str:
        chapters = [page for page in self.edition.chapters if self.material.cards_of(page)]
        levels = {str(level): name for level, name in markup.level_names().items()}
        statuses = {"unseen": _("Not seen"), "weak": _("Weak"), "known": _("Known")}
        total = len(self.material.cards)
        count = _("Showing {shown} of {count}").format(shown=total, count=total)
        return (
            '<div class="bank"><form class="study-fields needs-js">'
            f'<label class="study-field">{_("Search questions and answers")}'
            '<input type="search" name="q"></label>'
            f"{_select('chapter', _('Chapter'), self._chapter_options())}"
            f"{_select('asked', _('How often'), _options(markup.asked_names()))}"
            f"{_select('difficulty', _('Difficulty'), _options(levels))}"
            f"{_select('status', _('Your progress'), _options(statuses))}</form>"
            f'<div class="bank-count study-note needs-js" role="status">{count}</div>'
            f"{''.join(map(self._group, chapters))}</div>"
        )

    def _chapter_options(self) -> str:
        groups = []
        for title, pages in self.material.parts.items():
            chapters = {page.slug: page.title for page in pages}
            whole = {" ".join(chapters): _("All of {part}").format(part=title)}
            groups.append(
                f'<optgroup label="{escape(title)}">{_options(whole | chapters)}</optgroup>'
            )
        return "".join(groups)

    def _group(self, chapter: Page) -> str:
        cards = [
            markup.card_html(
                card,
                f'<div class="card-answer"><p><a href="{address(chapter.docname)}#card-{card.id}">'
                f"{_('Read the answer in its chapter')}</a></p></div>",
            )
            for card in self.material.cards_of(chapter)
        ]
        return (
            f'<div class="bank-chapter"><h2>{escape(chapter.title)}</h2>'
            f'<div class="cards">{"".join(cards)}</div></div>'
        )


class AllDrills(StudyDirective):
    def html(self) -> str:
        index = drills = ""
        for title, pages in self.material.parts.items():
            links = ""
            for page in filter(drills_of, pages):
                drills += f'<h2><a href="{address(page.docname)}">{escape(page.title)}</a></h2>'
                with within(page.slug):
                    for drill in drills_of(page):
                        name = escape(_(drill.title))
                        links += f'<li><a href="#drill-{drill.name}">{name}</a></li>'
                        drills += drill_html(drill, "h3")
            if links:
                index += f'<p class="study-label">{escape(title)}</p>'
                index += f'<ul class="drill-index">{links}</ul>'
        return index + drills


class AnkiDeck(StudyDirective):
    def html(self) -> str:
        href = f"../../study/{deck_name(self.edition.language)}"
        return f'<p><a class="button" href="{href}" download>{_("Download the Anki deck")}</a></p>'


class StudyApp(StudyDirective):
    """Where web/study/ draws the app that this page is named after."""

    def html(self) -> str:
        without_scripts = _(
            "This page needs JavaScript, and the book served over HTTP. Without them, the Practice "
            "section of each chapter has its questions and exercises, with the answers."
        )
        return (
            f'<div class="study-app" data-study="{self.page.slug}">'
            f'<p class="notice without-js">{without_scripts}</p></div>'
        )


def _select(name: str, label: str, options: str) -> str:
    choices = _options({"": _("All")}) + options
    return f'<label class="study-field">{label}<select name="{name}">{choices}</select></label>'


def _options(texts: dict[str, str]) -> str:
    return "".join(f'<option value="{v}">{escape(text)}</option>' for v, text in texts.items())


DIRECTIVES = {
    "all-drills": AllDrills,
    "anki-deck": AnkiDeck,
    "chapter-cards": ChapterCards,
    "chapter-checks": ChapterChecks,
    "chapter-drills": ChapterDrills,
    "chapter-exercises": ChapterExercises,
    "question-bank": QuestionBank,
    "study-app": StudyApp,
}

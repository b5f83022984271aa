"""The site carries the notices that what it redistributes asks for."""

from mlbook.datasets import CREDITS


def test_pillows_libraries_and_the_open_fonts_have_their_notices(site):
    runtime = (site / "runtime/licences.txt").read_text(encoding="utf-8")
    for owner in ("Independent JPEG Group", "Sam Leffler", "LIBWEBP", "Font Name Humor-Sans"):
        assert owner in runtime
    scripts = (site / "_static/app/licences.txt").read_text(encoding="utf-8")
    notice = scripts.partition("==== KaTeX fonts")[2]
    families = {font.name.split("-")[0] for font in site.glob("_static/app/fonts/KaTeX*")}
    assert families and all(family in notice for family in families)
    assert "Design Science" in notice and "PERMISSION & CONDITIONS" in notice


def test_each_cc_by_credit_links_to_the_licence(site):
    count = sum("CC BY" in credit for credit in CREDITS.values())
    for edition in (site, site / "zh"):
        page = (edition / "pages/bibliography/index.html").read_text(encoding="utf-8")
        assert page.count('href="https://creativecommons.org/licenses/by/4.0/"') >= count > 0

"""The site on hosts that shorten addresses, cache files and show `404.html`."""

import os
import re
import shutil
import time

from playwright.sync_api import expect

from tests.support import hosts
from tests.support.accessibility import serious_findings
from tests.support.serving import serve
from tests.support.study import visit


def test_links_and_scripts_work_where_the_slash_is_dropped(page, site):
    with serve(site, hosts.Shortening) as address:
        page.goto(f"{address}chapters/variance/index.html#var-bessel")
        expect(page.locator("#var-bessel")).to_be_in_viewport()
        page.locator(".page-turn [rel=next]").click()
        expect(page).to_have_url(re.compile(rf"{address}chapters/(?!variance)[\w-]+/$"))
        page.reload()
        page.locator(".search-button").click()
        page.get_by_role("combobox").fill("variance")
        expect(page.get_by_role("option").first).to_be_visible()

        page.goto(f"{address}chapters/variance")
        page.locator("a[href$='?chapter=variance']").first.click()
        expect(page).to_have_url(f"{address}pages/review/?chapter=variance")


def test_a_wrong_address_at_any_depth_leads_to_the_contents(page, site):
    with serve(site, hosts.Caching) as address:
        for wrong, link, home in [("x", "Go to", ""), ("zh/chapters/x/y/", "前往目录", "zh/")]:
            assert page.goto(address + wrong).status == 404
            assert serious_findings(page) == []
            page.get_by_role("link", name=link).click()
            expect(page).to_have_url(f"{address}{home}index.html")


def test_study_data_follows_a_deploy_that_the_browser_has_cached(page, site, tmp_path):
    unused = shutil.ignore_patterns("runtime", "zh", "offline", "*.ipynb")
    catalog = shutil.copytree(site, tmp_path / "site", ignore=unused) / "study/catalog.json"
    with serve(tmp_path / "site", hosts.Caching) as address:
        visit(page, address, "review", "?chapter=variance")
        catalog.write_text(
            re.sub('("title": ?")', r"\1Revised ", catalog.read_text("utf-8")), "utf-8"
        )
        os.utime(catalog, (time.time() + 1,) * 2)  # the server dates files to the second
        visit(page, address, "review", "?chapter=variance&again")
        expect(page.locator(".prompt")).to_contain_text("Revised")


def test_each_worker_is_started_from_an_address_of_this_version(site):
    [version] = re.findall(r"main\.js(\?v=\w+)", (site / "index.html").read_text("utf-8"))
    scripts = "".join(file.read_text("utf-8") for file in site.glob("_static/app/*.js"))
    assert set(re.findall(r'new URL\("\w+\.worker\.js(.*?)"', scripts)) == {version}

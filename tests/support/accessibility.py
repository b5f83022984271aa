"""axe-core's verdict on a page."""

from functools import cache

from mlbook_site.toolbox.node import node_modules

_RUN = """async () => {
  const { violations } = await axe.run(document, { resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ target }) => `${id}: ${target}`));
}"""


@cache
def _axe() -> str:
    return (node_modules(development=True) / "axe-core" / "axe.min.js").read_text(encoding="utf-8")


def serious_findings(page) -> list[str]:
    page.evaluate(_axe())
    return page.evaluate(_RUN)

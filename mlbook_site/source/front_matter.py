"""What a chapter declares above its title."""

from typing import Any

from mlbook_site.errors import BookError
from mlbook_site.source.blocks import Block, load_yaml
from mlbook_site.toolbox.catalog import N_

ROLES = {
    "ml-engineer": N_("ML engineer"),
    "data-scientist": N_("Data scientist"),
    "llm-engineer": N_("LLM engineer"),
    "search-ads-recommendation": N_("Search, ads and recommendation"),
}
_FIELDS = {"read_first", "roles", "jupytext", "kernelspec"}


def read_front_matter(first: Block, origin: str) -> dict[str, Any]:
    """The fields of a page whose first block is this one."""
    fields = (load_yaml(first.body, origin, 1) if first.kind == "front-matter" else None) or {}
    if not isinstance(fields, dict) or not set(fields) <= _FIELDS:
        raise BookError(f"{origin}:1: front matter has only the fields {sorted(_FIELDS)}")
    for field in ("read_first", "roles"):
        names = fields.get(field, [])
        if not isinstance(names, list) or len({n for n in names if type(n) is str}) < len(names):
            raise BookError(f"{origin}:1: write `{field}` as a list of different names: [a, b]")
    if unknown := set(fields.get("roles", [])) - set(ROLES):
        raise BookError(f"{origin}:1: {min(unknown)!r} is not a role: use {', '.join(ROLES)}")
    return fields

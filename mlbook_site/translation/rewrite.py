"""Visits every piece of prose in a page, its cards or its checks, to list or to translate it."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import yaml

from mlbook_site.source.blocks import Block, load_yaml
from mlbook_site.source.kinds import KINDS
from mlbook_site.source.page import Page

Rewrite = Callable[[str], str]


def rewrite_page(page: Page, rewrite: Rewrite) -> Page:
    blocks = (_rewrite_block(block, rewrite, page.origin) for block in page.blocks)
    return replace(page, text="\n\n".join(blocks) + "\n", english=page)


def rewrite_cards(cards: list[dict[str, Any]], rewrite: Rewrite) -> list[dict[str, Any]]:
    return [
        card
        | {name: rewrite(card[name]) for name in ("question", "answer")}
        | {"key_points": [rewrite(point) for point in card["key_points"]]}
        for card in cards
    ]


def rewrite_checks(checks: list[dict[str, Any]], rewrite: Rewrite) -> list[dict[str, Any]]:
    def option(fields: dict[str, Any]) -> dict[str, Any]:
        return fields | {name: rewrite(fields[name]) for name in ("text", "why") if name in fields}

    return [
        check
        | {"question": rewrite(check["question"]), "right": option(check["right"])}
        | {"wrong": list(map(option, check["wrong"]))}
        for check in checks
    ]


def _rewrite_block(block: Block, rewrite: Rewrite, origin: str) -> str:
    if block.kind == "math":
        above, _formula, below = block.text.rpartition(block.body)
        return above + rewrite(f"$${block.body}$$")[2:-2] + below
    words = {name: rewrite(text) for name, text in block.words.items()}
    if block.kind == "derivation":
        words["body"] = _rewrite_derivation(load_yaml(block.body, origin), rewrite)
    if not words:
        return block.text
    if block.kind == "prose":
        return block.markup + words["body"]
    if block.kind == "heading":
        return f"{block.markup}{'#' * block.options['level']} {words['title']}"
    title, body = words.pop("title", block.title), words.pop("body", block.body)
    return _directive(replace(block, title=title, body=body, options=block.options | words))


def _rewrite_derivation(fields: dict[str, Any], rewrite: Rewrite) -> str:
    goal = rewrite(fields["goal"])
    steps = [
        step | {"math": rewrite(f"$${step['math']}$$")[2:-2], "why": rewrite(step["why"])}
        for step in fields["steps"]
    ]
    rewritten = fields | {"goal": goal, "steps": steps}
    return yaml.dump(rewritten, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)


def _directive(block: Block) -> str:
    lines = [f"{block.markup}{block.fence}{{{block.kind}}} {block.title}".strip()]
    for name, value in block.options.items():
        lines.append(f":{name}: {'' if value is None else json.dumps(value, ensure_ascii=False)}")
    return "\n".join(
        lines if KINDS[block.kind].is_container else [*lines, "", block.body, block.fence]
    )

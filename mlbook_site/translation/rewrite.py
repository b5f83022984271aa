"""Visits every piece of prose in a page or its cards. Listing and translating share this walk."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import yaml

from mlbook_site.source.blocks import Block, load_yaml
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


def _rewrite_block(block: Block, rewrite: Rewrite, origin: str) -> str:
    match block.kind:
        case "front-matter" | "listing" | "source":
            return block.text
        case "heading":
            marks, _title, _rest = block.text.rpartition(block.title)
            return marks + rewrite(block.title)
        case "prose" | "math":
            # A line such as `{.lead}` above a paragraph is markup, and stays.
            first, _newline, rest = block.text.partition("\n")
            is_markup = first.startswith(("{.", "{#"))
            return f"{first}\n{rewrite(rest)}" if is_markup else rewrite(block.text)
        case "code-cell":
            described = {
                n: rewrite(block.options[n]) for n in ("alt", "caption") if n in block.options
            }
            return _directive(replace(block, options=block.options | described))
        case "derivation":
            title = rewrite(block.title)
            body = _rewrite_derivation(load_yaml(block.body, origin), rewrite)
            return _directive(replace(block, title=title, body=body))
        case _:
            return _directive(replace(block, title=rewrite(block.title), body=rewrite(block.body)))


def _rewrite_derivation(fields: dict[str, Any], rewrite: Rewrite) -> str:
    goal = rewrite(fields["goal"])
    steps = [
        step | {"math": rewrite(f"$${step['math']}$$")[2:-2], "why": rewrite(step["why"])}
        for step in fields["steps"]
    ]
    rewritten = fields | {"goal": goal, "steps": steps}
    return yaml.dump(rewritten, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)


def _directive(block: Block) -> str:
    fence = block.text.rsplit("\n", 1)[-1]
    options = [
        f":{n}: {json.dumps(value, ensure_ascii=False)}" for n, value in block.options.items()
    ]
    return "\n".join(
        [f"{fence}{{{block.kind}}} {block.title}".strip(), *options, "", block.body, fence]
    )

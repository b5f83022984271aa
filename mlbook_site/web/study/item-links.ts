// Items named and linked to their chapters, alone or in lists.

import { built, el, fill } from "../elements.ts";
import { t } from "../i18n.ts";
import type { Kind } from "../store/records.ts";
import type { Item } from "./catalog.ts";
import { fold, inEdition } from "./dom.ts";

export function kindName(kind: Kind): string {
  return { card: t("Question"), derivation: t("Derivation"), exercise: t("Coding exercise") }[kind];
}

export function addressOf(item: Item): string {
  return inEdition(`chapters/${item.chapter}/index.html#${item.anchor}`);
}

export function itemLink(item: Item): HTMLElement {
  return el("a", { href: addressOf(item) }, built(item.title));
}

/** A folded list of links, made when it is opened because it may be long. */
export function itemFold(summary: string, items: Item[]): HTMLElement {
  const list = el("ul", "study-list");
  const details = fold(summary, list);
  details.ontoggle = () => fill(list, ...items.map((item) => itemRow(item)));
  return details;
}

export function itemRow(item: Item, note = kindName(item.kind)): HTMLElement {
  return el("li", "", itemLink(item), el("span", "study-note", note));
}

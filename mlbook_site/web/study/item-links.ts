// Items named and linked to their chapters, alone or in lists.

import { built, type Child, el, fill } from "../elements.ts";
import { t } from "../i18n.ts";
import type { Asked, Kind } from "../store/records.ts";
import type { Item } from "./catalog.ts";
import { fold, inEdition } from "./dom.ts";

export function kindName(kind: Kind): string {
  return {
    card: t("Question"),
    check: t("Quick check"),
    derivation: t("Derivation"),
    exercise: t("Coding exercise"),
    slip: t("Find the false step"),
  }[kind];
}

export function askedName(asked: Asked): string {
  return { often: t("Often asked"), sometimes: t("Sometimes asked"), rarely: t("Rarely asked") }[
    asked
  ];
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

export function itemRow(item: Item, note = askedName(item.asked), action?: Child): HTMLElement {
  const notes = el("p", "study-note", `${kindName(item.kind)} · ${note}`);
  return el("li", "", el("div", "", itemLink(item), notes), action);
}

// What there is to study, from the files that mlbook_site/study/data.py writes.

import { built, el, fill } from "../elements.ts";
import { t } from "../i18n.ts";
import type { Kind } from "../store/records.ts";
import { button, choice, fold, inEdition } from "./dom.ts";

export interface Item {
  id: string;
  kind: Kind;
  chapter: string;
  /** HTML. */
  title: string;
  anchor: string;
  difficulty: number;
  minutes: number;
  followUps: string[];
}

export interface Chapter {
  slug: string;
  title: string;
}

export interface Catalog {
  chapters: Chapter[];
  items: Item[];
}

const requests = new Map<string, Promise<unknown>>();

export function fetchData<T>(name: string): Promise<T> {
  let request = requests.get(name);
  if (!request) {
    request = fetch(inEdition(`study/${name}.json`)).then((response) => response.json());
    request.catch(() => requests.delete(name));
    requests.set(name, request);
  }
  return request as Promise<T>;
}

/** The HTML of a card's answer, a derivation or an exercise. */
export async function bodyOf({ chapter, id }: Pick<Item, "chapter" | "id">): Promise<string> {
  const body = (await fetchData<Record<string, string>>(`chapters/${chapter}`))[id];
  if (body === undefined) throw new Error(`${id} has left the book since this page was opened`);
  return body;
}

/** Runs `show`. If what it needs does not arrive, says so in `container`. */
export async function loading(container: HTMLElement, show: () => Promise<void>): Promise<void> {
  try {
    await show();
  } catch (error) {
    console.error(error);
    const message = t("This could not be loaded. Check your connection: your progress is safe.");
    const retry = button(t("Reload the page"), () => location.reload());
    fill(container, el("div", { className: "notice", role: "alert" }, el("p", "", message), retry));
  }
}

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

export function chapterChoices({ chapters }: Catalog, chosen: string[]): HTMLElement {
  const boxes = chapters.map(({ slug, title }) =>
    choice("checkbox", "chapter", slug, title, chosen.includes(slug)),
  );
  const setAll = (checked: boolean) => () => {
    for (const box of group.querySelectorAll("input")) box.checked = checked;
    group.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const group = el(
    "fieldset",
    "",
    el("legend", "", t("Chapters")),
    el("div", "study-chapters", ...boxes),
    el("div", "study-actions", button(t("All"), setAll(true)), button(t("None"), setAll(false))),
  );
  return group;
}

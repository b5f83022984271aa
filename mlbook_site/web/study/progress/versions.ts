// What the reader has written: every edit, and versions that collided, to choose between.

import { button } from "../../buttons.ts";
import { built, type Child, el, fill, find } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { type Edit, edits } from "../../store/edits.ts";
import { ASKED, drafts, type Plan, plans } from "../../store/records.ts";
import type { Slots, Version } from "../../store/slots.ts";
import type { Catalog } from "../catalog.ts";
import { fold, timeName } from "../dom.ts";
import { askedName, kindName } from "../item-links.ts";
import { dayName, fromDate } from "../schedule/days.ts";

interface Wording<T> {
  title(version: Version<T>): Child[];
  text(value: T): string;
}

export function conflicts(catalog: Catalog, onChange: () => void): HTMLElement[] {
  const found = [
    ...conflictsIn(edits, onChange, {
      title: (edit) => editTitle(edit, catalog),
      text: (edit) => edit.code,
    }),
    ...conflictsIn(drafts, onChange, {
      title: ({ name }) => itemTitle(name, catalog) ?? [t("No longer in the book")],
      text: (text) => text,
    }),
    ...conflictsIn(plans, onChange, {
      title: () => [t("Your plan")],
      text: (plan) => describe(plan, catalog),
    }),
  ];
  if (found.length === 0) return [];
  const why = t("These differed between two tabs, or from a file you imported. Both are kept.");
  return [el("h2", { id: "versions" }, t("Versions to choose from")), el("p", "", why), ...found];
}

/** Every edit in use, so that one whose chapter has left the book can still be read. */
export function editList(catalog: Catalog): HTMLElement | undefined {
  const all = edits.all();
  if (all.length === 0) return undefined;
  const listings = all.map((edit) => {
    const listing = fold("", el("pre", "", edit.value.code));
    fill(find(listing, "summary"), ...editTitle(edit, catalog), ` · ${timeName(edit.at)}`);
    return listing;
  });
  return fold(t("Cells you have edited: {count}", { count: all.length }), ...listings);
}

/** `name` is an item's id, with the ending that a review or a mock interview gives it. */
function itemTitle(name: string, { items }: Catalog): Child[] | undefined {
  const [, id, review, mock] = /^(.*?)(?:(-review)|(-mock-\d+))?$/s.exec(name) ?? [];
  const item = items.find((each) => each.id === name || each.id === id);
  const where = mock ? t("In a mock interview") : review && t("In a review");
  return item && [built(item.title), where && ` · ${where}`];
}

function editTitle({ name, value }: Version<Edit>, catalog: Catalog): Child[] {
  const chapter = catalog.chapters.find(({ slug }) => value.page === `chapters/${slug}/index`);
  const cell = chapter ? t("A cell in “{chapter}”", { chapter: chapter.title }) : t("A cell");
  return itemTitle(`exercise:${name}`, catalog) ?? [cell];
}

function describe(plan: Plan, { chapters }: Catalog): string {
  const summary = t("Interview on {date}, {minutes} min a day, difficulty up to {level}", {
    date: dayName(fromDate(plan.interview)),
    minutes: plan.minutes,
    level: plan.hardest,
  });
  const rarities = ASKED.slice(0, ASKED.indexOf(plan.rarest ?? "rarely") + 1).map(askedName);
  const titles = chapters
    .filter(({ slug }) => plan.chapters.includes(slug))
    .map(({ title }) => title);
  const lists = [plan.kinds.map(kindName), rarities, titles].map((list) => list.join(" · "));
  return [summary, ...lists, t("You left out {count}.", { count: plan.without.length })].join("\n");
}

function conflictsIn<T>(slots: Slots<T>, onChange: () => void, { title, text }: Wording<T>) {
  const inUse = new Map(slots.all().map((version) => [version.name, version]));
  const side = (label: string, version: Version<T> | undefined) =>
    el(
      "div",
      "",
      el("p", "study-label", version ? `${label} · ${timeName(version.at)}` : label),
      version ? el("pre", "", text(version.value)) : el("p", "", t("Nothing is saved.")),
    );
  return [...slots.alternatives()].map(([key, other]) => {
    const swap = button(t("Use the other version"), () => {
      slots.restore(key);
      onChange();
    });
    const discard = button(t("Delete the other version"), () => {
      if (!confirm(t("Delete the other version for good?"))) return;
      slots.discard(key);
      onChange();
    });
    return el(
      "section",
      "conflict",
      el("h3", "", ...title(other)),
      el(
        "div",
        "conflict-sides",
        side(t("In use"), inUse.get(other.name)),
        side(t("Other"), other),
      ),
      el("div", "study-actions", swap, discard),
    );
  });
}

// What the reader has written: every edit, and versions that collided, to choose between.

import { button } from "../../buttons.ts";
import { el } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { edits } from "../../store/edits.ts";
import { drafts, type Plan, plans } from "../../store/records.ts";
import type { Slots, Version } from "../../store/slots.ts";
import { fold, timeName } from "../dom.ts";

export function conflicts(onChange: () => void): HTMLElement[] {
  const found = [
    ...conflictsIn(edits, (edit) => edit.code, onChange),
    ...conflictsIn(drafts, (text) => text, onChange),
    ...conflictsIn(plans, describe, onChange),
  ];
  if (found.length === 0) return [];
  const why = t("These differed between two tabs, or from a file you imported. Both are kept.");
  return [el("h2", { id: "versions" }, t("Versions to choose from")), el("p", "", why), ...found];
}

/** Every edit in use, so that one whose chapter has left the book can still be read. */
export function editList(): HTMLElement | undefined {
  const all = edits.all();
  if (all.length === 0) return undefined;
  const listings = all.map(({ name, value }) => fold(name, el("pre", "", value.code)));
  return fold(t("Cells you have edited: {count}", { count: all.length }), ...listings);
}

function describe(plan: Plan): string {
  const summary = t("Interview on {date}, {minutes} min a day, difficulty up to {level}", {
    date: plan.interview,
    minutes: plan.minutes,
    level: plan.hardest,
  });
  const cut = t("You left out {count}.", { count: plan.without.length });
  return [summary, plan.kinds.join(", "), plan.chapters.join(", "), cut].join("\n");
}

function conflictsIn<T>(slots: Slots<T>, text: (value: T) => string, onChange: () => void) {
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
      el("h3", "", other.name),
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

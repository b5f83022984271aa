// Chooses chapters: a box for each part, which unfolds into a box for each of its chapters.

import { button } from "../buttons.ts";
import { el, find } from "../elements.ts";
import { t } from "../i18n.ts";
import { byPart, type Catalog, type Chapter } from "./catalog.ts";
import { choice, fold } from "./dom.ts";

export function chapterChoices(catalog: Catalog, chosen: string[]): HTMLElement {
  const parts = [...byPart(catalog)].map(([title, chapters]) =>
    partChoice(title, chapters, chosen),
  );
  const setAll = (checked: boolean) => () => {
    for (const box of group.querySelectorAll("input")) box.checked = checked;
    for (const part of parts) part.dispatchEvent(new Event("input"));
    group.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const group = el(
    "fieldset",
    "",
    el("legend", "", t("Chapters")),
    ...parts,
    el("div", "study-actions", button(t("All"), setAll(true)), button(t("None"), setAll(false))),
  );
  return group;
}

function partChoice(title: string, chapters: Chapter[], chosen: string[]): HTMLElement {
  const whole = el("input", { type: "checkbox", ariaLabel: t("All of {part}", { part: title }) });
  const tally = el("span", "study-note");
  const list = fold(
    title,
    ...chapters.map(({ slug, title }) =>
      choice("checkbox", "chapter", slug, title, chosen.includes(slug)),
    ),
  );
  find(list, "summary").append(tally);
  const boxes = [...list.querySelectorAll("input")];
  const showCount = () => {
    const count = boxes.filter((box) => box.checked).length;
    whole.checked = count === boxes.length;
    whole.indeterminate = count > 0 && !whole.checked;
    tally.textContent = `${count} / ${boxes.length}`;
  };
  whole.oninput = () => {
    for (const box of boxes) box.checked = whole.checked;
  };
  showCount();
  const properties = { className: "study-part", oninput: showCount };
  return el("div", properties, el("label", "study-choice", whole), list);
}

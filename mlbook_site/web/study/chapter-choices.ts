import { button } from "../buttons.ts";
import { el } from "../elements.ts";
import { t } from "../i18n.ts";
import type { Catalog } from "./catalog.ts";
import { choice } from "./dom.ts";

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

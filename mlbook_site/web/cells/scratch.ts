// Cells that the book did not write: a scratch cell, and edits whose cell has left the book.

import { el } from "../elements.ts";
import { t } from "../i18n.ts";
import { editedOnThisPage } from "../store/edits.ts";
import { listing } from "./code.ts";

function emptyCell(name: string, introduction: string): HTMLElement {
  const run = el("button", { type: "button", className: "cell-run" }, t("Run"));
  const cell = el(
    "div",
    { className: "mlbook-cell", id: name },
    el("div", { className: "cell-input" }, listing("")),
    el("div", { className: "cell-bar" }, run),
    el("div", { className: "cell-output" }),
  );
  Object.assign(cell.dataset, { cell: name, skipped: "" });
  return el("div", { className: "cell-scratch" }, el("p", {}, introduction), cell);
}

/** Add them at the end of the page's text. */
export function addReadersCells(content: Element): void {
  // A study app makes each cell as it asks for it, so an edit there has not lost its cell.
  if (content.querySelector("[data-study]")) return;
  if (content.querySelector(".mlbook-cell")) {
    const slug = document.documentElement.dataset.page?.split("/").at(-2) ?? "index";
    const introduction = t("Scratch cell: try anything. It can use the names above.");
    content.append(emptyCell(`scratch-${slug}`, introduction));
  }
  const removed = t("You edited a cell that this edition no longer has. Here is your code.");
  for (const name of editedOnThisPage()) {
    const exists = content.querySelector(`[data-cell="${CSS.escape(name)}"]`);
    if (!exists) content.append(emptyCell(name, removed));
  }
}

import { button } from "../buttons.ts";
import { el } from "../elements.ts";
import { t } from "../i18n.ts";

/** A modal dialog that Escape, its button or a click outside closes. */
export function dialog(label: string, head: Node, ...body: Node[]): HTMLDialogElement {
  const close = button(t("Close"), () => element.close());
  const top = el("div", { className: "dialog-head" }, head, close);
  const element = el("dialog", { className: "dialog", ariaLabel: label }, top, ...body);
  element.addEventListener("mousedown", (event) => {
    if (event.target === element) element.close();
  });
  document.body.append(element);
  return element;
}

/** For a dialog whose code did not arrive. A browser remembers a failed import until a reload. */
export function reportNotLoaded(): void {
  alert(t("This could not be loaded. Check your connection, then reload the page."));
}

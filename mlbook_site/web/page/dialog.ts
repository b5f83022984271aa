import { make } from "../cells/dom.ts";
import { t } from "../i18n.ts";

/** A modal dialog that Escape, its button or a click outside closes. */
export function dialog(label: string, head: Node, ...body: Node[]): HTMLDialogElement {
  const onclick = () => element.close();
  const close = make("button", { type: "button", className: "button", onclick }, t("Close"));
  const top = make("div", { className: "dialog-head" }, head, close);
  const element = make("dialog", { className: "dialog", ariaLabel: label }, top, ...body);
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

import { el } from "./elements.ts";

interface Options {
  primary?: boolean;
  /** Presses the button, where `enableShortcuts` is on. */
  key?: string;
  /** In place of the usual look. */
  className?: string;
}

export function button(
  label: string,
  onclick: () => void,
  { primary = false, key = "", className = primary ? "button primary" : "button" }: Options = {},
): HTMLButtonElement {
  const element = el("button", { type: "button", className, onclick }, label);
  if (key) addShortcut(element, key);
  return element;
}

export function addShortcut(control: HTMLElement, key: string, label = control): void {
  control.setAttribute("aria-keyshortcuts", key);
  label.append(el("kbd", { ariaHidden: "true" }, key));
}

/** While the focus is inside `scope`, a key presses the button that names it. */
export function enableShortcuts(scope: HTMLElement): void {
  scope.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    const key = event.key === " " ? "Space" : event.key.toUpperCase();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest("input:not([type=checkbox]), textarea, select, .mlbook-cell")) return;
    if (key === "Space" && target.closest("button, summary, input")) return;
    for (const candidate of scope.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")) {
      if (candidate.getAttribute("aria-keyshortcuts") !== key || !candidate.offsetParent) continue;
      event.preventDefault();
      if (!event.repeat) candidate.click();
      return;
    }
  });
}

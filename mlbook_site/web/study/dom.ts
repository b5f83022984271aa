import { type Child, el } from "../elements.ts";

export function button(
  label: string,
  onclick: () => void,
  { primary = false, key = "" } = {},
): HTMLButtonElement {
  const className = primary ? "button primary" : "button";
  const element = el("button", { type: "button", className, onclick }, label);
  if (key) {
    element.setAttribute("aria-keyshortcuts", key);
    element.append(el("kbd", { ariaHidden: "true" }, key));
  }
  return element;
}

/** While the focus is inside `scope`, a key presses the button that names it. */
export function enableShortcuts(scope: HTMLElement): void {
  scope.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    const key = event.key === " " ? "Space" : event.key.toUpperCase();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest("input, textarea, select, .mlbook-cell")) return;
    if (key === "Space" && target.closest("button, summary")) return;
    for (const candidate of scope.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")) {
      if (candidate.getAttribute("aria-keyshortcuts") !== key || !candidate.offsetParent) continue;
      event.preventDefault();
      if (!event.repeat) candidate.click();
      return;
    }
  });
}

/** Moves the keyboard and screen readers to content that has just replaced what had the focus. */
export function focus(element: HTMLElement): void {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: "nearest" });
}

export function fold(summary: string, ...children: Child[]): HTMLDetailsElement {
  return el("details", "study-fold", el("summary", "", summary), ...children);
}

export function choice(
  type: "checkbox" | "radio",
  name: string,
  value: string,
  label: string,
  checked: boolean,
): HTMLLabelElement {
  return el("label", "study-choice", el("input", { type, name, value, checked }), label);
}

export function meter(label: string, value: number, max: number): HTMLProgressElement {
  return el("progress", { className: "study-meter", ariaLabel: label, max: max || 1, value });
}

export function tiles(...figures: [value: string | number, label: string][]): HTMLElement {
  const tile = ([value, label]: [string | number, string]) =>
    el("div", "", el("dt", "", label), el("dd", "", String(value)));
  return el("dl", "study-tiles", ...figures.map(tile));
}

/** The address of a file in this language's edition. */
export function inEdition(path: string): string {
  return `${document.documentElement.dataset.editionRoot}${path}`;
}

export function pageLink(slug: string, label: string, suffix = "", className = ""): HTMLElement {
  return el("a", { href: inEdition(`pages/${slug}/index.html${suffix}`), className }, label);
}

export function timeName(time: number): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return new Date(time).toLocaleString(document.documentElement.lang, style);
}

import { type Child, el } from "../elements.ts";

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
  // Not `index.html`: some hosts redirect it, and lose the query on the way.
  return el("a", { href: inEdition(`pages/${slug}/${suffix}`), className }, label);
}

export function timeName(time: number): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return new Date(time).toLocaleString(document.documentElement.lang, style);
}

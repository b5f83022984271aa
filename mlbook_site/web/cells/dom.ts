import { el } from "../elements.ts";

export function button(className: string, label: string, onclick: () => void): HTMLButtonElement {
  return el("button", { type: "button", className, onclick }, label);
}

// Buttons that write into the editor. On a phone they are its keyboard.

import type { MathfieldElement } from "mathlive";
import { el, fill } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { ALPHABET } from "./field.ts";
import { typeset } from "./typeset.ts";

/** In a template, `#0` is the selection, `#@` is the term before the caret and `#?` is a gap. */
type Key = [face: string, label: string, template: string];

function structures(): Key[] {
  return [
    ["\\frac\\square\\square", t("Fraction"), "\\frac{#0}{#?}"],
    ["(\\square)", t("Brackets"), "\\left(#0\\right)"],
    ["\\square^2", t("Square"), "^2"],
    ["\\square^\\square", t("Exponent"), "^{#?}"],
    ["\\square_\\square", t("Subscript"), "_{#?}"],
    ["\\square^\\top", t("Transpose"), "^{\\top}"],
    ["\\square^{-1}", t("Inverse"), "^{-1}"],
    ["\\sqrt\\square", t("Square root"), "\\sqrt{#0}"],
    ["\\Sigma_\\square", t("Sum over an index"), "\\sum_{#?}"],
    ["\\nabla_\\square", t("Gradient with respect to"), "\\nabla_{#?}"],
    ["\\partial", t("Partial derivative"), "\\partial"],
    ["\\Vert\\square\\Vert", t("Norm"), "\\left\\Vert#0\\right\\Vert"],
    ["E[\\square]", t("Expectation"), "E\\left[#0\\right]"],
    ["\\log", t("Logarithm"), "\\log\\left(#0\\right)"],
    ["\\le", t("At most"), "\\le"],
    ["\\ge", t("At least"), "\\ge"],
  ];
}

function besideLetters(): Key[] {
  return [
    ["\\square'", t("Prime"), "^{\\prime}"],
    ["\\bar\\square", t("Bar"), "\\bar{#0}"],
    ["\\hat\\square", t("Hat"), "\\hat{#0}"],
    ["|\\square|", t("Absolute value"), "\\left|#0\\right|"],
    ...[..."!."].map(literal),
  ];
}

function literal(latex: string): Key {
  return [latex, latex, latex];
}

function key(field: MathfieldElement, face: Node | string, label: string, act: () => void) {
  const onclick = () => {
    field.focus();
    act();
  };
  // The caret stays in the editor.
  const onmousedown = (event: Event) => event.preventDefault();
  const properties = { className: "write-key", title: label, onclick, onmousedown };
  return el("button", { type: "button", ...properties }, el("span", { ariaHidden: "true" }, face));
}

function writing(field: MathfieldElement, [face, label, template]: Key): HTMLButtonElement {
  return key(field, typeset(face), label, () => field.insert(template, { format: "latex" }));
}

export function symbolKeys(field: MathfieldElement, symbols: string[]): HTMLElement[] {
  return symbols.map((symbol) => writing(field, literal(symbol)));
}

export function keypad(field: MathfieldElement): HTMLElement {
  const row = (className: string, buttons: HTMLElement[]) => {
    // A keyboard can type all of these, and should not have to tab through them.
    for (const each of buttons) each.tabIndex = -1;
    return el("div", className, ...buttons);
  };
  const keys = (list: Key[]) => list.map((each) => writing(field, each));
  const letters = (alphabet: string) => [
    row("write-keys", keys([...[...alphabet].map(literal), ...besideLetters()])),
  ];
  const signs = [
    row("write-keys", keys(structures())),
    row("write-keys write-touch", keys([..."12345+-=67890ij,"].map(literal))),
  ];
  const layer = el("div", "", ...signs);
  const show = (rows: HTMLElement[]) => () => fill(layer, ...rows);
  const moves = row("write-keys write-touch", [
    key(field, "123", t("Digits and signs"), show(signs)),
    key(field, "abc", t("Small letters"), show(letters(ALPHABET))),
    key(field, "ABC", t("Capital letters"), show(letters(ALPHABET.toUpperCase()))),
    key(field, "←", t("Move left"), () => field.executeCommand("moveToPreviousChar")),
    key(field, "→", t("Move right"), () => field.executeCommand("moveToNextChar")),
    key(field, "⌫", t("Delete backwards"), () => field.executeCommand("deleteBackward")),
  ]);
  return el("div", "write-keypad", layer, moves);
}

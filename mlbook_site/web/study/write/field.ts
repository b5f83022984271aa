// The maths editor: MathLive, with the book's fonts, and no sounds, menu or keyboard of its own.

import { MathfieldElement } from "mathlive";
import { t } from "../../i18n.ts";

MathfieldElement.fontsDirectory = null;
MathfieldElement.soundsDirectory = null;
MathfieldElement.computeEngine = null;

export const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
const GREEK = "alpha beta gamma delta epsilon eta theta lambda mu pi rho sigma tau phi psi omega";
const OTHERS =
  "Gamma Delta Theta Lambda Sigma Phi Omega nabla partial sum prod log ln exp det odot";

function commands(names: string): [typed: string, latex: string][] {
  return names.split(" ").map((name) => [name, `\\${name}`]);
}

/** As they are said: `xbar`, `betahat`. */
function accented(accent: string): [typed: string, latex: string][] {
  const latin = [...ALPHABET, ...ALPHABET.toUpperCase()];
  const letters = [...latin.map((each) => [each, each]), ...commands(GREEK)];
  return letters.map(([typed, latex]) => [typed + accent, `\\${accent}{${latex}}`]);
}

/** MathLive's own list would turn products such as `xx`, `sh` and `in` into other things. */
const SHORTCUTS = {
  ...Object.fromEntries(commands(`${GREEK} ${OTHERS}`)),
  ...Object.fromEntries(["bar", "hat", "tilde"].flatMap(accented)),
  sqrt: "\\sqrt{#?}",
  norm: "\\left\\Vert#?\\right\\Vert",
  Var: "\\operatorname{Var}",
  Cov: "\\operatorname{Cov}",
  "<=": "\\le",
  ">=": "\\ge",
  "+-": "\\pm",
};

/** These commands would make links, styles and attributes out of typed or imported text. */
const DISARMED = Object.fromEntries(
  ["href", "style", "htmlStyle", "class", "htmlClass", "cssId", "htmlId", "htmlData"].map(
    (name) => [name, { def: "#2", args: 2 }],
  ),
);

/** MathLive takes its options only once it is in the page, so this adds it to `parent`. */
export function addField(parent: HTMLElement, onEnter: () => void): MathfieldElement {
  const field = new MathfieldElement();
  field.ariaLabel = t("Your next line");
  parent.prepend(field);
  field.mathVirtualKeyboardPolicy = "manual";
  field.inlineShortcuts = SHORTCUTS;
  field.macros = { ...field.macros, ...DISARMED };
  field.menuItems = [];
  field.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertLineBreak") return;
    event.preventDefault();
    onEnter();
  });
  let previous = "";
  const onKey = (event: KeyboardEvent) => {
    steer(field, event, previous);
    if (event.key !== "Shift") previous = event.key;
  };
  field.addEventListener("keydown", onKey, true);
  // Outside its shadow tree, the page's shortcuts cannot tell that this is a text box.
  field.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
  });
  return field;
}

/** Makes a line come out right when it is typed as plain text would be. */
function steer(field: MathfieldElement, event: KeyboardEvent, previous: string): void {
  if (field.mode !== "math") return;
  const behind = () => field.getElementInfo(field.position)?.latex ?? "";
  const stepOutIf = (test: (group: string) => boolean) => {
    const { selection } = field;
    if (!field.selectionIsCollapsed || !field.executeCommand("moveAfterParent")) return;
    if (!test(behind())) field.selection = selection;
  };
  if (event.key === " ") {
    // The spaces in `(a - b)` must not leave the brackets.
    stepOutIf((group) => !/^\\left(\(|\[|\\lbrack|\\lbrace)/.test(group));
  } else if (event.key === "T" && previous === "^") {
    field.insert("T");
    field.executeCommand("moveAfterParent");
  } else if (event.key === "^" && behind().endsWith("\\prime}")) {
    field.insert("^{#?}"); // MathLive would write over the prime
  } else {
    if (event.key === "^") stepOutIf((group) => /^(\\sum|\\prod)?_/.test(group));
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

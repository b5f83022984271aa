// Sets LaTeX as the book's own formulas are set. KaTeX makes no links or styles out of it.

import katex from "katex";
import { el } from "../../elements.ts";

/** What MathLive writes, and KaTeX lacks or draws otherwise. */
const MACROS = {
  "\\coloneq": "\\coloneqq",
  "\\differentialD": "d",
  "\\exponentialE": "e",
  "\\doubleprime": "\\prime\\prime",
};

/** `otherwise` is shown if KaTeX cannot read it. */
export function typeset(latex: string, otherwise: Node = el("code", "", latex)): Node {
  const formula = el("span");
  try {
    // MathLive writes a prime as a superscript, which TeX lets no other follow.
    katex.render(latex.replaceAll("^{\\prime}", "'"), formula, {
      macros: { ...MACROS },
      strict: false,
      maxSize: 5,
    });
    return formula;
  } catch {
    return otherwise;
  }
}

export function formulaRow(latex: string, otherwise?: Node): HTMLElement {
  return el("div", "write-formula scroll", typeset(`\\displaystyle ${latex}`, otherwise));
}

/** The line with a box round the characters at fault, which Python counts in code points. */
export function withFault(line: string, [start, end]: [number, number]): HTMLElement {
  const part = (from: number, to?: number) => [...line].slice(from, to).join("");
  const [before, fault, after] = [part(0, start), part(start, end), part(end)];
  const source = el("code", "", before, el("mark", "", fault), after);
  return formulaRow(`${before}{\\boxed{${fault}}}${after}`, source);
}

// Hides a derivation's steps. The reader types their own to be marked, or reveals the book's.

import { button } from "../../buttons.ts";
import { el, fill, find } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { type Attempt, type Mark, unmarked } from "../../store/attempts.ts";
import { GOOD, SHAKY } from "../../store/reviews.ts";
import { focus } from "../dom.ts";
import { loading } from "../loading.ts";
import type { Sheet } from "../write/sheet.ts";
import { ratingBar, ratingName } from "./rating.ts";

export interface Board {
  attempt: Attempt;
  /** How many steps are showing at first. A half is the next step's hint. */
  shown: number;
  onStep(shown: number): void;
  record(result: Mark): void;
  /** Called when the reader has done with a derivation that has its mark. */
  next(): void;
}

/** Space must reveal a step, not press again the button that opened the board. */
export function focusBoard(derivation: HTMLElement): void {
  focus(find(derivation, ".whiteboard-controls"));
}

/** Returns the function that puts the derivation back as it was. */
export function whiteboard(derivation: HTMLElement, board: Board): () => void {
  const steps = [...derivation.querySelectorAll<HTMLElement>(".step")];
  const controls = el("div", "whiteboard-controls");
  const paper = el("div", "write-sheet");
  const canType = "typable" in derivation.dataset;
  let { shown } = board;
  let sheet: Sheet | undefined;
  const list = find(derivation, ".derivation-steps");
  list.after(controls);
  // The box that stands for the next step looks like a place to type.
  list.onclick = ({ target }) => {
    if (!canType || !(target as Element).closest(".step:not([data-board=shown]) .step-math"))
      return;
    if (paper.parentNode) sheet?.focus();
    else type(true);
  };
  derivation.classList.add("whiteboard");

  function drawSteps(): void {
    steps.forEach((step, index) => {
      const hidden = index < shown ? "hinted" : index === shown ? "next" : "later";
      step.dataset.board = index + 1 <= shown ? "shown" : hidden;
    });
  }

  function draw(): void {
    drawSteps();
    if (shown >= steps.length) {
      sheet?.close();
      const bar = ratingBar((rating) => {
        board.record({ rating });
        board.next();
      });
      fill(controls, bar);
      return;
    }
    const [whole, typing] = [Math.floor(shown), !!paper.parentNode];
    const hint = button(t("Hint"), () => advance(whole + 0.5), { key: "H" });
    hint.disabled = shown > whole;
    const position = { number: whole + 1, count: steps.length };
    const advice = typing
      ? t("Stuck? With a hint or a step, the mark is Shaky.")
      : t("On paper: write step {number} of {count}, then reveal it and compare.", position);
    const offer = canType && !typing;
    fill(
      controls,
      el("p", "study-label", advice),
      el(
        "div",
        "study-actions",
        offer && button(t("Type it and be marked"), () => type(true), { primary: true, key: "T" }),
        button(t("Reveal step"), () => advance(whole + 1), { primary: !canType, key: "Space" }),
        hint,
        button(t("Reveal all"), () => advance(steps.length)),
      ),
    );
  }

  function advance(to: number): void {
    shown = to;
    sheet?.noteHelp();
    draw();
    board.onStep(shown);
    focus(steps[Math.ceil(shown) - 1] ?? controls);
    controls.scrollIntoView({ block: "nearest" });
  }

  function type(asked: boolean): void {
    fill(paper, el("p", { className: "study-note", role: "status" }, t("Loading the editor…")));
    controls.before(paper);
    draw();
    if (asked) focus(paper);
    void loading(paper, async () => {
      const { Sheet } = await import("../write/sheet.ts");
      if (!paper.isConnected) return;
      const name = derivation.dataset.derivation ?? "";
      sheet = new Sheet(paper, { name, attempt: board.attempt, shown: () => shown, onFinish });
      if (shown >= steps.length) sheet.close();
      else if (paper === document.activeElement) sheet.focus();
    });
  }

  /** The mark counts at once. The book's steps are then shown, to compare routes. */
  function onFinish(helped: boolean): void {
    const rating = helped ? SHAKY : GOOD;
    board.record({ rating, graded: true });
    shown = steps.length;
    drawSteps();
    const outcome = t("That completes it. Marked {mark}. The book's route is above yours.", {
      mark: ratingName(rating),
    });
    const next = button(t("Continue"), board.next, { primary: true, key: "Space" });
    fill(controls, el("p", "write-outcome", outcome), el("div", "study-actions", next));
    focus(controls);
  }

  if (canType && unmarked(board.attempt)) type(false);
  else draw();
  return () => {
    list.onclick = null;
    controls.remove();
    paper.remove();
    derivation.classList.remove("whiteboard");
    for (const step of steps) delete step.dataset.board;
  };
}

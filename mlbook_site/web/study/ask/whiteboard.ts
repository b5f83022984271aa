// Hides a derivation's steps and gives them back one at a time.

import { button } from "../../buttons.ts";
import { el, fill, find } from "../../elements.ts";
import { t } from "../../i18n.ts";
import type { Rating } from "../../store/reviews.ts";
import { focus } from "../dom.ts";
import { ratingBar } from "./rating.ts";

export interface Board {
  /** How many steps are showing at first. */
  shown: number;
  onStep(shown: number): void;
  onRate(rating: Rating): void;
}

/** Space must reveal a step, not press again the button that opened the board. */
export function focusBoard(derivation: HTMLElement): void {
  focus(find(derivation, ".whiteboard-controls"));
}

/** Returns the function that puts the derivation back as it was. */
export function whiteboard(derivation: HTMLElement, board: Board): () => void {
  const steps = [...derivation.querySelectorAll<HTMLElement>(".step")];
  const controls = el("div", "whiteboard-controls");
  find(derivation, ".derivation-steps").after(controls);
  derivation.classList.add("whiteboard");

  function draw(shown: number, hinted = false): void {
    steps.forEach((step, index) => {
      const next = hinted ? "hinted" : "next";
      step.dataset.board = index < shown ? "shown" : index === shown ? next : "later";
    });
    if (shown >= steps.length) {
      fill(controls, ratingBar(board.onRate));
      return;
    }
    const advance = (count: number, hint = false) => {
      draw(count, hint);
      board.onStep(count);
      focus(steps[hint ? count : count - 1] ?? controls);
      controls.scrollIntoView({ block: "nearest" });
    };
    const hint = button(t("Hint"), () => advance(shown, true), { key: "H" });
    hint.disabled = hinted;
    const position = { number: shown + 1, count: steps.length };
    fill(
      controls,
      el("p", "study-label", t("Write step {number} of {count}, then check it.", position)),
      el(
        "div",
        "study-actions",
        button(t("Reveal step"), () => advance(shown + 1), { primary: true, key: "Space" }),
        hint,
        button(t("Reveal all"), () => advance(steps.length)),
      ),
    );
  }

  draw(board.shown);
  return () => {
    controls.remove();
    derivation.classList.remove("whiteboard");
    for (const step of steps) delete step.dataset.board;
  };
}

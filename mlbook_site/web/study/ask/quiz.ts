// What the questions that the book marks at once have in common.

import { el, fill } from "../../elements.ts";
import type { Attempt, Mark } from "../../store/attempts.ts";
import { GOOD, MISSED } from "../../store/reviews.ts";
import { focus } from "../dom.ts";

export interface Quiz {
  attempt: Attempt;
  /** Called once, with the first answer's mark. Gives what to show under the verdict. */
  answered(result: Mark): HTMLElement;
}

export function giveVerdict(
  quiz: Quiz,
  verdict: HTMLElement,
  right: boolean,
  headline: string,
  ...explanation: Node[]
): void {
  const footer = quiz.answered({ rating: right ? GOOD : MISSED, graded: true });
  verdict.dataset.verdict = right ? "right" : "wrong";
  fill(verdict, el("p", "quiz-headline", headline), ...explanation, footer);
  focus(verdict);
}

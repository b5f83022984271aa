// Find the false step: a derivation with one slip in it, which the build has proven false.

import { button } from "../../buttons.ts";
import { built, el, fill, find } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { ratedReviews } from "../../store/reviews.ts";
import { fetchData } from "../catalog.ts";
import { giveVerdict, type Quiz } from "./quiz.ts";

export interface Slip {
  /** Counted from 1. */
  step: number;
  /** HTML. */
  formula: string;
  kind: string;
}

export function slipsOf(item: string): Promise<Slip[]> {
  return fetchData(`slips/${item.replace("slip:", "")}`);
}

/** A false copy of the derivation's steps, with no ticks. Each mark moves on to the next slip. */
export function slipBoard(derivation: HTMLElement, slips: Slip[], quiz: Quiz): HTMLElement {
  const slip = slips[ratedReviews(quiz.attempt.item).length % slips.length] as Slip;
  const list = find(derivation, ".derivation-steps").cloneNode(true) as HTMLElement;
  for (const tick of list.querySelectorAll(".step-tick")) tick.remove();
  const steps = [...list.querySelectorAll<HTMLElement>(".step")];
  const falseStep = steps[slip.step - 1] as HTMLElement;
  const formula = find(falseStep, ".step-math");
  const truth = el("div", "step-math", ...formula.childNodes);
  fill(formula, built(slip.formula));
  const verdict = el("div", { className: "quiz-verdict", role: "status" });

  function answer(picked?: number): void {
    for (const control of [...picks, actions]) control.remove();
    falseStep.classList.add("false-step");
    const numbers = { number: slip.step, picked: picked ?? 0 };
    const headline =
      picked === slip.step
        ? t("Right: step {number} is the first false line.", numbers)
        : picked
          ? t("The first false line is step {number}, not step {picked}.", numbers)
          : t("The first false line is step {number}.", numbers);
    const asked = el("div", "step-math false-line", built(slip.formula));
    const correction = el("p", "study-label", t("It should read:"));
    const explanation = [el("p", "", slip.kind), asked, correction, truth];
    giveVerdict(quiz, verdict, picked === slip.step, headline, ...explanation);
  }

  const picks = steps.map((step, index) => {
    const number = index + 1;
    const options = { key: number < 10 ? String(number) : "", className: "button slip-pick" };
    const pick = button(t("Step {number} is false", { number }), () => answer(number), options);
    return step.appendChild(pick);
  });
  const pass = button(t("I don’t know"), () => answer());
  const actions = el("div", "study-actions quiz-actions", pass);
  const task = el("p", "slip-task", t("One slip has been put in. Pick the first false line."));
  return el("div", "slip-board", task, list, actions, verdict);
}

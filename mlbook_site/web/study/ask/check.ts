// A quick check: a choice or a number, marked at once. study/check_markup.py writes its HTML.

import { addShortcut } from "../../buttons.ts";
import { el, fill, find } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { draftName } from "../../store/attempts.ts";
import { drafts } from "../../store/records.ts";
import { advice, readNumber } from "../drills/number.ts";
import { matching, shuffled } from "./marking.ts";
import { giveVerdict, type Quiz } from "./quiz.ts";

/** Options are numbered as their explanations are listed, and the right one is first. */
const RIGHT = 0;
const UNLISTED = -1;

export function askCheck(body: HTMLElement, quiz: Quiz): void {
  const verdict = find(body, ".quiz-verdict");
  const explanations = [...body.querySelectorAll<HTMLElement>(".check-answer > div > ul > li")];
  const controls = [...body.querySelectorAll<HTMLButtonElement>("button, input")];

  function answer(chosen: number, headline = chosen === RIGHT ? t("Right.") : t("Not right.")) {
    for (const control of controls) control.disabled = true;
    for (const option of body.querySelectorAll<HTMLButtonElement>(".check-options button")) {
      const index = Number(option.value);
      if (index === chosen) option.dataset.verdict = index === RIGHT ? "right" : "wrong";
    }
    body.classList.add("answered");
    const relevant = [...new Set([chosen, RIGHT])].flatMap((index) => explanations[index] ?? []);
    const list = el("ul", "", ...relevant.map((each) => each.cloneNode(true)));
    giveVerdict(quiz, verdict, chosen === RIGHT, headline, list);
  }

  const form = body.querySelector("form");
  if (form) {
    const input = find<HTMLInputElement>(form, "input");
    const draft = draftName(quiz.attempt);
    input.value = drafts.reload(draft) ?? "";
    input.oninput = () => (input.value ? drafts.save(draft, input.value) : drafts.clear(draft));
    form.onsubmit = (event) => {
      event.preventDefault();
      const typed = readNumber(input.value);
      const numbers = explanations.map(({ dataset }) => Number(dataset.number));
      if (typeof typed !== "number") fill(verdict, advice(typed, input.value));
      else answer(matching(typed, numbers, Number(form.dataset.tolerance)));
    };
  } else {
    const list = find(body, ".check-options");
    list.append(...shuffled([...list.children]));
    list.querySelectorAll("button").forEach((option, place) => {
      option.onclick = () => answer(Number(option.value));
      addShortcut(option, String(place + 1));
    });
  }
  find(body, ".check-pass").onclick = () => answer(UNLISTED, t("Here is the answer."));
  for (const control of controls) control.disabled = false;
}

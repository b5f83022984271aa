// Quick checks and false steps inside a chapter.

import { button, enableShortcuts } from "../buttons.ts";
import { el, fill, find } from "../elements.ts";
import { t } from "../i18n.ts";
import { draftName, mark } from "../store/attempts.ts";
import { drafts } from "../store/records.ts";
import { isWeak, ratedReviews } from "../store/reviews.ts";
import { askCheck } from "./ask/check.ts";
import type { Quiz } from "./ask/quiz.ts";
import { slipBoard, slipsOf } from "./ask/slip.ts";
import { undoButton } from "./ask/undo.ts";
import { focus } from "./dom.ts";
import { loading } from "./loading.ts";

export function mountCheck(check: HTMLElement): void {
  const blank = find(check, ".check-body").cloneNode(true);
  const quiz = firstAnswers(check.dataset.item ?? "", 1, () => {
    find(check, ".check-body").replaceWith(blank.cloneNode(true));
    focus(ask());
  });
  function ask(): HTMLElement {
    const body = find(check, ".check-body");
    askCheck(body, quiz);
    return body;
  }
  enableShortcuts(check);
  ask();
}

export function offerSlips(derivation: HTMLElement): void {
  const item = `slip:${derivation.dataset.derivation}`;
  const holder = el("div", "slip-holder");
  const open = () =>
    loading(holder, async () => {
      const slips = await slipsOf(item);
      if (toggle.ariaPressed !== "true") return;
      fill(holder, slipBoard(derivation, slips, firstAnswers(item, slips.length, open)));
      focus(find(holder, ".slip-task"));
    });
  const toggle = button(t("Find the false step"), () => {
    const opening = derivation.classList.toggle("finding");
    toggle.ariaPressed = String(opening);
    fill(holder);
    if (opening) void open();
  });
  toggle.ariaPressed = "false";
  toggle.classList.add("slip-toggle");
  find(derivation, ".derivation-bar").append(toggle);
  derivation.append(holder);
}

/** Only the first answer to each of an item's `versions` counts: a later one shows no recall. */
function firstAnswers(item: string, versions: number, askAgain: () => void): Quiz {
  const attempt = { item };
  return {
    attempt,
    answered(result) {
      const outcome = (note: string, ...actions: (HTMLElement | false)[]) =>
        el("div", "mark-outcome", el("span", "study-note", note), ...actions);
      if (ratedReviews(item).length >= versions) {
        drafts.take(draftName(attempt));
        return outcome(t("You have answered this before, so this try is not counted."));
      }
      mark(result, attempt);
      const marks = ratedReviews(item);
      return outcome(
        isWeak(result) ? t("Marked Missed, and added to your weak spots.") : t("Marked Good."),
        undoButton(() => marks, askAgain),
        marks.length < versions && button(t("Another slip"), askAgain),
      );
    },
  };
}

// Practice inside a chapter: whiteboard mode, quizzes, drills and exercises.

import { button, enableShortcuts } from "../buttons.ts";
import { el, fill, find } from "../elements.ts";
import { t } from "../i18n.ts";
import { mark } from "../store/attempts.ts";
import { allReviews, GOOD, isWeak, type Review, record } from "../store/reviews.ts";
import { ratingName } from "./ask/rating.ts";
import { undoButton } from "./ask/undo.ts";
import { onGraded } from "./ask/verdict.ts";
import { focusBoard, whiteboard } from "./ask/whiteboard.ts";
import { type Catalog, fetchData } from "./catalog.ts";
import { mountCheck, offerSlips } from "./chapter-quiz.ts";
import { focus } from "./dom.ts";
import { mountDrill } from "./drills/drill.ts";
import { keepPlace, placeOf } from "./place.ts";

export function init(): void {
  const all = (selector: string) => document.querySelectorAll<HTMLElement>(selector);
  all(".derivation").forEach(offerWhiteboard);
  all(".derivation[data-slips]").forEach(offerSlips);
  all(".check").forEach(mountCheck);
  all(".drill").forEach(mountDrill);
  all(".exercise").forEach(recordFirstPass);
}

function offerWhiteboard(derivation: HTMLElement): void {
  const item = `derivation:${derivation.dataset.derivation}`;
  const outcome = el("div", "mark-outcome");
  const toggle = button(t("Whiteboard"), () => (restore ? close() : begin(0)));
  let restore: (() => void) | undefined;

  function begin(shown: number): void {
    open(shown);
    focusBoard(derivation);
  }

  function open(shown: number): void {
    restore = whiteboard(derivation, {
      attempt: { item },
      shown,
      onStep: (count) => keepPlace(item, count),
      record: (result) => {
        keepPlace(`${item} marked`, mark(result, { item }));
        keepPlace(item, undefined);
      },
      next: () => {
        close();
        showOutcome();
        focus(outcome);
      },
    });
    keepPlace(item, shown);
    toggle.ariaPressed = "true";
    outcome.remove();
  }

  function showOutcome(): void {
    const at = placeOf<number>(`${item} marked`);
    const marks = () => allReviews().filter((review) => review.item === item && review.at === at);
    const [review] = marks();
    if (!review) return;
    const note = el("span", { className: "study-note", role: "status" });
    note.append(t("Last mark: {mark}.", { mark: ratingName(review.rating) }));
    const shown = review.graded ? 0 : derivation.querySelectorAll(".step").length;
    const undo = undoButton(marks, () => begin(shown));
    fill(outcome, note, undo);
    find(derivation, ".derivation-steps").after(outcome);
    if (isWeak(review)) sayWhenItReturns(review, note).catch(console.error);
  }

  function close(): void {
    restore?.();
    restore = undefined;
    keepPlace(item, undefined);
    toggle.ariaPressed = "false";
  }

  toggle.ariaPressed = "false";
  find(derivation, ".derivation-bar").append(toggle);
  enableShortcuts(derivation);
  const shown = placeOf<number>(item);
  if (shown !== undefined) open(shown);
  else if (placeOf(`${item} marked`)) showOutcome();
}

/** The planner is loaded only now, as most readers of a chapter never need it. */
async function sayWhenItReturns({ item }: Review, note: HTMLElement): Promise<void> {
  const [{ comebackNotes }, catalog] = await Promise.all([
    import("./comeback.ts"),
    fetchData<Catalog>("catalog"),
  ]);
  note.append(" ", comebackNotes(catalog).get(item) ?? "");
}

/** Only the first pass counts: running code that is already written shows no recall. */
function recordFirstPass(exercise: HTMLElement): void {
  const item = exercise.dataset.item ?? "";
  onGraded(exercise, ({ passed }) => {
    if (passed && !allReviews().some((review) => review.item === item && review.graded)) {
      record({ item, rating: GOOD, graded: true });
    }
  });
}

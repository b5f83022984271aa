// Practice inside a chapter: whiteboard mode, drills and exercises.

import { button, enableShortcuts } from "../buttons.ts";
import { el, find } from "../elements.ts";
import { t } from "../i18n.ts";
import { allReviews, GOOD, record } from "../store/reviews.ts";
import { onGraded } from "./ask/verdict.ts";
import { whiteboard } from "./ask/whiteboard.ts";
import { mountDrill } from "./drills/drill.ts";
import { keepPlace, placeOf } from "./place.ts";

export function init(): void {
  const all = (selector: string) => document.querySelectorAll<HTMLElement>(selector);
  all(".derivation").forEach(offerWhiteboard);
  all(".drill").forEach(mountDrill);
  all(".exercise").forEach(recordFirstPass);
}

function offerWhiteboard(derivation: HTMLElement): void {
  const item = `derivation:${derivation.dataset.derivation}`;
  const status = el("span", { className: "study-note", role: "status" });
  const toggle = button(t("Whiteboard"), () => (restore ? close() : open(0)));
  let restore: (() => void) | undefined;

  function open(shown: number): void {
    restore = whiteboard(derivation, {
      shown,
      onStep: (count) => keepPlace(item, count),
      onRate: (rating) => {
        record({ item, rating });
        close();
        status.textContent = t("Added to your reviews.");
        toggle.focus();
      },
    });
    keepPlace(item, shown);
    toggle.ariaPressed = "true";
    status.textContent = "";
  }

  function close(): void {
    restore?.();
    restore = undefined;
    keepPlace(item, undefined);
    toggle.ariaPressed = "false";
  }

  toggle.ariaPressed = "false";
  find(derivation, ".derivation-bar").append(toggle, status);
  enableShortcuts(derivation);
  const shown = placeOf<number>(item);
  if (shown !== undefined) open(shown);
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

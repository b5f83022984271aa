// Marks a chapter's exercise that the grader has passed, on this visit or an earlier one.

import { el } from "../elements.ts";
import { t } from "../i18n.ts";
import { allReviews, MISSED } from "../store/reviews.ts";

export function markIfSolved(cell: HTMLElement, passedNow = false): void {
  const exercise = cell.closest<HTMLElement>(".exercise");
  const title = exercise?.querySelector(".practice-head > :first-child");
  if (!exercise || !title || exercise.querySelector(".exercise-solved")) return;
  const passedBefore = allReviews().some(
    ({ item, graded, rating }) => item === exercise.dataset.item && graded && rating > MISSED,
  );
  if (passedNow || passedBefore) title.after(el("span", "exercise-solved", `✓ ${t("Solved")}`));
}

// Tells the reader when what they marked will be asked again.

import { t } from "../i18n.ts";
import { PLAN, plans } from "../store/records.ts";
import { allReviews } from "../store/reviews.ts";
import type { Catalog } from "./catalog.ts";
import { dayName, today } from "./schedule/days.ts";
import { historyOf } from "./schedule/memory.ts";
import { comebacks } from "./schedule/planner.ts";

/** For each weak item's id, a sentence that says when it comes back. */
export function comebackNotes({ items }: Catalog): Map<string, string> {
  const days = comebacks(plans.stored(PLAN)?.value, items, historyOf(allReviews()), today());
  return new Map([...days].map(([id, day]) => [id, noteFor(day)]));
}

function noteFor(day: number | undefined): string {
  if (day === undefined) return t("Your plan has no time left for it: see Review.");
  if (day === today()) return t("It comes back in Review today.");
  return t("It comes back in Review on {day}.", { day: dayName(day) });
}

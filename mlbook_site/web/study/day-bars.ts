import { el } from "../elements.ts";
import { dayName } from "./schedule/days.ts";

export const DAYS_DRAWN = 28;

/** A bar for each day from `first`, filled to its share. */
export function dayBars(
  first: number,
  days: { title: string; share: number }[],
  caption: string,
): HTMLElement {
  const bars = days.map(({ title, share }) => {
    const bar = el("li", { title }, el("span", "visually-hidden", title));
    bar.style.setProperty("--share", `${100 * share}%`);
    return bar;
  });
  const ends = [...new Set([first, first + days.length - 1])];
  return el(
    "figure",
    "day-bars",
    el("ol", "", ...bars),
    el("div", "day-bars-ends", ...ends.map((day) => el("span", "", dayName(day)))),
    el("figcaption", "study-note", caption),
  );
}

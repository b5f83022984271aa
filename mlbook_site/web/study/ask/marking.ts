// How answers to quick checks and cards become marks, apart from the page.

import { GOOD, MISSED, type Rating, SHAKY } from "../../store/reviews.ts";

export function shuffled<T>(items: T[], random = Math.random): T[] {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** Which of a check's numbers was typed, or -1. */
export function matching(typed: number, numbers: number[], tolerance: number): number {
  return numbers.findIndex((number) => Math.abs(typed - number) <= tolerance);
}

/** Never Easy: only the reader knows how quickly the answer came. */
export function proposedMark(ticked: number, count: number): Rating {
  return ticked === count ? GOOD : ticked > 0 ? SHAKY : MISSED;
}

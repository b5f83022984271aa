// Fits the work that a plan promises into its days.

import type { Item } from "../catalog.ts";

export interface Work {
  /** Items that went badly and are owed a second look. */
  again: Item[];
  /** Items that have not been seen, in the book's order. */
  first: Item[];
  /** The share of first looks that is expected to go badly. */
  weakShare: number;
}

export interface Day {
  again: Item[];
  first: Item[];
  /** Includes the time held for second looks that are not yet known. */
  minutes: number;
}

export function minutesOf(items: Item[]): number {
  return items.reduce((sum, item) => sum + item.minutes, 0);
}

/** The items, in order, passing over those that no longer fit; and the rest. */
export function take(items: Item[], minutes: number): [Item[], Item[]] {
  const taken: Item[] = [];
  const rest: Item[] = [];
  let left = minutes;
  for (const item of items) {
    const fits = item.minutes <= left;
    (fits ? taken : rest).push(item);
    if (fits) left -= item.minutes;
  }
  return [taken, rest];
}

/** One day for each budget of minutes, or undefined if the work does not fit. */
export function pack(work: Work, budgets: number[]): Day[] | undefined {
  let waiting = { again: work.again, first: work.first };
  let held = 0;
  const days = budgets.map((budget, index) => {
    const [again, againLater] = take(waiting.again, budget - held);
    const free = budget - held - minutesOf(again);
    // A second look comes a day after the first, except on the last day.
    const sameDayShare = index === budgets.length - 1 ? work.weakShare : 0;
    const [first, firstLater] = take(waiting.first, free / (1 + sameDayShare));
    const minutes = held + minutesOf(again) + minutesOf(first) * (1 + sameDayShare);
    waiting = { again: againLater, first: firstLater };
    held = minutesOf(first) * work.weakShare;
    return { again, first, minutes: Math.ceil(minutes - 1e-9) };
  });
  return waiting.again.length + waiting.first.length === 0 ? days : undefined;
}

/** How many items of its kind and difficulty come before each item in its chapter. */
function placesIn(items: Item[]): Map<Item, number> {
  const counts = new Map<string, number>();
  return new Map(
    items.map((item) => {
      const group = `${item.chapter} ${item.kind} ${item.difficulty}`;
      const place = counts.get(group) ?? 0;
      counts.set(group, place + 1);
      return [item, place];
    }),
  );
}

/**
 * The items to leave out so that the rest fits: the hardest and longest first, second looks last.
 * Ties are taken from the end of each chapter, so that the book's last chapters are not lost whole.
 * Places count in all that was `chosen`, or a chapter's leftovers would move up as it is studied.
 */
export function cutToFit(work: Work, budgets: number[], chosen: Item[]): Item[] {
  const places = placesIn(chosen);
  const place = (item: Item) => places.get(item) ?? 0;
  const leastNeeded = (items: Item[]) =>
    [...items]
      .reverse()
      .sort((a, b) => b.difficulty - a.difficulty || b.minutes - a.minutes || place(b) - place(a));
  const candidates = [...leastNeeded(work.first), ...leastNeeded(work.again)];
  const longest = Math.max(0, ...budgets);
  const tooLong = candidates.filter((item) => item.minutes > longest);
  const possible = candidates.filter((item) => item.minutes <= longest);
  const cut = (count: number) => [...tooLong, ...possible.slice(0, count)];
  return cut(smallest(possible.length, (count) => !!pack(without(work, cut(count)), budgets)));
}

export function without(work: Work, items: Item[]): Work {
  const gone = new Set(items);
  const keep = (list: Item[]) => list.filter((item) => !gone.has(item));
  return { ...work, again: keep(work.again), first: keep(work.first) };
}

/** The fewest minutes a day, in fives, that fit all the work. */
export function minutesNeeded(work: Work, days: number): number {
  const atOnce = Math.ceil((2 * minutesOf([...work.again, ...work.first])) / 5) + 1;
  return (
    5 *
    Math.max(
      1,
      smallest(atOnce, (fives) => !!pack(work, Array(days).fill(5 * fives))),
    )
  );
}

/** By bisection, the least whole number up to `enough` that suffices. */
function smallest(enough: number, suffices: (count: number) => boolean): number {
  if (suffices(0)) return 0;
  let [low, high] = [0, enough];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (suffices(middle)) high = middle;
    else low = middle;
  }
  return high;
}

// Fits the work that a plan promises into its days.

import { type Item, rarity } from "../catalog.ts";

export interface Work {
  /** Items that went badly and are owed another look. */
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

/**
 * How far each item is, from 0 to 1, through those of its chapter, kind and rarity, easiest first.
 * Cutting from the deepest takes a like share from each, so no chapter or kind is lost whole.
 */
function depthsIn(items: Item[]): Map<Item, number> {
  const groups = new Map<string, Item[]>();
  for (const item of items.toSorted((a, b) => a.difficulty - b.difficulty)) {
    const name = `${item.chapter} ${item.kind} ${item.asked}`;
    groups.set(name, [...(groups.get(name) ?? []), item]);
  }
  return new Map(
    [...groups.values()].flatMap((group) => group.map((item, n) => [item, n / group.length])),
  );
}

/**
 * The items to leave out so that the rest fits: the least asked first, and weak ones last.
 * Depths count in all that was `chosen`, or a chapter's leftovers would move up as it is studied.
 */
export function cutToFit(work: Work, budgets: number[], chosen: Item[]): Item[] {
  const depths = depthsIn(chosen);
  const depth = (item: Item) => depths.get(item) ?? 0;
  const leastNeeded = (items: Item[]) =>
    items
      .toReversed()
      .sort((a, b) => rarity(b) - rarity(a) || depth(b) - depth(a) || b.minutes - a.minutes);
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

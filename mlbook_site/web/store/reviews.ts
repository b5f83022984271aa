// The review log. Each page load appends to a key of its own, so tabs never overwrite each other,
// and the log is the union of those keys. Schedules and statistics are derived from it.

import { freshKey, onChangeElsewhere, readAll, write } from "./storage.ts";

export const SKIPPED = 0;
export const AGAIN = 1;
export const HARD = 2;
export const GOOD = 3;
export const EASY = 4;
export type Rating = 0 | 1 | 2 | 3 | 4;

export interface Review {
  /** A kind and an id, such as "card:roc-why-diagonal". */
  item: string;
  at: number;
  rating: Rating;
  /** Present when the book marked the answer, absent when the reader did. */
  graded?: true;
  /** When the mock interview that asked it began. */
  mock?: number;
  answer?: string;
}

/** Leaving out the field names fits twice as many reviews into the browser's quota. */
type Row = [string, number, Rating, Partial<Review>?];

const PREFIX = "reviews:";
const ownKey = PREFIX + freshKey();
const own: Review[] = [];
let log: Review[] | undefined;
onChangeElsewhere(forget);

export function isWeak(mark: { rating: Rating } | undefined): boolean {
  return mark?.rating === AGAIN || mark?.rating === HARD;
}

/** Every review, oldest first. */
export function allReviews(): readonly Review[] {
  if (!log) {
    const rows = [...readAll<Row[]>(PREFIX).values()].flat();
    log = distinct(rows.map(([item, at, rating, rest]) => ({ item, at, rating, ...rest })));
  }
  return log;
}

export function record(review: Omit<Review, "at">): void {
  const at = Math.max(Date.now(), (own.at(-1)?.at ?? 0) + 1);
  const entry = { ...review, at };
  own.push(entry);
  write(ownKey, own.map(toRow));
  log &&= [...log, entry].sort(byTime);
}

/** Takes back the last review that this page recorded. */
export function undo(): void {
  own.pop();
  write(ownKey, own.map(toRow));
  forget();
}

/** Adds the reviews that are not in the log yet, and counts them. */
export function mergeReviews(reviews: Review[]): number {
  const known = new Set(allReviews().map(identity));
  const fresh = distinct(reviews).filter((review) => !known.has(identity(review)));
  if (fresh.length > 0) write(PREFIX + freshKey(), fresh.map(toRow));
  forget();
  return fresh.length;
}

function forget(): void {
  log = undefined;
}

function toRow({ item, at, rating, ...rest }: Review): Row {
  return Object.keys(rest).length > 0 ? [item, at, rating, rest] : [item, at, rating];
}

function identity({ item, at, rating }: Review): string {
  return `${at} ${rating} ${item}`;
}

function byTime(a: Review, b: Review): number {
  return a.at - b.at || a.rating - b.rating || a.item.localeCompare(b.item, "en");
}

/** Two tabs may import the same file at the same moment. */
function distinct(reviews: Review[]): Review[] {
  return reviews.sort(byTime).filter((review, index) => {
    const previous = reviews[index - 1];
    return !previous || byTime(previous, review) !== 0;
  });
}

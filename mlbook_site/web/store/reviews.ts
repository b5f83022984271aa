// The review log. Each page load appends to a key of its own, so tabs never overwrite each other,
// and the log is the union of those keys, less the marks that were undone. Schedules and
// statistics are derived from it.

import { freshKey, onChangeElsewhere, read, readAll, write } from "./storage.ts";

export const SKIPPED = 0;
export const MISSED = 1;
export const SHAKY = 2;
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

/** What tells one review from another. */
export type ReviewId = Pick<Review, "item" | "at" | "rating">;

/** Leaving out the field names fits twice as many reviews into the browser's quota. */
type Row = [string, number, Rating, Partial<Review>?];

const PREFIX = "reviews:";
const UNDONE = "undone:";
const ownKey = PREFIX + freshKey();
const own: Review[] = [];
let log: Review[] | undefined;
onChangeElsewhere(forget);

export function isWeak(mark: { rating: Rating } | undefined): boolean {
  return mark?.rating === MISSED || mark?.rating === SHAKY;
}

/** Every review, oldest first. */
export function allReviews(): readonly Review[] {
  if (!log) {
    const rows = [...readAll<Row[]>(PREFIX).values()].flat();
    const undone = readAll(UNDONE);
    const reviews = distinct(
      rows.map(([item, at, rating, rest]) => ({ item, at, rating, ...rest })),
    );
    log = undone.size > 0 ? reviews.filter((review) => !undone.has(identity(review))) : reviews;
  }
  return log;
}

/** An item's marks, without the times that it was skipped. */
export function ratedReviews(item: string): Review[] {
  return allReviews().filter((review) => review.item === item && review.rating !== SKIPPED);
}

/** Records the marks of one press, and gives the time that they share. */
export function record(...reviews: Omit<Review, "at">[]): number {
  let at = Math.max(Date.now(), (own.at(-1)?.at ?? 0) + 1);
  while (reviews.some((review) => isUndone({ ...review, at }))) at++;
  const entries = reviews.map((review) => ({ ...review, at }));
  own.push(...entries);
  write(ownKey, own.map(toRow));
  log &&= [...log, ...entries].sort(byTime);
  return at;
}

/** Undoing is a record of its own, so neither another tab nor an older file brings the mark back. */
export function undo({ item, at, rating }: ReviewId): void {
  write(UNDONE + identity({ item, at, rating }), { item, at, rating });
  forget();
}

export function isUndone(review: ReviewId): boolean {
  return read(UNDONE + identity(review)) !== undefined;
}

export function allUndone(): ReviewId[] {
  return [...readAll<ReviewId>(UNDONE).values()].sort(byTime);
}

/** Adds the reviews that are not in the log yet, and counts them. */
export function mergeReviews(reviews: Review[]): number {
  const known = new Set([...allReviews(), ...allUndone()].map(identity));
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

function identity({ item, at, rating }: ReviewId): string {
  return `${at} ${rating} ${item}`;
}

function byTime(a: ReviewId, b: ReviewId): number {
  return a.at - b.at || a.rating - b.rating || a.item.localeCompare(b.item, "en");
}

/** Two tabs may import the same file at the same moment. */
function distinct(reviews: Review[]): Review[] {
  return reviews.sort(byTime).filter((review, index) => {
    const previous = reviews[index - 1];
    return !previous || byTime(previous, review) !== 0;
  });
}

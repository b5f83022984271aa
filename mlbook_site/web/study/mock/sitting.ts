// How a mock interview stands, from the log and from what was typed but never marked.

import { unmarked } from "../../store/attempts.ts";
import type { Mock } from "../../store/records.ts";
import { allReviews, type Review } from "../../store/reviews.ts";
import type { Catalog, Item } from "../catalog.ts";

/** Longer than any interview. After this long with no answer, the reader had left. */
const AWAY_MS = 60 * 60_000;

export interface Part {
  item: Item;
  review: Review | undefined;
  answer: string | undefined;
  /** When it was marked or, failing that, last worked on. */
  at: number | undefined;
  /** Milliseconds. Undefined if it was not reached, or the reader left while it was on show. */
  took: number | undefined;
}

export function marksIn(mock: Mock): Review[] {
  return allReviews().filter((review) => review.mock === mock.at);
}

/** The interview's items that are still in the book. */
export function partsOf(mock: Mock, { items }: Pick<Catalog, "items">): Part[] {
  const reviews = marksIn(mock);
  let began = mock.at;
  return mock.items.flatMap((id) => {
    const item = items.find((each) => each.id === id);
    if (!item) return [];
    const review = reviews.find((each) => each.item === id);
    const { at, answer } = review ?? unmarked({ item: id, mock: mock.at }) ?? {};
    const took = at === undefined || at - began > AWAY_MS ? undefined : Math.max(0, at - began);
    began = Math.max(began, at ?? 0);
    return { item, review, answer, at, took };
  });
}

export function timeUsed(parts: Part[]): number {
  return parts.reduce((sum, { took = 0 }) => sum + took, 0);
}

export function isFinished(parts: Part[]): boolean {
  return parts.every(({ review }) => review);
}

export function wasLeft(mock: Mock, parts: Part[]): boolean {
  return Date.now() - Math.max(mock.at, ...parts.map(({ at = 0 }) => at)) > AWAY_MS;
}

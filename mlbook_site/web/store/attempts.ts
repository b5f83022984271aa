// An answer on its way into the review log, and back out of it when its mark is undone.

import { edits } from "./edits.ts";
import { drafts } from "./records.ts";
import { allReviews, type Review, record, undo } from "./reviews.ts";
import { DEVICE, read, readAll, remove, write } from "./storage.ts";

/** An item as it is asked in a review, or in one mock interview. They share no answer. */
export type Attempt = Pick<Review, "item" | "mock">;
export type Mark = Pick<Review, "rating" | "graded">;

/** A year of typed recitations would fill the browser's storage, so only the latest are kept. */
const TYPED = `${DEVICE}typed:`;
const TYPED_KEPT = 100;

export function draftName({ item, mock }: Attempt): string {
  return mock ? `${item}-mock-${mock}` : item;
}

export function cellName({ item, mock }: Attempt): string {
  return `${item.replace("exercise:", "")}-${mock ? `mock-${mock}` : "review"}`;
}

/** What has been typed or coded so far, and when. */
export function unmarked(attempt: Attempt): { answer: string; at: number } | undefined {
  const edit = isCode(attempt) ? edits.stored(cellName(attempt)) : undefined;
  if (edit) return { answer: edit.value.code, at: edit.at };
  const draft = drafts.stored(draftName(attempt));
  return draft && { answer: draft.value, at: draft.at };
}

/** Records the mark with each attempt's answer, so that the next starts empty. Returns its time. */
export function mark(result: Mark, ...attempts: Attempt[]): number {
  const answers = attempts.map((attempt) => unmarked(attempt)?.answer);
  const at = record(
    ...attempts.map((attempt, n) => {
      const answer = (attempt.mock || isCode(attempt)) && answers[n];
      return { ...attempt, ...result, ...(answer && { answer }) };
    }),
  );
  attempts.forEach((attempt, n) => {
    if (answers[n] === undefined) return;
    if (!attempt.mock && !isCode(attempt)) keepTyped(`${at} ${attempt.item}`, answers[n]);
    if (isCode(attempt)) edits.take(cellName(attempt));
    drafts.take(draftName(attempt));
  });
  return at;
}

/** Undoes a mark, with any that were made by the same press. Their answers become drafts again. */
export function takeBack({ at, mock, item }: Review): void {
  const together = (other: Review) => (mock ? other.mock === mock : other.item === item);
  for (const review of allReviews().filter((other) => other.at === at && together(other))) {
    const value = review.answer ?? read<string>(`${TYPED}${at} ${review.item}`);
    if (value) drafts.merge({ name: draftName(review), at: Date.now(), value }, true);
    undo(review);
  }
}

function isCode({ item }: Attempt): boolean {
  return item.startsWith("exercise:");
}

function keepTyped(key: string, answer: string): void {
  write(TYPED + key, answer);
  for (const old of [...readAll(TYPED).keys()].sort().slice(0, -TYPED_KEPT)) remove(TYPED + old);
}

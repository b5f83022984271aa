// What the review log says about each item, by FSRS.

import { type FSRSState, fsrs } from "ts-fsrs";
import { isWeak, MISSED, type Rating, type Review, SKIPPED } from "../../store/reviews.ts";
import { dayOf } from "./days.ts";

const model = fsrs();

export interface Look {
  day: number;
  rating: Rating;
}

/** Each item's looks, oldest first. */
export type History = Map<string, Look[]>;

export interface Memory extends FSRSState {
  last: Look;
  /** The day on which the chance of recall falls to 90 %. */
  due: number;
}

export function historyOf(reviews: readonly Review[]): History {
  const history: History = new Map();
  for (const { item, at, rating } of reviews) {
    if (rating === SKIPPED) continue;
    const looks = history.get(item) ?? [];
    looks.push({ day: dayOf(at), rating });
    history.set(item, looks);
  }
  return history;
}

export function memoryOf(looks: readonly Look[] = []): Memory | undefined {
  let state: FSRSState | null = null;
  let last: Look | undefined;
  for (const look of looks) {
    // To FSRS, Hard is a pass that lengthens the interval. A shaky answer must shorten it.
    const rating = isWeak(look) ? MISSED : look.rating;
    // Flying west can put a later review on an earlier date.
    state = model.next_state(state, Math.max(0, look.day - (last ?? look).day), rating);
    last = look;
  }
  if (!state || !last) return undefined;
  const interval = isWeak(last) ? 1 : model.next_interval(state.stability, 0);
  return { ...state, last, due: last.day + interval };
}

function recallOn(day: number, memory: Memory): number {
  return model.forgetting_curve(Math.max(0, day - memory.last.day), memory.stability);
}

/** The items that are due on `day`: the weak ones first, then the likeliest to be forgotten. */
export function dueOn<T extends { id: string }>(day: number, items: T[], history: History): T[] {
  return items
    .flatMap((item) => {
      const memory = memoryOf(history.get(item.id));
      if (!memory || memory.due > day) return [];
      return { item, rank: recallOn(day, memory) - Number(isWeak(memory.last)) };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

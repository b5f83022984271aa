// What is stored besides reviews and cell edits.

import { Slots } from "./slots.ts";
import { readAll, write } from "./storage.ts";

export const KINDS = ["card", "check", "derivation", "exercise", "slip"] as const;
export type Kind = (typeof KINDS)[number];

/** How often interviews ask something, from most to least. */
export const ASKED = ["often", "sometimes", "rarely"] as const;
export type Asked = (typeof ASKED)[number];

export interface Plan {
  /** Local dates, as YYYY-MM-DD. Reviews count towards the plan from `start` on. */
  start: string;
  interview: string;
  minutes: number;
  chapters: string[];
  kinds: Kind[];
  /** The hardest difficulty chosen, from 1 to 3. */
  hardest: number;
  /** The least asked that is chosen. Without it, all are. */
  rarest?: Asked;
  /** Items that the reader cut to make the plan fit. */
  without: string[];
}

/** What a mock interview asks. Its answers are reviews, so it never changes once it has begun. */
export interface Mock {
  at: number;
  minutes: number;
  items: string[];
}

export const PLAN = "plan";
export const plans = new Slots<Plan>("plan", (plan) =>
  JSON.stringify(plan, Object.keys(plan).sort()),
);

/** Answers that are typed but not yet marked, by item. */
export const drafts = new Slots<string>("draft", (text) => text);

export function allMocks(): Mock[] {
  return [...readAll<Mock>("mock:").values()].sort((a, b) => a.at - b.at);
}

export function addMock(mock: Mock): void {
  write(`mock:${mock.at}`, mock);
}

// The plan's promise: every chosen item is seen before the interview, and one that went badly is
// seen again. Nothing about the schedule is stored. It is worked out from the log as it stood
// this morning, so it holds still during a day and absorbs days that were missed.

import type { Plan } from "../../store/records.ts";
import { isWeak } from "../../store/reviews.ts";
import type { Item } from "../catalog.ts";
import { fromDate } from "./days.ts";
import { dueOn, type History, type Look } from "./memory.ts";
import {
  cutToFit,
  type Day,
  minutesNeeded,
  minutesOf,
  pack,
  take,
  type Work,
  without,
} from "./packing.ts";

export const MAX_DAYS = 365;
export const MAX_MINUTES = 720;

/** Until the reader's own answers say it is more, a third of first looks are assumed to go badly. */
const WEAK_SHARE = 1 / 3;
const MINUTES_OF_PRIOR = 30;

export interface Schedule {
  plan: Plan;
  today: number;
  chosen: Item[];
  /** From today to the last day of study. Empty once the interview is past. */
  days: Day[];
  /** What FSRS would have reviewed today, as far as the promise leaves time. */
  due: Item[];
  wontFit: Item[];
  minutesNeeded: number;
}

export function scheduleOf(plan: Plan, items: Item[], history: History, today: number): Schedule {
  const interview = fromDate(plan.interview);
  // An interview today still leaves this morning.
  const dayCount = Math.min(MAX_DAYS, interview === today ? 1 : Math.max(0, interview - today));
  const left = new Set(plan.without);
  const chosen = items.filter(
    (item) =>
      plan.chapters.includes(item.chapter) &&
      plan.kinds.includes(item.kind) &&
      item.difficulty <= plan.hardest &&
      !left.has(item.id),
  );
  const morning: History = new Map(
    chosen.map(({ id }) => [id, history.get(id)?.filter((look) => look.day < today) ?? []]),
  );
  const owed = workOwed(plan, chosen, morning);
  const budgets: number[] = Array(dayCount).fill(plan.minutes);
  const cut = cutToFit(owed, budgets, chosen);
  const work = without(owed, cut);
  const packed = pack(work, budgets) ?? [];

  // FSRS gets half of an even share of the spare time; the rest is a margin for bad days.
  const spare = packed.reduce((sum, day) => sum + plan.minutes - day.minutes, 0);
  const share = cut.length > 0 ? 0 : Math.floor(spare / dayCount / 2);
  const promised = new Set([...owed.again, ...owed.first]);
  const settled = chosen.filter((item) => !promised.has(item));
  const allDue = dueOn(dayCount === 1 ? interview : today, settled, morning);
  const setAside = Math.min(share, minutesOf(allDue));
  const eased = budgets.map((minutes, index) => (index === 0 ? minutes - setAside : minutes));
  const days = pack(work, eased) ?? packed;
  const [due] = take(allDue, days[0] ? plan.minutes - days[0].minutes : 0);

  const wontFit = new Set(cut.filter((item) => !seenSince(item, history, today)));
  return {
    plan,
    today,
    chosen,
    days,
    due,
    wontFit: chosen.filter((item) => wontFit.has(item)),
    minutesNeeded: minutesNeeded(owed, Math.max(1, dayCount)),
  };
}

/** What is left of today, in the order to do it. */
export function queueOf({ plan, today, chosen, days, due }: Schedule, history: History): Item[] {
  if (!days[0]) return [];
  const listed = [...days[0].again, ...due, ...days[0].first];
  const waiting = listed.filter((item) => !seenSince(item, history, today));
  if (days.length > 1) return waiting;
  const lastChance = chosen.filter((item) => {
    const looks = looksDuring(plan, item, history);
    return looks.length === 1 && looks.every((look) => look.day >= today && isWeak(look));
  });
  return [...waiting, ...lastChance];
}

export function looksDuring(plan: Plan, item: Item, history: History): Look[] {
  const start = fromDate(plan.start);
  return history.get(item.id)?.filter((look) => look.day >= start) ?? [];
}

function seenSince(item: Item, history: History, day: number): boolean {
  return history.get(item.id)?.some((look) => look.day >= day) ?? false;
}

function workOwed(plan: Plan, chosen: Item[], history: History): Work {
  const [first, again]: [Item[], Item[]] = [[], []];
  let [seenMinutes, weakMinutes] = [MINUTES_OF_PRIOR, MINUTES_OF_PRIOR * WEAK_SHARE];
  for (const item of chosen) {
    const looks = looksDuring(plan, item, history);
    if (looks.length === 0) {
      first.push(item);
      continue;
    }
    seenMinutes += item.minutes;
    if (!isWeak(looks[0])) continue;
    weakMinutes += item.minutes;
    if (looks[0]?.day === looks.at(-1)?.day) again.push(item);
  }
  return { again, first, weakShare: Math.max(WEAK_SHARE, weakMinutes / seenMinutes) };
}

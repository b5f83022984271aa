// The plan's promise: every chosen item is seen before the interview, and whatever is weak, chosen
// or not, comes back. Nothing about the schedule is stored. It is worked out from the log as it
// stood this morning, so it holds still during a day and absorbs days that were missed.

import type { Plan } from "../../store/records.ts";
import { GOOD, isWeak } from "../../store/reviews.ts";
import { type Item, rarity } from "../catalog.ts";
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
const WARM_UP_MINUTES = 15;

/** Until the reader's own answers say it is more, a third of first looks are assumed to go badly. */
const WEAK_SHARE = 1 / 3;
const MINUTES_OF_PRIOR = 30;

export interface Schedule {
  plan: Plan;
  today: number;
  /** All that the book has, and those of them that the plan covers. */
  items: Item[];
  chosen: Item[];
  /** From today to the last day of study. Empty once the interview is past. */
  days: Day[];
  /** What FSRS would have reviewed today, as far as the promise leaves time. */
  due: Item[];
  wontFit: Item[];
  /** Those of `wontFit` that may be left out for good. What is weak stays owed. */
  dispensable: Item[];
  minutesNeeded: number;
}

/** The day of the interview has only a warm-up, unless the plan was made on that day. */
export function isWarmUp(plan: Plan, today: number): boolean {
  return fromDate(plan.interview) === today && fromDate(plan.start) < today;
}

export function chosenBy(plan: Plan, items: Item[]): Item[] {
  const left = new Set(plan.without);
  return items.filter(
    (item) =>
      plan.chapters.includes(item.chapter) &&
      plan.kinds.includes(item.kind) &&
      item.difficulty <= plan.hardest &&
      rarity(item) <= rarity({ asked: plan.rarest ?? "rarely" }) &&
      !left.has(item.id),
  );
}

export function scheduleOf(plan: Plan, items: Item[], history: History, today: number): Schedule {
  const interview = fromDate(plan.interview);
  const dayCount = Math.min(MAX_DAYS, interview === today ? 1 : Math.max(0, interview - today));
  const chosen = chosenBy(plan, items);
  const morning: History = new Map(
    items.map(({ id }) => [id, history.get(id)?.filter((look) => look.day < today) ?? []]),
  );
  const owed = workOwed(plan, items, chosen, morning);
  const basis = { plan, today, items, chosen };
  if (isWarmUp(plan, today)) {
    const [again] = take(owed.again, Math.min(WARM_UP_MINUTES, plan.minutes));
    const days = [{ again, first: [], minutes: minutesOf(again) }];
    return { ...basis, days, due: [], wontFit: [], dispensable: [], minutesNeeded: plan.minutes };
  }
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
    ...basis,
    days,
    due,
    wontFit: items.filter((item) => wontFit.has(item)),
    dispensable: owed.first.filter((item) => wontFit.has(item)),
    minutesNeeded: minutesNeeded(owed, Math.max(1, dayCount)),
  };
}

/** What is left of today, in the order to do it. */
export function queueOf({ plan, today, items, days, due }: Schedule, history: History): Item[] {
  if (!days[0]) return [];
  const listed = [...days[0].again, ...due, ...days[0].first];
  const waiting = listed.filter((item) => !seenSince(item, history, today));
  if (days.length > 1 || isWarmUp(plan, today)) return waiting;
  // On the last day of study, an item that turns weak gets one more look before the day ends.
  const lastChance = items.filter((item) => {
    const weak = history.get(item.id)?.filter((look) => look.day >= today && isWeak(look));
    return weak?.length === 1 && isWeak(history.get(item.id)?.at(-1));
  });
  return [...waiting, ...lastChance];
}

/** For each weak item's id, the day it is asked again: undefined if the plan has no time for it. */
export function comebacks(
  plan: Plan | undefined,
  items: Item[],
  history: History,
  today: number,
): Map<string, number | undefined> {
  const weak = items.flatMap(({ id }) => {
    const last = history.get(id)?.at(-1);
    return last && isWeak(last) ? { id, due: Math.max(today, last.day + 1) } : [];
  });
  if (!plan || fromDate(plan.interview) < today) {
    return new Map(weak.map(({ id, due }) => [id, due]));
  }
  const days = new Map<string, number>();
  const tonight = new Map(history);
  for (const { id } of queueOf(scheduleOf(plan, items, history, today), history)) {
    days.set(id, today);
    tonight.set(id, [...(history.get(id) ?? []), { day: today, rating: GOOD }]);
  }
  scheduleOf(plan, items, tonight, today + 1).days.forEach(({ again }, n) => {
    for (const { id } of again) days.set(id, days.get(id) ?? today + 1 + n);
  });
  return new Map(weak.map(({ id }) => [id, days.get(id)]));
}

export function looksDuring(plan: Plan, item: Item, history: History): Look[] {
  const start = fromDate(plan.start);
  return history.get(item.id)?.filter((look) => look.day >= start) ?? [];
}

function seenSince(item: Item, history: History, day: number): boolean {
  return history.get(item.id)?.some((look) => look.day >= day) ?? false;
}

function workOwed(plan: Plan, items: Item[], chosen: Item[], history: History): Work {
  const stillWeak = (item: Item) => isWeak(history.get(item.id)?.at(-1));
  // A good answer on the day of a weak one shows little, so that item is owed a later look too.
  const weakThatDay = (item: Item) =>
    looksDuring(plan, item, history).some(
      (look, _, all) => isWeak(look) && look.day === all.at(-1)?.day,
    );
  const byRarity = items.toSorted((a, b) => rarity(a) - rarity(b));
  const again = new Set([...byRarity.filter(stillWeak), ...byRarity.filter(weakThatDay)]);
  const first: Item[] = [];
  let [seenMinutes, weakMinutes] = [MINUTES_OF_PRIOR, MINUTES_OF_PRIOR * WEAK_SHARE];
  for (const item of chosen) {
    const [look] = looksDuring(plan, item, history);
    if (look) seenMinutes += item.minutes;
    else if (!again.has(item)) first.push(item);
    if (isWeak(look)) weakMinutes += item.minutes;
  }
  return { again: [...again], first, weakShare: Math.max(WEAK_SHARE, weakMinutes / seenMinutes) };
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { KINDS, type Plan } from "../../mlbook_site/web/store/records.ts";
import { AGAIN, GOOD } from "../../mlbook_site/web/store/reviews.ts";
import type { Item } from "../../mlbook_site/web/study/catalog.ts";
import { dayOf, fromDate, toDate } from "../../mlbook_site/web/study/schedule/days.ts";
import { type History, memoryOf } from "../../mlbook_site/web/study/schedule/memory.ts";
import { minutesOf } from "../../mlbook_site/web/study/schedule/packing.ts";
import { queueOf, scheduleOf } from "../../mlbook_site/web/study/schedule/planner.ts";
import { madeUpItems, seeded } from "./support.ts";

const START = fromDate("2027-03-08");
const SEEDS = Array.from({ length: 150 }, (_, seed) => seed);

function planFor(items: Item[], days: number, minutes?: number): Plan {
  const plan: Plan = {
    start: toDate(START),
    interview: toDate(START + days),
    minutes: 60,
    chapters: [...new Set(items.map((item) => item.chapter))],
    kinds: [...KINDS],
    hardest: 3,
    without: [],
  };
  return { ...plan, minutes: minutes ?? scheduleOf(plan, items, new Map(), START).minutesNeeded };
}

/** Follows a plan to its end. Gives the history, and each day's schedule and what was done. */
function play(plan: Plan, items: Item[], fails: () => boolean, missed = (_day: number) => false) {
  const history: History = new Map();
  const days = [];
  for (let day = START; day < fromDate(plan.interview); day++) {
    if (missed(day)) continue;
    const schedule = scheduleOf(plan, items, history, day);
    const done: Item[] = [];
    for (let [item] = queueOf(schedule, history); item; [item] = queueOf(schedule, history)) {
      const rating = fails() ? AGAIN : GOOD;
      history.set(item.id, [...(history.get(item.id) ?? []), { day, rating }]);
      done.push(item);
    }
    assert.deepEqual(
      scheduleOf(plan, items, history, day).days,
      schedule.days,
      "a day holds still",
    );
    days.push({ schedule, done });
  }
  return { history, days };
}

function neglected(items: Item[], history: History): Item[] {
  return items.filter(({ id }) => {
    const looks = history.get(id) ?? [];
    return looks.length < (looks[0]?.rating === GOOD ? 1 : 2);
  });
}

test("whatever the reader does, what is neglected is exactly what the last day named", () => {
  let shortfalls = 0;
  for (const seed of SEEDS) {
    const rng = seeded(seed);
    const items = madeUpItems(rng, rng.between(1, 5));
    const [length, failing] = [rng.between(1, 14), rng.random()];
    const plan = planFor(items, length, rng.between(5, 150));
    const missed = (day: number) => day < START + length - 1 && rng.random() < 0.25;
    const { history, days } = play(plan, items, () => rng.random() < failing, missed);
    const named = days.at(-1)?.schedule.wontFit;
    assert.deepEqual(neglected(items, history), named, `seed ${seed}`);
    shortfalls += Number(!!named?.length);
    for (const { done } of days.slice(0, -1)) assert.ok(minutesOf(done) <= plan.minutes);
  }
  assert.ok(20 < shortfalls && shortfalls < SEEDS.length - 20, "both outcomes were tried");
});

test("with the minutes it asks for, a reader who keeps up sees everything within them", () => {
  for (const seed of SEEDS) {
    const rng = seeded(seed);
    const items = madeUpItems(rng, rng.between(1, 6));
    const plan = planFor(items, rng.between(1, 14));
    const { history, days } = play(plan, items, () => false);
    assert.deepEqual(neglected(items, history), [], `seed ${seed}`);
    for (const { schedule, done } of days) {
      assert.deepEqual(schedule.wontFit, [], `seed ${seed}`);
      assert.ok(minutesOf(done) <= plan.minutes);
    }
  }
});

test("both offered remedies make a plan fit", () => {
  for (const seed of SEEDS) {
    const rng = seeded(seed);
    const items = madeUpItems(rng, 6);
    const plan = planFor(items, rng.between(1, 5), rng.between(5, 40));
    const schedule = (change: Partial<Plan>) =>
      scheduleOf({ ...plan, ...change }, items, new Map(), START);
    const { wontFit, minutesNeeded } = schedule({});
    assert.ok(wontFit.length > 0);
    assert.deepEqual(schedule({ minutes: minutesNeeded }).wontFit, []);
    assert.deepEqual(schedule({ without: wontFit.map((item) => item.id) }).wontFit, []);
  }
});

test("a plan that is too short still reaches every chapter", () => {
  const items = madeUpItems(seeded(1), 10)
    .filter((item) => item.kind === "card")
    .map((item) => ({ ...item, difficulty: 1 }));
  for (const length of [1, 3]) {
    const done = play(planFor(items, length, 20), items, () => false).days.flatMap((d) => d.done);
    assert.ok(done.length < items.length / 2);
    const counts = [...new Set(items.map((item) => item.chapter))].map(
      (chapter) => done.filter((item) => item.chapter === chapter).length,
    );
    assert.ok(Math.max(...counts) - Math.min(...counts) <= 2 && !counts.includes(0), `${counts}`);
  }
});

test("questions come in the book's order, and spare time goes to spaced review", () => {
  const items = madeUpItems(seeded(1), 5).filter((item) => item.kind === "card");
  const { days } = play(planFor(items, 14, 20), items, () => false);
  const done = days.flatMap((day) => day.done);
  assert.deepEqual([...new Set(done)], items);
  assert.ok(done.length >= 2 * items.length);
});

test("an interview today leaves today, and one that is past leaves nothing", () => {
  const items = madeUpItems(seeded(2), 1);
  const plan = planFor(items, 0);
  assert.deepEqual(queueOf(scheduleOf(plan, items, new Map(), START), new Map()), items);
  assert.deepEqual(queueOf(scheduleOf(plan, items, new Map(), START + 1), new Map()), []);
});

test("days are local dates, across clock changes", () => {
  for (const zone of [
    "America/New_York",
    "America/Santiago",
    "Australia/Lord_Howe",
    "Pacific/Kiritimati",
  ]) {
    process.env.TZ = zone;
    const format = new Intl.DateTimeFormat("sv", { timeZone: zone });
    for (let time = Date.UTC(2027, 0); time < Date.UTC(2028, 0); time += 55 * 60_000) {
      assert.equal(toDate(dayOf(time)), format.format(time));
    }
  }
});

test("success lengthens the interval and a miss brings the item back tomorrow", () => {
  const looks = [0, 2, 12].map((day) => ({ day, rating: GOOD }) as const);
  const gaps = looks.map(({ day }, n) => (memoryOf(looks.slice(0, n + 1))?.due ?? 0) - day);
  assert.ok(gaps[0] === 2 && gaps[1] > 5 && gaps[2] > 2 * gaps[1], `${gaps}`);
  assert.equal(memoryOf([...looks, { day: 40, rating: AGAIN }])?.due, 41);
  assert.ok(memoryOf([...looks, { day: 11, rating: GOOD }]), "a date may step back");
});

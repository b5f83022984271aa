import assert from "node:assert/strict";
import { test } from "node:test";
import { KINDS, type Plan } from "../../mlbook_site/web/store/records.ts";
import { GOOD, isWeak, MISSED, SHAKY } from "../../mlbook_site/web/store/reviews.ts";
import { type Item, rarity } from "../../mlbook_site/web/study/catalog.ts";
import { dayOf, fromDate, toDate } from "../../mlbook_site/web/study/schedule/days.ts";
import { type History, memoryOf } from "../../mlbook_site/web/study/schedule/memory.ts";
import { minutesOf } from "../../mlbook_site/web/study/schedule/packing.ts";
import { comebacks, queueOf, scheduleOf } from "../../mlbook_site/web/study/schedule/planner.ts";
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
      const rating = fails() ? MISSED : GOOD;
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

/** What was never seen, or stayed weak from before the last day, or had only one weak look. */
function neglected(items: Item[], history: History, lastDay: number): Item[] {
  return items.filter(({ id }) => {
    const looks = history.get(id) ?? [];
    const last = looks.at(-1);
    return !last || (isWeak(last) && (last.day < lastDay || looks.length === 1));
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
    assert.deepEqual(neglected(items, history, START + length - 1), named, `seed ${seed}`);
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
    assert.deepEqual(neglected(items, history, Infinity), [], `seed ${seed}`);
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
    const { wontFit, dispensable, minutesNeeded } = schedule({});
    assert.ok(wontFit.length > 0);
    assert.deepEqual(schedule({ minutes: minutesNeeded }).wontFit, []);
    assert.deepEqual(schedule({ without: dispensable.map((item) => item.id) }).wontFit, []);
  }
});

test("a plan that is too short still reaches every chapter", () => {
  const items = madeUpItems(seeded(1), 10)
    .filter((item) => item.kind === "card")
    .map((item) => ({ ...item, asked: "often" }) as const);
  for (const length of [1, 3]) {
    const done = play(planFor(items, length, 20), items, () => false).days.flatMap((d) => d.done);
    assert.ok(done.length < items.length / 2);
    const counts = [...new Set(items.map((item) => item.chapter))].map(
      (chapter) => done.filter((item) => item.chapter === chapter).length,
    );
    assert.ok(Math.max(...counts) <= 3 * Math.min(...counts), `${counts}`);
  }
});

test("nothing is cut while something less asked is kept", () => {
  for (const seed of SEEDS) {
    const rng = seeded(seed);
    const items = madeUpItems(rng, 8);
    const plan = planFor(items, rng.between(1, 7), rng.between(20, 50));
    const { wontFit } = scheduleOf(plan, items, new Map(), START);
    const kept = items.filter((item) => !wontFit.includes(item));
    assert.ok(Math.min(...wontFit.map(rarity)) >= Math.max(...kept.map(rarity)), `seed ${seed}`);
  }
});

test("what turns weak comes back on the day that was said, whatever the plan covers", () => {
  const items = madeUpItems(seeded(3), 3);
  const derivation = items.findLast(({ kind }) => kind === "derivation") as Item;
  const scopes = [{}, { chapters: ["c0"] }, { kinds: ["card"] }, { without: [derivation.id] }];
  for (const scope of scopes as Partial<Plan>[]) {
    for (const day of [START - 9, START + 1, START + 3, START + 4]) {
      const plan = { ...planFor(items, 5, 30), ...scope };
      const looks = [
        { day: day - 1, rating: GOOD },
        { day, rating: SHAKY },
      ] as const;
      const history: History = new Map([[derivation.id, [...looks]]]);
      const said = comebacks(plan, items, history, Math.max(START, day)).get(derivation.id);
      assert.equal(said, Math.max(START, Math.min(day + 1, START + 4)));
      assert.ok(queueOf(scheduleOf(plan, items, history, said), history).includes(derivation));
    }
  }
});

test("a weak item that no day can hold is said not to fit, and cannot be left out", () => {
  const items = madeUpItems(seeded(3), 1).map((item) => ({ ...item, minutes: 20 }));
  const history: History = new Map([[items[0].id, [{ day: START - 1, rating: MISSED }]]]);
  const plan = planFor(items, 5, 10);
  const { wontFit, dispensable } = scheduleOf(plan, items, history, START);
  assert.ok(wontFit.includes(items[0]) && !dispensable.includes(items[0]));
  assert.deepEqual([...comebacks(plan, items, history, START)], [[items[0].id, undefined]]);
});

test("the morning of the interview has a quarter of an hour of weak items", () => {
  const items = madeUpItems(seeded(4), 8);
  const weak = items.filter((_, n) => n % 2);
  const history: History = new Map(weak.map(({ id }) => [id, [{ day: START, rating: MISSED }]]));
  const schedule = scheduleOf(planFor(items, 1, 225), items, history, START + 1);
  const queue = queueOf(schedule, history);
  assert.equal(minutesOf(queue), 15);
  assert.ok(queue.every((item) => weak.includes(item)));
  assert.deepEqual(schedule.wontFit, []);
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

test("success lengthens the interval and a weak mark brings the item back tomorrow", () => {
  const looks = [0, 2, 12].map((day) => ({ day, rating: GOOD }) as const);
  const gaps = looks.map(({ day }, n) => (memoryOf(looks.slice(0, n + 1))?.due ?? 0) - day);
  assert.ok(gaps[0] === 2 && gaps[1] > 5 && gaps[2] > 2 * gaps[1], `${gaps}`);
  for (const rating of [MISSED, SHAKY] as const) {
    const memory = memoryOf([...looks, { day: 40, rating }]);
    assert.equal(memory?.due, 41);
    assert.ok(memory.stability < memoryOf(looks).stability);
  }
  assert.ok(memoryOf([...looks, { day: 11, rating: GOOD }]), "a date may step back");
});

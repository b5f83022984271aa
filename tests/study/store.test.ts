import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { type Progress, parse, Refusal, serialize } from "../../mlbook_site/web/store/format.ts";
import type { Rating } from "../../mlbook_site/web/store/reviews.ts";
import { Slots } from "../../mlbook_site/web/store/slots.ts";
import { hasUnsaved, onFailure, probe } from "../../mlbook_site/web/store/storage.ts";
import { collect, merge } from "../../mlbook_site/web/store/transfer.ts";
import { installStorage, seeded } from "./support.ts";

const fixture = (name: string) =>
  readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8");
const FIXTURE = fixture("progress-v1");

function madeUpFile(seed: number): Progress {
  const { between } = seeded(seed);
  const some = <T>(make: (n: number) => T) =>
    Array.from({ length: between(0, 6) }, (_, n) => make(n));
  const code = () => ({ code: `x = "${between(1, 3)} 方差 😀"\n`, original: "", page: "p" });
  return {
    reviews: some(() => ({
      item: `card:${between(1, 2)}`,
      at: between(1, 4),
      rating: between(0, 4) as Rating,
    })),
    mocks: some((at) => ({ at, minutes: 15, items: [`card:${at}`] })),
    plans: [],
    edits: some((n) => ({ name: `cell-${n}`, at: seed, value: code(), inUse: between(0, 3) > 0 })),
    drafts: some((n) => ({ name: `card:${n}`, at: seed, value: `${between(1, 2)}`, inUse: true })),
  };
}

/** What a file holds, regardless of order, repeats and which version is in use. */
function contents(...files: Progress[]): Set<string> {
  const facts = files.flatMap(({ reviews, mocks, plans, edits, drafts }) => [
    ...reviews,
    ...mocks,
    ...[...plans, ...edits, ...drafts].map(({ name, value }) => [name, value]),
  ]);
  return new Set(facts.map((fact) => JSON.stringify(fact)));
}

test("merging gives the union in either order, keeps what is in use, and is idempotent", () => {
  for (let seed = 0; seed < 200; seed++) {
    const files = [madeUpFile(2 * seed), madeUpFile(2 * seed + 1)];
    for (const [mine, theirs] of [files, files.toReversed()]) {
      const stored = installStorage();
      merge(mine);
      const inUse = collect().edits.filter((edit) => edit.inUse);
      merge(parse(serialize(theirs)));
      assert.deepEqual(contents(collect()), contents(mine, theirs));
      assert.deepEqual(collect().edits.slice(0, inUse.length), inUse);
      const before = { ...stored };
      for (const again of [mine, theirs, collect()]) {
        assert.deepEqual(merge(again), { reviews: 0, others: 0, conflicts: 0 });
      }
      assert.deepEqual({ ...stored }, before);
    }
  }
});

test("no tab can destroy a value that it has not seen", () => {
  for (let seed = 0; seed < 200; seed++) {
    installStorage();
    const { between } = seeded(seed);
    const tabs = [0, 1, 2].map(() => ({ slots: new Slots<string>("test", String), text: "" }));
    for (let turn = 0; turn < 12; turn++) {
      const tab = tabs[between(0, 2)];
      tab.text = between(0, 4) ? `written on turn ${turn}` : "";
      if (tab.text) tab.slots.save("cell", tab.text);
      else tab.slots.clear("cell");
      const kept = [...tab.slots.all(), ...tab.slots.alternatives().values()].map((v) => v.value);
      for (const { text } of tabs) assert.ok(!text || kept.includes(text), `seed ${seed}`);
    }
  }
});

test("one tab's own edits set nothing aside", () => {
  installStorage();
  const slots = new Slots<string>("test", String);
  for (const text of ["a", "ab", "abc"]) slots.save("cell", text);
  slots.clear("cell");
  assert.equal(slots.alternatives().size, 0);
});

test("when storage is full, the stored version survives and the new one is still readable", () => {
  const stored = installStorage(120);
  const failures: string[] = [];
  onFailure((failure) => failures.push(failure));
  const [first, second] = [0, 1].map(() => new Slots<string>("test", String));
  first.save("cell", "the first tab's rather long piece of work");
  second.save("cell", "short");
  assert.equal(failures[0], "full");
  assert.match(Object.values(stored).join(), /first tab's/);
  assert.equal(second.load("cell"), "short");
  const roomy = installStorage();
  probe();
  assert.ok(!hasUnsaved());
  assert.match(Object.values(roomy).join(), /first tab's.*short/);
});

test("a version 1 file still loads, and is written back with nothing lost", () => {
  installStorage();
  merge(parse(FIXTURE));
  assert.deepEqual(JSON.parse(serialize(collect())), JSON.parse(FIXTURE));
  assert.match(serialize(collect()), /^[\n -~]*$/);
});

test("what the first release stored, and what it exported, both open whole", () => {
  const exported = fixture("first-release-export");
  Object.assign(installStorage(), JSON.parse(fixture("first-release-storage")));
  assert.deepEqual(JSON.parse(serialize(collect())), JSON.parse(exported));
  installStorage();
  merge(parse(exported));
  assert.deepEqual(JSON.parse(serialize(collect())), JSON.parse(exported));
});

test("a file cut short anywhere is refused", () => {
  for (let length = 0; length < FIXTURE.trimEnd().length; length += 3) {
    assert.throws(() => parse(FIXTURE.slice(0, length)), Refusal);
  }
});

test("a damaged field is refused by name", () => {
  for (const [list, field, value] of [
    ["reviews", "rating", 5],
    ["reviews", "at", "yesterday"],
    ["reviews", "at", 1e300],
    ["mocks", "items", "card:a"],
    ["edits", "value", null],
    ["drafts", "inUse", undefined],
  ] as const) {
    const file = JSON.parse(FIXTURE);
    file[list][0][field] = value;
    assert.throws(() => parse(JSON.stringify(file)), new RegExp(`${list}\\[0\\].${field} is`));
  }
  for (const date of ["2027-02-30", "soon", "", undefined]) {
    const file = JSON.parse(FIXTURE);
    file.plans[0].value.interview = date;
    assert.throws(() => parse(JSON.stringify(file)), /plans\[0\].value.interview is/);
  }
});

import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import {
  cellName,
  draftName,
  mark,
  takeBack,
  unmarked,
} from "../../mlbook_site/web/store/attempts.ts";
import { edits } from "../../mlbook_site/web/store/edits.ts";
import { parse, serialize } from "../../mlbook_site/web/store/format.ts";
import { drafts } from "../../mlbook_site/web/store/records.ts";
import { allReviews, GOOD, MISSED, SKIPPED } from "../../mlbook_site/web/store/reviews.ts";
import { collect, merge } from "../../mlbook_site/web/store/transfer.ts";
import { marksIn, partsOf, timeUsed, wasLeft } from "../../mlbook_site/web/study/mock/sitting.ts";
import { installStorage, madeUpItems, seeded } from "./support.ts";

const MINUTE = 60_000;
const items = madeUpItems(seeded(0), 1);
const [CARD, OTHER, CODE] = ["card:0-0", "card:0-1", "exercise:0-0"];
let stored: Record<string, string>;

mock.timers.enable({ apis: ["Date"], now: Date.UTC(2027, 0) });
beforeEach(() => {
  mock.timers.tick(MINUTE);
  stored = installStorage();
});

/** The log is kept by a module that outlives each test's storage. */
function marksOf(item: string, since: number) {
  return allReviews().filter((review) => review.item === item && review.at >= since);
}

function writeCode(attempt: { item: string; mock?: number }, code: string): void {
  edits.save(cellName(attempt), { code, original: "", page: "" });
}

test("undoing gives back what was typed or coded, in a review and in a mock interview", () => {
  for (const item of [CARD, CODE]) {
    for (const attempt of [{ item }, { item, mock: 5 }]) {
      const since = Date.now();
      if (item === CODE) writeCode(attempt, "mine");
      else drafts.save(draftName(attempt), "mine");
      mark({ rating: MISSED }, attempt);
      assert.equal(unmarked(attempt), undefined);
      takeBack(marksOf(item, since)[0]);
      assert.deepEqual(marksOf(item, since), []);
      assert.equal(unmarked(attempt)?.answer, "mine");
    }
  }
});

test("an undone mark stays undone through an older file, and on a device that had it", () => {
  const since = Date.now();
  mark({ rating: MISSED }, { item: CARD });
  const before = serialize(collect());
  takeBack(marksOf(CARD, since)[0]);
  const after = serialize(collect());
  for (const files of [
    [before, after],
    [after, before],
  ]) {
    installStorage();
    for (const file of files) merge(parse(file));
    assert.deepEqual(marksOf(CARD, since), []);
    assert.deepEqual(merge(parse(after)), { reviews: 0, others: 0, conflicts: 0 });
  }
  mark({ rating: MISSED }, { item: CARD });
  assert.equal(marksOf(CARD, since).length, 1, "the same mark can be made again");
});

test("typed answers are kept for undoing, but do not pile up", () => {
  for (let n = 0; n < 150; n++) {
    drafts.save(CARD, `answer ${n}.`);
    mark({ rating: GOOD }, { item: CARD });
  }
  const kept = Object.values(stored).join();
  assert.ok(kept.includes("answer 149.") && !kept.includes("answer 0."));
});

function begin() {
  const interview = { at: Date.now(), minutes: 30, items: [CARD, CODE, OTHER] };
  const [card, code, other] = interview.items.map((item) => ({ item, mock: interview.at }));
  mock.timers.tick(12 * MINUTE);
  mark({ rating: GOOD }, card);
  mock.timers.tick(8 * MINUTE);
  writeCode(code, "half done");
  const end = () => mark({ rating: SKIPPED }, code, other);
  return { interview, end, parts: () => partsOf(interview, { items }) };
}

test("ending a mock interview keeps the code and the time spent on it, and can be undone", () => {
  const { interview, end, parts } = begin();
  assert.equal(unmarked({ item: CODE })?.answer, undefined, "a review starts from the stub");
  mock.timers.tick(10 * MINUTE);
  end();
  assert.equal(timeUsed(parts()), 30 * MINUTE);
  assert.equal(parts()[1].answer, "half done");
  takeBack(marksIn(interview).at(-1));
  assert.deepEqual(
    marksIn(interview).map(({ item }) => item),
    [CARD],
  );
  assert.equal(parts()[1].answer, "half done");
});

test("days away from a mock interview are not time used", () => {
  const { interview, end, parts } = begin();
  assert.ok(!wasLeft(interview, parts()));
  mock.timers.tick(3 * 24 * 60 * MINUTE);
  assert.ok(wasLeft(interview, parts()));
  assert.equal(timeUsed(parts()), 20 * MINUTE);
  end();
  assert.ok(timeUsed(parts()) <= 20 * MINUTE);
});

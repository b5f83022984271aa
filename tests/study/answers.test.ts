import assert from "node:assert/strict";
import { test } from "node:test";
import { matching, proposedMark, shuffled } from "../../mlbook_site/web/study/ask/marking.ts";
import { readNumber } from "../../mlbook_site/web/study/drills/number.ts";
import { chooseItems, FORMATS } from "../../mlbook_site/web/study/mock/questions.ts";
import { madeUpItems, seeded } from "./support.ts";

test("a number is read however it is typed", () => {
  const spellings: [number, string[]][] = [
    [0.8, ["0.8", ".8", "4/5", " 4 / 5 ", "80%", "80 %", "0,8", "0,800", "+0.8", "8e-1"]],
    [0.8, ["０．８", "０。８", "８０％", "４／５", "０，８", "1.6/2"]],
    [-1.5, ["-1.5", "−1.5", "－３/２", "3/-2", "− 1,5", "-150%"]],
    [Math.SQRT1_2, ["1/√2", "√2/2", "1/sqrt(2)", "0.5*sqrt(2)"]],
  ];
  for (const [value, texts] of spellings) {
    for (const text of texts) assert.ok(Math.abs(Number(readNumber(text)) - value) < 1e-12, text);
  }
});

test("what could be misread is not guessed", () => {
  for (const text of ["1,234", "-12,500", "1/1,000"]) assert.equal(readNumber(text), "ambiguous");
  for (const text of [
    "",
    "-",
    "%",
    "1/",
    "/2",
    "1/0",
    "1 1/2",
    "1½",
    "2²",
    "1.2.3",
    "0x10",
    "1 2",
  ]) {
    assert.equal(readNumber(text), "unreadable", text);
  }
});

test("a typed number finds the option that it rounds from, or none", () => {
  const found = [0.167, 0.1666, 0.5, 0.17, -0.167].map((n) => matching(n, [1 / 6, 0.5], 0.001));
  assert.deepEqual(found, [0, 0, 1, -1, -1]);
});

test("the right option is as likely in one place as in another", () => {
  const { random } = seeded(1);
  const places = Array.from({ length: 4000 }, () => shuffled([0, 1, 2, 3], random).indexOf(0));
  for (const place of [0, 1, 2, 3]) {
    assert.ok(Math.abs(places.filter((each) => each === place).length - 1000) < 100);
  }
});

test("only every key point proposes a pass", () => {
  assert.deepEqual(
    [0, 1, 2, 3].map((ticked) => proposedMark(ticked, 3)),
    [1, 2, 2, 3],
  );
});

test("a mock interview's false step is never in a derivation that it reveals", () => {
  for (let seed = 0; seed < 50; seed++) {
    const rng = seeded(seed);
    const items = madeUpItems(rng, 2).flatMap((item) => {
      const kind = { card: "check", derivation: "slip" }[item.kind];
      return kind ? [item, { ...item, kind, id: `${kind}:${item.id}` }] : [item];
    });
    const chosen = chooseItems(45, items, new Set(), rng.random).slice(-7);
    const kinds = chosen.map(({ kind }) => kind).join(" ");
    assert.equal(kinds, "check check check derivation derivation slip exercise");
    assert.equal(new Set(chosen.map(({ anchor }) => anchor)).size, 7);
  }
});

test("a mock interview is chains of follow-ups, derivations, then code, with nothing twice", () => {
  for (let seed = 0; seed < 50; seed++) {
    const rng = seeded(seed);
    const items = madeUpItems(rng, 4);
    for (const length of [15, 30, 45] as const) {
      const chosen = chooseItems(length, items, new Set(), rng.random);
      assert.equal(new Set(chosen).size, chosen.length);
      for (const size of FORMATS[length].chains) {
        const chain = chosen.splice(0, size);
        for (let n = 1; n < size; n++) assert.ok(chain[n - 1].followUps.includes(chain[n].id));
      }
      const derivations = Array(FORMATS[length].derivations).fill("derivation");
      assert.deepEqual(
        chosen.map((item) => item.kind),
        [...derivations, "exercise"],
      );
    }
  }
});

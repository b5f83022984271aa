import assert from "node:assert/strict";
import { test } from "node:test";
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

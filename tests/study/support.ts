// What the logic tests share: a seeded generator, made-up items and the browser's globals.

import { ASKED, type Kind } from "../../mlbook_site/web/store/records.ts";
import type { Item } from "../../mlbook_site/web/study/catalog.ts";

export function seeded(seed: number) {
  let state = seed * 7919 + 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  random();
  return {
    random,
    between: (low: number, high: number) => low + Math.floor(random() * (high - low + 1)),
  };
}

export function madeUpItems({ between }: ReturnType<typeof seeded>, chapters: number): Item[] {
  const items: Item[] = [];
  for (let n = 0; n < chapters; n++) {
    const add = (kind: Kind, count: number, minutes: () => number) => {
      for (let index = 0; index < count; index++) {
        const id = `${kind}:${n}-${index}`;
        const followUps = kind === "card" ? [`card:${n}-${(index + 1) % count}`] : [];
        const sizes = {
          difficulty: between(1, 3),
          minutes: minutes(),
          asked: ASKED[between(0, 2)],
        };
        items.push({ id, kind, chapter: `c${n}`, title: id, anchor: id, followUps, ...sizes });
      }
    };
    add("card", between(8, 18), () => 1);
    add("derivation", between(2, 4), () => between(3, 7));
    add("exercise", 2, () => between(5, 20));
  }
  return items;
}

/** An empty localStorage that holds `quota` characters. */
export function installStorage(quota = Infinity): Record<string, string> {
  const stored: Record<string, string> = {};
  const methods = {
    getItem: (key: string) => stored[key] ?? null,
    removeItem: (key: string) => delete stored[key],
    setItem: (key: string, value: string) => {
      if (Object.values({ ...stored, [key]: value }).join("").length > quota) {
        throw new DOMException("full", "QuotaExceededError");
      }
      stored[key] = value;
    },
  };
  Object.setPrototypeOf(stored, methods);
  Object.defineProperty(globalThis, "localStorage", { value: stored, configurable: true });
  dispatchEvent(new Event("storage"));
  return stored;
}

const window = new EventTarget();
Object.assign(globalThis, {
  addEventListener: window.addEventListener.bind(window),
  dispatchEvent: window.dispatchEvent.bind(window),
  document: { getElementById: () => null },
});

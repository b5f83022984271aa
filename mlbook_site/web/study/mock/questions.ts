// Chooses what a mock interview asks.

import { type Item, rarity } from "../catalog.ts";

/** For each length: how many questions each chain has, how many of each kind, and time for code. */
export const FORMATS = {
  15: { chains: [3], checks: 0, derivations: 1, slips: 0, coding: 8 },
  30: { chains: [4, 3], checks: 2, derivations: 1, slips: 1, coding: 15 },
  45: { chains: [5, 4], checks: 3, derivations: 2, slips: 1, coding: 20 },
};

export type Length = keyof typeof FORMATS;

/**
 * Chains of questions, quick checks, derivations, a false step, then code. The draw leans to what
 * is often asked, and items that the reader has `met` come last among equals.
 */
export function chooseItems(
  length: Length,
  items: Item[],
  met: Set<string>,
  random = Math.random,
): Item[] {
  const format = FORMATS[length];
  const shuffled = items
    .map((item) => ({
      item,
      order: (random() * (1 + rarity(item))) / 3 + Number(met.has(item.id)),
    }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
  const ofKind = (kind: string) => shuffled.filter((item) => item.kind === kind);

  const unused = new Map(ofKind("card").map((card) => [card.id, card]));
  const questions = format.chains.flatMap((size) => {
    const chain = longestChain([...unused.values()], unused, size, []);
    for (const card of chain) unused.delete(card.id);
    return chain;
  });

  const topics = new Set(questions.map((card) => card.chapter));
  const offTopic = (item: Item) => Number(!topics.has(item.chapter));
  const overrun = (item: Item) => Math.max(0, item.minutes - format.coding);
  const onTopic = (kind: string) => ofKind(kind).sort((a, b) => offTopic(a) - offTopic(b));
  const checks = ofKind("check").slice(0, format.checks);
  const derivations = onTopic("derivation").slice(0, format.derivations);
  // A derivation that was just revealed would give its false step away.
  const slips = onTopic("slip").filter((slip) =>
    derivations.every((d) => d.anchor !== slip.anchor),
  );
  const exercises = ofKind("exercise").sort(
    (a, b) => overrun(a) - overrun(b) || offTopic(a) - offTopic(b),
  );
  return [
    ...questions,
    ...checks,
    ...derivations,
    ...slips.slice(0, format.slips),
    ...exercises.slice(0, 1),
  ];
}

/** Extends `chain` by one of `next` and then its follow-ups, to `size` if the cards allow it. */
function longestChain(next: Item[], cards: Map<string, Item>, size: number, chain: Item[]): Item[] {
  let best = chain;
  for (const card of next) {
    if (best.length === size) break;
    if (chain.includes(card)) continue;
    const followUps = card.followUps.flatMap((id) => cards.get(id) ?? []);
    const longer = longestChain(followUps, cards, size, [...chain, card]);
    if (longer.length > best.length) best = longer;
  }
  return best;
}

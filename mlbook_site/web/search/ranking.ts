// Ranks the entries of `search.json` by BM25, over words and pairs of words.
import { type Word, wordsOf } from "./words.ts";

export interface Entry {
  kind: "section" | "question";
  anchor: string;
  title: string;
  text: string;
  alias: string;
  defined: string;
  asked: string;
}

export interface Page {
  path: string;
  title: string;
  isChapter: boolean;
  glossary: [anchor: string, term: string][];
  entries: Entry[];
}

export interface Hit {
  page: Page;
  entry: Entry;
}

/** The stems and pairs that would satisfy one word of a query, each with its worth. */
type Wish = Map<string, number>;

// How much one occurrence counts in each field, and the field's usual length in words.
const FIELDS = {
  title: [5, 5],
  alias: [3, 4],
  defined: [4, 20],
  asked: [2, 30],
  chapter: [0.6, 4],
  text: [1, 200],
} as const;
const SATURATION = 2;
const LENGTH_EFFECT = 0.5;
const WORTH = { pair: 0.6, completion: 0.6, fragment: 0.25, opening: 1.15, outsideChapters: 0.6 };
const LEAST_COVERAGE = 0.45;
const FILLER =
  /\b(?:an?|the|is|are|do|does|to|of|in|for|and|what|why|how|i|you|vs|difference between)\b|区别|是?为?什么[是要]?|怎么|如何|[的和与吗呢]/gi;

export class Index {
  private readonly hits: Hit[];
  private readonly counts = new Map<string, Map<Hit, number>>();
  private readonly vocabulary = new Map<string, string>();

  constructor(pages: Page[]) {
    this.hits = pages.flatMap((page) => page.entries.map((entry) => ({ page, entry })));
    const glossary = pages.flatMap((page) => page.glossary);
    for (const hit of this.hits) {
      const terms = glossary.flatMap(([anchor, term]) => (anchor === hit.entry.anchor ? term : []));
      const texts = {
        ...hit.entry,
        defined: hit.entry.defined + terms.join(),
        chapter: hit.page.title,
      };
      for (const [field, [weight, usual]] of Object.entries(FIELDS)) {
        const words = wordsOf(texts[field as keyof typeof FIELDS]);
        const count = weight / (1 - LENGTH_EFFECT + (LENGTH_EFFECT * words.length) / usual);
        for (const { written, stem, pair } of words) {
          this.vocabulary.set(written, stem);
          this.add(stem, hit, count);
          if (pair) this.add(pair, hit, count);
        }
      }
    }
  }

  /** The hits, best first, and the stems and pairs to mark in them. */
  search(query: string): { hits: Hit[]; terms: Set<string> } {
    const wishes = this.wishesOf(query.normalize("NFKC"));
    const scored = this.hits.flatMap((hit) => {
      const score = this.score(hit, wishes);
      return score ? [{ hit, score }] : [];
    });
    return {
      hits: scored.sort((a, b) => b.score - a.score).map(({ hit }) => hit),
      terms: new Set(wishes.flatMap((wish) => [...wish.keys()].filter((t) => isTelling(wish, t)))),
    };
  }

  private add(term: string, hit: Hit, count: number): void {
    const counts = this.counts.get(term) ?? new Map<Hit, number>();
    this.counts.set(term, counts.set(hit, (counts.get(hit) ?? 0) + count));
  }

  private wishesOf(query: string): Wish[] {
    const meant = wordsOf(query.replace(FILLER, ","));
    const words = meant.length ? meant : wordsOf(query);
    return words.map((word, place) => {
      const pairs = [word.pair, words[place + 1]?.pair].filter((pair) => pair !== undefined);
      // A Chinese character, or the n of n − 1, means little away from its neighbour.
      const isFragment = word.stem.length === 1 && pairs.some((pair) => this.counts.has(pair));
      const unfinished = !isFragment && place === words.length - 1 && !query.endsWith(" ");
      return new Map([
        ...(unfinished ? this.completions(word) : []),
        ...pairs.map((pair) => [pair, isFragment ? 1 : WORTH.pair] as const),
        [word.written, 1], // "tsne" is one word here and a pair in the book
        [word.stem, isFragment ? WORTH.fragment : 1],
      ]);
    });
  }

  /** The longer words that the reader may be typing. They count less if this one is whole. */
  private completions({ written, stem }: Word): [string, number][] {
    const isWhole = this.counts.has(stem);
    if (isWhole && written.length < 3) return [];
    return [...this.vocabulary]
      .filter(([other]) => other.startsWith(written) || (!isWhole && other.startsWith(stem)))
      .map(([, other]) => [other, WORTH.completion * (isWhole ? 0.5 : 1)]);
  }

  /** A hit that lacks part of the query falls behind, and one that lacks most of it is no hit. */
  private score(hit: Hit, wishes: Wish[]): number {
    let total = 0;
    let covered = 0;
    for (const wish of wishes) {
      let best = 0;
      let coverage = 0;
      for (const [term, worth] of wish) {
        const counts = this.counts.get(term);
        const count = counts?.get(hit);
        if (!counts || !count) continue;
        const rarity = Math.log(1 + this.hits.length / counts.size);
        best = Math.max(best, (worth * rarity * count) / (count + SATURATION));
        coverage = Math.max(coverage, isTelling(wish, term) ? 1 : worth);
      }
      total += best;
      covered += coverage / wishes.length;
    }
    if (covered < LEAST_COVERAGE) return 0;
    const place = hit.entry.anchor ? 1 : WORTH.opening;
    return total * covered ** 2 * (hit.page.isChapter ? place : WORTH.outsideChapters);
  }
}

function isTelling(wish: Wish, term: string): boolean {
  return wish.get(term) !== WORTH.fragment;
}

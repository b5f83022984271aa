// Cuts the book and a query into words in the same way. Each Chinese character is a word, and
// neighbours are also matched in pairs, so there is no segmentation to get wrong.

export interface Word {
  written: string;
  stem: string;
  start: number;
  end: number;
  /** With the word before it, across a space or a dash: t-SNE gives "tsne", n − 1 gives "n1". */
  pair?: string;
}

const WORD = /\p{sc=Han}|[\p{sc=Latin}\p{sc=Greek}]+|\p{Nd}+(?:\.\d+)?|\p{No}+/gu;
const JOINER = /^[\s\p{Pd}−_·]*$/u;
export const HAN = /\p{sc=Han}/u;

// In order: plurals, other endings, then one spelling for British and American.
const RULES: [RegExp, string][] = [
  [/(?<=matr)ices$/, "ix"],
  [/^axes$/, "axis"],
  [/(?<=..)ie[sd]$/, "y"],
  [/(?<=..[^sui])s$/, ""],
  [/(?<=...)(?:ing|ed|ly|ation|ate|ion)$/, ""],
  [/(?<=...)(?:e|at)$/, ""],
  [/(?<=..[iy])z/, "s"],
  [/(?<=...)our$/, "or"],
  [/(?<=..t)er$/, "r"],
  [/(?<=..)(\D)\1$/, "$1"],
];

const stems = new Map<string, string>();

function stemOf(written: string): string {
  let stem = stems.get(written);
  if (stem === undefined) {
    const bare = written.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
    stem = RULES.reduce((word, [ending, change]) => word.replace(ending, change), bare);
    stems.set(written, stem);
  }
  return stem;
}

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (const { 0: found, index: start } of text.matchAll(WORD)) {
    const written = found.toLowerCase();
    const before = words.at(-1);
    const joined = before && JOINER.test(text.slice(before.end, start));
    const stem = stemOf(written);
    const pair = joined ? before.written + stem : undefined;
    words.push({ written, stem, start, end: start + found.length, pair });
  }
  return words;
}

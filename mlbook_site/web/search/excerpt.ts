// A result's text with the query's words marked. It is built from text nodes, never from markup.
import { el } from "../elements.ts";
import { HAN, wordsOf } from "./words.ts";

type Span = [start: number, end: number];

function matches(text: string, terms: Set<string>): Span[] {
  const spans: Span[] = [];
  const words = wordsOf(text);
  words.forEach(({ stem, pair, start, end }, place) => {
    const inPair = terms.has(pair ?? "");
    if (!inPair && !terms.has(stem)) return;
    const from = inPair ? (words[place - 1]?.start ?? start) : start;
    const last = spans.at(-1);
    if (last && from <= last[1]) last[1] = end;
    else spans.push([from, end]);
  });
  return spans;
}

export function marked(text: string, terms: Set<string>): (Node | string)[] {
  let done = 0;
  const pieces = matches(text, terms).flatMap(([start, end]) => {
    const before = text.slice(done, start);
    done = end;
    return [before, el("mark", {}, text.slice(start, end))];
  });
  return [...pieces, text.slice(done)];
}

/** The text from shortly before its longest match. The style sheet cuts it to two lines. */
export function excerpt(text: string, terms: Set<string>): string {
  const length = ([start, end]: Span) => end - start;
  const [[first] = [0]] = matches(text, terms).sort((a, b) => length(b) - length(a));
  const lead = HAN.test(text) ? 14 : 36;
  const start = first > lead ? wordsOf(text).find((word) => word.start >= first - lead)?.start : 0;
  return (start ? "…" : "") + text.slice(start, first + 220);
}

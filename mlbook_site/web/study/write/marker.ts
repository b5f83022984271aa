// The library's marker, which runs in Python: see docs/derivations.md.

import { callPython } from "../../cells/index.ts";
import type { Report } from "../../cells/python.ts";
import { fetchData } from "../catalog.ts";

export interface Reply {
  verdict: "holds" | "defines" | "opens" | "repeats" | "fails" | "shapes" | "unreadable";
  accepted: boolean;
  finished: boolean;
  message: string;
  span: [start: number, end: number] | null;
  example: string[];
  symbols: string[];
}

export interface Question {
  /** The derivation's name. */
  name: string;
  /** How many of the book's steps stand above the reader's lines. */
  revealed: number;
  lines: string[];
  line: string;
}

export async function askMarker(question: Question, report: Report): Promise<Reply> {
  const { name, revealed, lines, line } = question;
  const [{ derivation, steps }, words] = await Promise.all([
    fetchData<{ derivation: unknown; steps: string[] }>(`markers/${name}`),
    fetchData("marker-words"),
  ]);
  const request = { derivation, words, lines: [...steps.slice(0, revealed), ...lines], line };
  return callPython<Reply>("mlbook.formulas.marker.mark", [request], report);
}

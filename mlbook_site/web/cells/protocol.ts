// The messages between the page and Python. `kernel/session.py` is the other end.

export interface Source {
  name: string;
  code: string;
  original: string;
  alt: string;
  standalone: boolean;
  /** How often the reader has run an edit, which may give other values each time. */
  runs: number;
}

/** A new value for a widget's trait. With no trait, a press of a button. */
export interface Change {
  model: string;
  trait: string;
  value: unknown;
}

export type Request =
  /** Run the last of `cells`, after those of the others that it needs. */
  | { kind: "run"; cells: Source[] }
  | { kind: "touch"; cell: string; changes: Change[] }
  | { kind: "call"; name: string; arguments: unknown[] };

export interface Start {
  kind: "start";
  manifest: string;
  language: string;
  /** The docname, which picks the translations of figures' labels. */
  page: string;
  /** A download has failed, so cached files are checked with the host before use. */
  recheck: boolean;
  /** The packs that this page is likely to need, in the order to fetch them. */
  packs: string[];
}

/** A request, and the packs to wait for first. Any other is fetched when Python opens it. */
export type Job = Request & { packs: string[] };

export interface Output {
  kind: "output";
  cell: string;
  html: string | null;
  widgets: Record<string, string>;
  partial: boolean;
}

export interface Ended {
  kind: "ended";
  cell: string;
  ok: boolean;
  line: number | null;
  outOfMemory: boolean;
  grade: { name: string; passed: boolean } | null;
}

export type Progress = { kind: "progress"; loaded: number; total: number };
export type Fault = "download" | "crash" | "refused";
export type Result = { kind: "returned"; value: unknown } | { kind: "raised"; message: string };
export type News = Progress | { kind: "began"; cell: string } | Output | Ended | Result;
export type Reply = News | { kind: "finished" } | { kind: "fault"; fault: Fault; detail: string };

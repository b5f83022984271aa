// The progress file, as docs/progress-format.md describes it.

import { t } from "../i18n.ts";
import type { Edit } from "./edits.ts";
import { ASKED, KINDS, type Mock, type Plan } from "./records.ts";
import type { Review, ReviewId } from "./reviews.ts";
import type { Version } from "./slots.ts";

const FORMAT = "mlbook-progress";
const VERSION = 1;
const MAX_MEGABYTES = 20;
const YEAR_3000 = 32_503_680_000_000;

export type Saved<T> = Version<T> & { inUse: boolean };

export interface Progress {
  reviews: Review[];
  mocks: Mock[];
  plans: Saved<Plan>[];
  edits: Saved<Edit>[];
  drafts: Saved<string>[];
  undone?: ReviewId[];
}

/** A file that cannot be imported. The message gives the cause. */
export class Refusal extends Error {}

/** ASCII, one record a line: whatever encoding an editor saves it in, the text is the same. */
export function serialize(progress: Progress): string {
  const lists = Object.entries(progress).map(([name, records]: [string, unknown[]]) => {
    const lines = records.map((record) => `\n${JSON.stringify(record)}`);
    return `"${name}": [${lines.join(",")}\n]`;
  });
  const text = `{\n"format": "${FORMAT}",\n"version": ${VERSION},\n${lists.join(",\n")}\n}\n`;
  return text.replace(
    /[^\n -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function checkSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 2 ** 20) {
    throw new Refusal(
      t("The file is larger than the limit of {size} MB.", { size: MAX_MEGABYTES }),
    );
  }
}

/** The whole file, checked, or a `Refusal`. */
export function parse(text: string): Progress {
  const foreign = new Refusal(t("This is not a progress file from this book."));
  let file: { format?: unknown; version?: unknown } | null;
  try {
    file = JSON.parse(text);
  } catch {
    if (text.trim() === "") throw new Refusal(t("The file is empty."));
    if (!text.includes(FORMAT)) throw foreign;
    throw new Refusal(t("The file is cut short or damaged: it is not complete JSON."));
  }
  if (file?.format !== FORMAT) throw foreign;
  const version = whole(1, Infinity)(file.version, "version");
  if (version > VERSION) {
    const message = t("The file has format {version}, from a newer release of the book.", {
      version,
    });
    throw new Refusal(message);
  }
  return progress(file, "") as Progress;
}

type Check<T = unknown> = (value: unknown, path: string) => T;

function where<T>(valid: (value: unknown) => boolean): Check<T> {
  return (value, path) => {
    if (valid(value)) return value as T;
    throw new Refusal(t("The file is damaged: {field} is missing or not valid.", { field: path }));
  };
}

function whole(low: number, high: number): Check<number> {
  return where((n) => typeof n === "number" && Number.isInteger(n) && low <= n && n <= high);
}

function oneOf(...allowed: unknown[]): Check {
  return where((value) => allowed.includes(value));
}

function optional(check: Check): Check {
  return (value, path) => (value === undefined ? undefined : check(value, path));
}

function list(check: Check): Check {
  return (value, path) =>
    where<unknown[]>(Array.isArray)(value, path).map((entry, n) => check(entry, `${path}[${n}]`));
}

function fields(checks: Record<string, Check>): Check {
  const isObject = where<Record<string, unknown>>((value) => value instanceof Object);
  return (value, path) => {
    const given = isObject(value, path);
    const checked: Record<string, unknown> = {};
    for (const [name, check] of Object.entries(checks)) {
      const field = check(given[name], path ? `${path}.${name}` : name);
      if (field !== undefined) checked[name] = field;
    }
    return checked;
  };
}

const text = where((value) => typeof value === "string");
const time = whole(0, YEAR_3000);
const minutes = whole(1, 24 * 60);
const date = where(
  (value) => new Date(`${value}T00:00Z`).toJSON()?.slice(0, 10) === value && !!value,
);

function saved(value: Check): Check {
  return list(fields({ name: text, at: time, value, inUse: oneOf(true, false) }));
}

const reviewId = { item: text, at: time, rating: whole(0, 4) };

const progress = fields({
  reviews: list(
    fields({
      ...reviewId,
      graded: optional(oneOf(true)),
      mock: optional(time),
      answer: optional(text),
    }),
  ),
  mocks: list(fields({ at: time, minutes, items: list(text) })),
  plans: saved(
    fields({
      start: date,
      interview: date,
      minutes,
      chapters: list(text),
      kinds: list(oneOf(...KINDS)),
      hardest: whole(1, 3),
      rarest: optional(oneOf(...ASKED)),
      without: list(text),
    }),
  ),
  edits: saved(fields({ code: text, original: text, page: text })),
  drafts: saved(text),
  undone: optional(list(fields(reviewId))),
});

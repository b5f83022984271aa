// The page's handle on Python: one worker, started on demand and ended by Stop.

import { t } from "../i18n.ts";
import type { Fault, Job, News, Progress, Reply, Start } from "./protocol.ts";

export type Outcome = "finished" | "stopped" | Fault;

export function explain(outcome: Exclude<Outcome, "finished">): string {
  if (outcome === "stopped") return t("Stopped. Your code is kept; Python starts afresh on Run.");
  if (outcome === "crash") return t("Python crashed. Your code is kept: press Run to try again.");
  if (outcome === "refused") {
    return t(
      "Python cannot start, because WebAssembly is blocked or too old here. Try another browser, or ask the site's owner to allow 'wasm-unsafe-eval' in its content security policy. Your code is kept.",
    );
  }
  return t(
    "Part of Python could not be downloaded. Check your connection and press Run, or reload the page. Your code is kept.",
  );
}

/** Says what is going on, with the share of it that is done if that is known. */
export type Report = (text: string, share?: number) => void;

export function reportProgress({ loaded, total }: Progress, report: Report): void {
  const share = loaded / total;
  if (share >= 1) report(t("Starting Python…"));
  else report(t("Loading Python… {percent}%", { percent: Math.floor(100 * share) }), share);
}

// A guess from a cell's text. A wrong one costs time only: Python fetches whatever it opens.
const PACK_SIGNS: [string, RegExp][] = [
  ["numpy", /\bimport\b.*\b(numpy|mlbook|matplotlib)\b|\bfrom (numpy|mlbook|matplotlib)/],
  ["formulas", /mlbook\.formulas/],
  ["matplotlib", /matplotlib|mlbook.*\b(figures|widgets)\b/],
  ["widgets", /ipywidgets|mlbook.*\bwidgets\b/],
];

export function packsFor(codes: string[]): string[] {
  const code = codes.join("\n");
  return PACK_SIGNS.filter(([, sign]) => sign.test(code)).map(([pack]) => pack);
}

export class Python {
  private worker?: Worker;
  private recheck = false;
  private failedToStart = false;
  private job?: { hear: (news: News) => void; end: (outcome: Outcome) => void };

  constructor(private readonly onLost: () => void) {}

  /** Start ahead of need. After a failure, only a job tries again. */
  prepare(packs: string[]): void {
    if (!this.failedToStart) this.start(packs);
  }

  start(packs: string[]): Worker {
    if (this.worker) return this.worker;
    const worker = new Worker(new URL("python.worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => worker === this.worker && this.receive(JSON.parse(data));
    worker.onerror = (event) => this.end(event instanceof ErrorEvent ? "crash" : "download");
    const { dataset, lang } = document.documentElement;
    const name = document.querySelector<HTMLMetaElement>("meta[name=mlbook-runtime]")?.content;
    const manifest = new URL(`${dataset.root}${name}`, location.href).href;
    const language = lang.split("-")[0] ?? lang;
    const { recheck } = this;
    const page = dataset.page ?? "";
    worker.postMessage({ kind: "start", manifest, language, page, recheck, packs } satisfies Start);
    this.worker = worker;
    return worker;
  }

  /** One job at a time. */
  send(job: Job, hear: (news: News) => void): Promise<Outcome> {
    return new Promise((end) => {
      this.job = { hear, end };
      this.start(job.packs).postMessage(job);
    });
  }

  /** Ending the worker needs no special headers, and stops even a loop inside NumPy. */
  end(outcome: Outcome): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.recheck ||= outcome === "download";
    this.failedToStart = outcome === "download" || outcome === "refused";
    this.onLost();
    this.settle(outcome);
  }

  private settle(outcome: Outcome): void {
    this.job?.end(outcome);
    this.job = undefined;
  }

  private receive(reply: Reply): void {
    if (reply.kind === "finished") this.settle("finished");
    else if (reply.kind === "fault") {
      console.warn(reply.detail);
      this.end(reply.fault);
    } else this.job?.hear(reply);
  }
}

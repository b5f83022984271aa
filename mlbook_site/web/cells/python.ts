// The page's handle on Python: one worker, started on demand and ended by Stop.

import type { Fault, Job, News, Reply, Start } from "./protocol.ts";

export type Outcome = "finished" | "stopped" | Fault;

// A guess from a cell's text. A wrong one costs time only: Python fetches whatever it opens.
const PACK_SIGNS: [string, RegExp][] = [
  ["numpy", /\bimport\b.*\b(numpy|mlbook|matplotlib)\b|\bfrom (numpy|mlbook|matplotlib)/],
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
  private job?: { hear: (news: News) => void; end: (outcome: Outcome) => void };

  constructor(private readonly onLost: () => void) {}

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

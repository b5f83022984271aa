// The page's cells as one notebook: what the reader asks for is done in turn, by one Python.

import { built, el } from "../elements.ts";
import { t } from "../i18n.ts";
import { type Actions, Cell } from "./cell.ts";
import { morph } from "./morph.ts";
import type { Ended, News, Output, Request } from "./protocol.ts";
import { type Outcome, Python, packsFor } from "./python.ts";

interface Task {
  cell: Cell;
  kind: "run" | "touch";
  /** Part of Run all, which ends at the first error. */
  batch?: boolean;
}

// A frame that takes longer than this gets a Stop button.
const SLOW_FRAME_MS = 400;

function explain(outcome: Exclude<Outcome, "finished">): string {
  if (outcome === "stopped") return t("Stopped. Your code is kept; Python starts afresh on Run.");
  if (outcome === "crash") return t("Python crashed. Your code is kept: press Run to try again.");
  return t(
    "Part of Python could not be downloaded. Check your connection and press Run, or reload the page. Your code is kept.",
  );
}

export class Notebook implements Actions {
  private readonly cells = new Map<HTMLElement, Cell>();
  private queue: Task[] = [];
  private current?: Task;
  private readonly python = new Python(() => {
    for (const cell of this.cells.values()) cell.live = false;
  });

  add(element: HTMLElement): void {
    if (!this.cells.has(element)) this.cells.set(element, new Cell(element, this));
  }

  prepare(cell: Cell): void {
    const cells = cell.standalone ? [cell] : this.inOrder();
    this.python.start(packsFor(cells.map(({ code }) => code.text)));
  }

  run(cell: Cell, batch = false): void {
    cell.touches.forget();
    this.enqueue({ cell, kind: "run", batch });
  }

  runAll = (): void => {
    for (const cell of this.inOrder()) if (cell.inSequence) this.run(cell, true);
  };

  touch(cell: Cell): void {
    this.enqueue({ cell, kind: "touch" });
  }

  stop = (): void => {
    this.cancel(() => true);
    this.python.end("stopped");
  };

  private inOrder(): Cell[] {
    const elements = document.querySelectorAll<HTMLElement>(".mlbook-cell");
    return [...elements].flatMap((element) => this.cells.get(element) ?? []);
  }

  private enqueue(task: Task): void {
    const { cell, kind } = task;
    if (this.queue.some((other) => other.cell === cell && other.kind === kind)) return;
    this.queue.push(task);
    if (this.current?.cell !== cell && (kind === "run" || !cell.live)) {
      cell.state = "running";
      cell.report(t("Waiting…"));
    }
    if (!this.current) void this.work();
  }

  private cancel(which: (task: Task) => boolean | undefined): void {
    for (const { cell } of this.queue.filter(which)) {
      if (cell !== this.current?.cell) cell.state = "idle";
    }
    this.queue = this.queue.filter((task) => !which(task));
  }

  private async work(): Promise<void> {
    for (this.current = this.queue.shift(); this.current; this.current = this.queue.shift()) {
      const { cell, kind } = this.current;
      if (kind === "run") await this.execute(cell);
      else if (!cell.touches.any) {
        if (cell.element.dataset.state === "running") cell.state = cell.live ? "done" : "idle";
      } else if (cell.live || (await this.execute(cell))) await this.applyTouches(cell);
    }
  }

  /** Run a cell, after those above that it needs. */
  private async execute(target: Cell): Promise<boolean> {
    const all = this.inOrder();
    const above = target.standalone ? [] : all.slice(0, Math.max(0, all.indexOf(target)));
    const cells = [...above.filter((cell) => cell.inSequence), target];
    const sources = cells.map((cell) => cell.source);
    let running = target;
    let last: Ended | undefined;
    target.state = "running";
    target.tell();
    target.report(t("Starting Python…"));
    this.prepare(target);
    const request = { kind: "run", cells: sources, standalone: target.standalone } as const;
    const outcome = await this.send(request, (news) => {
      if (news.kind === "progress") {
        const share = news.loaded / news.total;
        const text = t("Loading Python… {percent}%", { percent: Math.floor(100 * share) });
        if (share < 1) target.report(text, share);
        else target.report(t("Starting Python…"));
      } else if (news.kind === "began") {
        running = cells.find(({ name }) => name === news.cell) ?? target;
        running.touches.replay();
        running.live = false;
        running.state = "running";
        running.tell();
        target.report(running === target ? t("Running…") : t("Running a cell above…"));
      } else if (news.kind === "output") this.show(running, news);
      else {
        last = news;
        running.live = true;
        running.end(news);
        if (running !== target && running.touches.any) this.touch(running);
        if (news.ok) running = target;
      }
    });
    if (outcome !== "finished") this.interrupted(outcome, running, target);
    else if (!last?.ok) this.failed(running, target, last?.outOfMemory);
    return outcome === "finished" && last?.ok === true;
  }

  private async applyTouches(cell: Cell): Promise<void> {
    const before = cell.element.dataset.state === "error" ? "error" : "done";
    const slow = setTimeout(() => {
      cell.state = "running";
    }, SLOW_FRAME_MS);
    const request = { kind: "touch", cell: cell.name, changes: cell.touches.take() } as const;
    const outcome = await this.send(request, (news) => {
      if (news.kind === "output") this.show(cell, news);
    });
    clearTimeout(slow);
    cell.touches.answered();
    if (outcome === "finished") cell.state = before;
    else this.interrupted(outcome, cell, cell);
  }

  private send(request: Request, hear: (news: News) => void): Promise<Outcome> {
    const codes = request.kind === "run" ? request.cells.map(({ code }) => code) : [];
    return this.python.send({ ...request, packs: packsFor(codes) }, hear);
  }

  private show(cell: Cell, { html, widgets, partial }: Output): void {
    if (html !== null) cell.show(html, partial);
    for (const [model, markup] of Object.entries(widgets)) {
      for (const shown of document.querySelectorAll(`[data-model="${CSS.escape(model)}"]`)) {
        morph(shown, built(markup).firstChild as Node);
      }
    }
    for (const each of this.cells.values()) if (each.live) each.touches.settle();
  }

  private failed(culprit: Cell, target: Cell, outOfMemory?: boolean): void {
    this.cancel(({ batch, cell }) => batch || cell === target);
    // WebAssembly never gives memory back, and what filled it may still be held.
    if (outOfMemory) this.python.end("crash");
    if (culprit === target) return;
    const link = el("a", { href: `#${culprit.element.id}` }, t("Go to that cell."));
    target.tell(t("This cell did not run, because one above it failed."), " ", link);
    target.end({ ok: false });
  }

  private interrupted(outcome: Exclude<Outcome, "finished">, running: Cell, target: Cell): void {
    this.cancel(() => true);
    running.flush();
    running.state = "idle";
    running.touches.forget();
    target.tell(explain(outcome));
    target.end({ ok: false });
  }
}

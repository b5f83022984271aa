// The page's cells as one notebook: what the reader asks for is done in turn, by one Python.

import { built, el } from "../elements.ts";
import { t } from "../i18n.ts";
import { type Actions, Cell } from "./cell.ts";
import { morph } from "./morph.ts";
import type { Ended, News, Output, Request, Source } from "./protocol.ts";
import { explain, type Outcome, Python, packsFor, type Report, reportProgress } from "./python.ts";

type Task =
  /** A `batch` is Run all, which ends at the first error. */
  | { kind: "run" | "touch"; cell: Cell; batch?: boolean }
  | { kind: "call"; cell?: undefined; work: () => Promise<void>; fail: (why: string) => void };

// A frame that takes longer than this gets a Stop button.
const SLOW_FRAME_MS = 400;
const CALL_PACKS = ["numpy", "formulas"];

/** What tells one run of these cells from another. */
function basisOf(sources: Source[]): string {
  const edits = sources.filter(({ code, original }) => code !== original);
  return edits.map(({ name, runs, code }) => JSON.stringify([name, runs, code])).join();
}

function linkTo({ element }: Cell): HTMLElement {
  return el("a", { href: `#${element.id}` }, t("Go to that cell."));
}

export class Notebook implements Actions {
  private readonly cells = new Map<HTMLElement, Cell>();
  private queue: Task[] = [];
  private current?: Task;
  private currentDone?: Promise<unknown>;
  /** The cell whose code Python is in. */
  private busy?: Cell;
  private readonly python = new Python(() => {
    for (const cell of this.cells.values()) cell.live = false;
  });

  add(...elements: HTMLElement[]): void {
    for (const element of elements) {
      if (!this.cells.has(element)) this.cells.set(element, new Cell(element, this));
    }
    this.compare();
  }

  prepare(cell?: Cell): void {
    this.python.prepare(cell ? this.packsOfPage(cell) : CALL_PACKS);
  }

  run(cell: Cell, batch = false): void {
    cell.touches.forget();
    cell.touches.latest = undefined;
    this.enqueue({ cell, kind: "run", batch });
  }

  runAll = (): void => {
    for (const cell of this.inOrder()) if (cell.inSequence) this.run(cell, true);
  };

  touch(cell: Cell): void {
    this.enqueue({ cell, kind: "touch" });
  }

  call(name: string, values: unknown[], report: Report = () => {}): Promise<unknown> {
    if (this.busy) report(t("Waiting for a cell that is running."));
    return new Promise((resolve, reject) => {
      const fail = (why: string) => reject(new Error(why));
      const work = async () => {
        const job = { kind: "call", name, arguments: values, packs: CALL_PACKS } as const;
        const outcome = await this.python.send(job, (news) => {
          if (news.kind === "progress") reportProgress(news, report);
          else if (news.kind === "returned") resolve(news.value);
          else if (news.kind === "raised") fail(news.message);
        });
        if (outcome !== "finished") fail(explain(outcome));
      };
      this.queue.push({ kind: "call", work, fail });
      if (!this.current) void this.work();
    });
  }

  stop = (): void => {
    this.cancel(() => true);
    this.python.end("stopped");
  };

  async abandon(cell: Cell): Promise<void> {
    this.cancel((task) => task.cell === cell);
    if (this.current?.cell !== cell && this.busy !== cell) return;
    this.stop();
    await this.currentDone;
  }

  edited(): void {
    // What stood in a widget's way may have been mended.
    for (const cell of this.cells.values()) if (!cell.running) cell.sayAtControl();
    this.compare();
  }

  compare(): void {
    const all = this.inOrder();
    for (const cell of all) {
      cell.stale = cell.basis !== basisOf(this.leadingTo(cell, all).map(({ source }) => source));
    }
  }

  private inOrder(): Cell[] {
    const elements = document.querySelectorAll<HTMLElement>(".mlbook-cell");
    return [...elements].flatMap((element) => this.cells.get(element) ?? []);
  }

  /** The cells that this one may need, then itself. A scratch cell may call the reader's answers. */
  private leadingTo(target: Cell, all = this.inOrder()): Cell[] {
    const above = target.standalone ? [] : all.slice(0, Math.max(0, all.indexOf(target)));
    const lends = (cell: Cell) => !target.inSequence && cell.standalone && cell.code.edited;
    return [...above.filter((cell) => cell.inSequence || lends(cell)), target];
  }

  private packsOfPage(cell: Cell): string[] {
    return packsFor((cell.standalone ? [cell] : this.inOrder()).map(({ code }) => code.text));
  }

  private enqueue(task: Task & { cell: Cell }): void {
    const { cell, kind } = task;
    if (this.queue.some((other) => other.cell === cell && other.kind === kind)) return;
    this.queue.push(task);
    // A live widget answers at once, unless another cell has Python.
    const held = this.busy && this.busy !== cell ? this.busy : undefined;
    if (this.current?.cell !== cell && (kind === "run" || !cell.live || held)) {
      cell.state = "running";
      cell.report(t("Waiting…"));
      if (held) cell.sayAtControl(t("Waiting for a cell that is running."), " ", linkTo(held));
    }
    if (!this.current) void this.work();
  }

  private cancel(which: (task: Task) => boolean | undefined): void {
    for (const task of this.queue.filter(which)) {
      if (task.kind === "call") task.fail(explain("stopped"));
      else if (task.cell !== this.current?.cell) {
        task.cell.state = "idle";
        task.cell.touches.withdraw();
      }
    }
    this.queue = this.queue.filter((task) => !which(task));
  }

  private async work(): Promise<void> {
    for (this.current = this.queue.shift(); this.current; this.current = this.queue.shift()) {
      this.currentDone = this.perform(this.current);
      await this.currentDone;
      this.busy = undefined;
    }
  }

  private async perform(task: Task): Promise<unknown> {
    if (task.kind === "call") return task.work();
    const { cell } = task;
    if (task.kind === "run") {
      cell.runs += 1;
      return this.execute(cell);
    }
    if (!cell.touches.any) {
      if (cell.running) cell.state = cell.live ? "done" : "idle";
    } else if ((cell.live && !cell.stale) || (await this.execute(cell))) {
      await this.applyTouches(cell);
    }
  }

  /** Run a cell, after those above that it needs. */
  private async execute(target: Cell): Promise<boolean> {
    const cells = this.leadingTo(target);
    const sources = new Map(cells.map((cell) => [cell, cell.source]));
    const basis = (cell: Cell) =>
      basisOf(this.leadingTo(cell).flatMap((each) => sources.get(each) ?? []));
    let running = target;
    let last: Ended | undefined;
    target.state = "running";
    target.tell();
    target.report(t("Starting Python…"));
    this.python.start(this.packsOfPage(target));
    const outcome = await this.send({ kind: "run", cells: [...sources.values()] }, (news) => {
      if (news.kind === "progress") reportProgress(news, target.report);
      else if (news.kind === "began") {
        this.busy = running = cells.find(({ name }) => name === news.cell) ?? target;
        running.begin();
        // Until the cell ends, a widget that is being held still shows its old frame.
        if (!running.touches.any) running.basis = basis(running);
        target.report(running === target ? t("Running…") : t("Running a cell above…"));
        if (running !== target)
          target.sayAtControl(t("Running a cell above…"), " ", linkTo(running));
      } else if (news.kind === "output") this.show(running, news);
      else if (news.kind === "ended") {
        last = news;
        running.live = true;
        running.basis = basis(running);
        running.end(news);
        this.compare();
        if (running !== target && running.touches.any) this.touch(running);
        if (news.ok) running = target;
      }
    });
    if (outcome !== "finished") this.interrupted(outcome, running, target);
    else if (!last?.ok) this.failed(running, target, last?.outOfMemory);
    this.compare();
    return outcome === "finished" && last?.ok === true;
  }

  private async applyTouches(cell: Cell): Promise<void> {
    const before = cell.element.dataset.state === "error" ? "error" : "done";
    const slow = setTimeout(() => {
      cell.state = "running";
      this.busy = cell;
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
    this.cancel((task) => task.kind !== "call" && (task.batch || task.cell === target));
    // WebAssembly never gives memory back, and what filled it may still be held.
    if (outOfMemory) this.python.end("crash");
    if (culprit === target) return;
    const reason = t("This did not run, because the cell “{name}” above it failed.", {
      name: culprit.name,
    });
    target.giveUp(reason, " ", linkTo(culprit));
  }

  private interrupted(outcome: Exclude<Outcome, "finished">, running: Cell, target: Cell): void {
    this.cancel(() => true);
    running.flush();
    running.state = "idle";
    running.touches.forget();
    target.giveUp(explain(outcome));
  }
}

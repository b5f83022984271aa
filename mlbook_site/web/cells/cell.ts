// One cell in the page: its code, its buttons and its output.

import { built, el, find } from "../elements.ts";
import { t } from "../i18n.ts";
import { Bar } from "./bar.ts";
import { Code, listing } from "./code.ts";
import { type Control, read, Touches } from "./controls.ts";
import { morphChildren } from "./morph.ts";
import type { Ended, Source } from "./protocol.ts";
import { markIfSolved } from "./solved.ts";

export interface Actions {
  prepare(cell: Cell): void;
  run(cell: Cell): void;
  runAll(): void;
  touch(cell: Cell): void;
  stop(): void;
  /** Stop this cell, if it is running or waiting to. */
  abandon(cell: Cell): Promise<void>;
  edited(): void;
  /** Find the outputs that are out of date. */
  compare(): void;
}

export type State = "idle" | "running" | "done" | "error";

// Output is held back this long, so that a quick cell changes the page only once.
const STREAM_AFTER_MS = 250;

export class Cell {
  readonly name: string;
  readonly code: Code;
  readonly touches: Touches;
  /** Whether the widgets on show belong to the Python that is running now. */
  live = false;
  /** How often the reader has pressed Run on an edit. */
  runs = 0;
  /** The edits, here and above, that the output came from. The book's own came from none. */
  basis = "";
  private readonly output: HTMLElement;
  private readonly bar: Bar;
  private readonly notice = el("div", { className: "cell-notice notice", role: "status" });
  private readonly note = el("div", { className: "widget-note", role: "status", hidden: true });
  private readonly bookOutput: Node;
  private held?: string;
  private timer?: number;

  constructor(
    readonly element: HTMLElement,
    private readonly actions: Actions,
  ) {
    this.name = element.dataset.cell ?? "";
    this.output = find(element, ".cell-output");
    this.bookOutput = this.output.cloneNode(true);
    this.touches = new Touches(this.output);
    this.code = new Code(this.name, find(element, ".cell-input"), {
      onChange: () => {
        this.offerReset();
        actions.edited();
      },
      onRun: () => actions.run(this),
      onUnavailable: () => this.tell(t("The editor could not be downloaded. Reload the page.")),
    });
    this.bar = new Bar(find(element, ".cell-bar"), {
      run: () => actions.run(this),
      stop: actions.stop,
      reset: () => this.replaceCode(this.code.original),
      undo: () => this.replaceCode(this.code.discarded ?? this.code.text),
      runAll: this.inSequence ? actions.runAll : undefined,
    });
    this.bar.element.after(this.notice, this.note);
    this.state = "idle";
    this.tell();
    this.offerReset();
    if (this.code.outdated) {
      const summary = t("The book has changed this cell since you edited it. See its new code.");
      this.tell(el("details", {}, el("summary", {}, summary), listing(this.code.original)));
    }
    markIfSolved(element);
    this.listen();
  }

  get standalone(): boolean {
    return "standalone" in this.element.dataset;
  }

  /** Whether the cells below may need this one. */
  get inSequence(): boolean {
    return !this.standalone && !("skipped" in this.element.dataset);
  }

  get source(): Source {
    const { name, standalone, code, element } = this;
    const [alt, runs] = [element.dataset.alt ?? "", code.edited ? this.runs : 0];
    return { name, code: code.text, original: code.original, alt, standalone, runs };
  }

  get running(): boolean {
    return this.element.dataset.state === "running";
  }

  set state(state: State) {
    this.element.dataset.state = state;
    this.bar.running = this.running;
    if (!this.running) this.report("");
  }

  get stale(): boolean {
    return "stale" in this.element.dataset;
  }

  set stale(stale: boolean) {
    this.element.toggleAttribute("data-stale", stale && this.output.hasChildNodes());
    if (!this.running) this.bar.report(this.remark);
  }

  /** Say what is going on, with a bar if a share of it is done. */
  report = (text: string, share?: number): void => {
    this.bar.report(text || this.remark, share);
    this.sayAtControl(...(text && this.touches.any ? [text] : []));
  };

  tell(...message: (Node | string)[]): void {
    this.notice.replaceChildren(...message);
    this.notice.hidden = message.length === 0;
  }

  /** The bar and its notice are often off the screen when a widget is touched. */
  sayAtControl(...message: (Node | string)[]): void {
    const control = this.touches.latest;
    this.note.replaceChildren(...message);
    this.note.hidden = message.length === 0 || !control;
    if (this.note.hidden || !control) return;
    const shown = control.isConnected ? control : this.output;
    const top = shown.getBoundingClientRect().top - this.element.getBoundingClientRect().top;
    this.note.style.top = `${top}px`;
  }

  /** It will not run, or not to its end. Say why where the reader is looking. */
  giveUp(...reason: (Node | string)[]): void {
    this.end({ ok: false });
    this.touches.withdraw();
    if (this.touches.latest?.isConnected) this.sayAtControl(...reason);
    else this.tell(...reason);
  }

  begin(): void {
    this.touches.replay();
    this.live = false;
    this.state = "running";
    this.tell();
    if (this.stale && !this.touches.any) this.show("", true);
  }

  show(html: string, partial: boolean): void {
    this.held = html;
    if (!partial) this.flush();
    // Half an output would take away the control that the reader is holding.
    else if (!this.touches.any) this.timer ??= setTimeout(() => this.flush(true), STREAM_AFTER_MS);
  }

  flush(partial = false): void {
    clearTimeout(this.timer);
    this.output.style.minHeight = partial ? `${this.output.offsetHeight}px` : "";
    if (this.held !== undefined) morphChildren(this.output, built(this.held));
    if (this.held !== undefined && this.stale) this.actions.compare();
    this.timer = this.held = undefined;
    this.touches.settle();
  }

  end({ ok, line, grade }: Pick<Ended, "ok"> & Partial<Ended>): void {
    this.state = ok ? "done" : "error";
    this.code.markFailure(line ?? null);
    // The verdict on another exercise says nothing of this one.
    const own = grade && grade.name === this.element.dataset.exercise ? grade : undefined;
    if (own?.passed) markIfSolved(this.element, true);
    const detail = { name: this.name, ok, grade: own };
    this.element.dispatchEvent(new CustomEvent("mlbook:cell-done", { bubbles: true, detail }));
  }

  private get remark(): string {
    return this.stale ? t("Output may be out of date") : "";
  }

  private offerReset(): void {
    const { edited, discarded, text } = this.code;
    this.bar.offer({ reset: edited, undo: discarded !== undefined && discarded !== text });
  }

  private replaceCode(code: string): Promise<void> {
    return this.bar.holdStill(async () => {
      await this.actions.abandon(this);
      await this.code.exchange(code);
      if (this.code.edited) return;
      this.live = false;
      this.basis = "";
      this.touches.forget();
      morphChildren(this.output, this.bookOutput.cloneNode(true));
      this.touches.settle();
      this.state = "idle";
      this.tell();
      this.actions.compare();
    });
  }

  private listen(): void {
    const { element, output, actions } = this;
    element.addEventListener("pointermove", ({ target, pointerType }) => {
      const aimed = (target as Element).closest(".cell-run, .cell-run-all, [data-trait]");
      if (aimed && pointerType === "mouse") actions.prepare(this);
    });
    element.addEventListener("focusin", ({ target }) => {
      if ((target as Element).closest(".cm-editor, [data-trait]")) actions.prepare(this);
    });
    for (const type of ["input", "change", "click"]) {
      output.addEventListener(type, ({ target }) => {
        const control = (target as Element).closest<Control>("[data-trait]");
        if (!control || type !== eventThatCommits(control)) return;
        const value = read(control);
        if (value === undefined) return;
        this.touches.note(control, value);
        actions.touch(this);
      });
    }
  }
}

function eventThatCommits(control: Control): string {
  if (control instanceof HTMLButtonElement) return "click";
  return "onRelease" in control.dataset ? "change" : "input";
}

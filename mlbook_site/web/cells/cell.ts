// One cell in the page: its code, its buttons and its output.

import { button } from "../buttons.ts";
import { built, el, find } from "../elements.ts";
import { t } from "../i18n.ts";
import { Code, listing } from "./code.ts";
import { type Control, read, Touches } from "./controls.ts";
import { morphChildren } from "./morph.ts";
import type { Ended, Source } from "./protocol.ts";

export interface Actions {
  prepare(cell: Cell): void;
  run(cell: Cell): void;
  runAll(): void;
  touch(cell: Cell): void;
  stop(): void;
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
  private readonly output: HTMLElement;
  private readonly status = el("span", { className: "cell-status" });
  private readonly progress = el("progress", { hidden: true, ariaLabel: t("Loading Python") });
  private readonly waiting = el("div", { className: "widget-waiting", hidden: true });
  private readonly notice = el("div", { className: "cell-notice notice", role: "status" });
  private readonly stopButton: HTMLElement;
  private readonly resetButton: HTMLElement;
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
    this.stopButton = button(t("Stop"), actions.stop, { className: "cell-stop" });
    this.resetButton = button(t("Reset"), () => this.reset(), { className: "cell-reset" });
    this.code = new Code(this.name, find(element, ".cell-input"), {
      onChange: () => this.showEdited(),
      onRun: () => actions.run(this),
      onUnavailable: () => this.tell(t("The editor could not be downloaded. Reload the page.")),
    });
    const bar = find(element, ".cell-bar");
    find(bar, ".cell-run").onclick = () => actions.run(this);
    bar.append(this.stopButton, this.resetButton, this.status, this.progress);
    if (this.inSequence) {
      bar.append(button(t("Run all"), actions.runAll, { className: "cell-run-all" }));
    }
    bar.after(this.notice, this.waiting);
    this.state = "idle";
    this.tell();
    this.showEdited();
    if (this.code.edited && this.output.hasChildNodes()) {
      this.status.textContent = t("Edited. The output is the book's.");
    }
    if (this.code.outdated) {
      const summary = t("The book has changed this cell since you edited it. See its new code.");
      this.tell(el("details", {}, el("summary", {}, summary), listing(this.code.original)));
    }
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
    const { text: code, original } = this.code;
    return { name: this.name, code, original, alt: this.element.dataset.alt ?? "" };
  }

  set state(state: State) {
    const running = state === "running";
    if (!running && document.activeElement === this.stopButton) {
      find(this.element, ".cell-run").focus();
    }
    this.element.dataset.state = state;
    this.stopButton.hidden = !running;
    if (!running) this.report("");
  }

  /** Say what is going on, with a bar if a share of it is done. */
  report(text: string, share?: number): void {
    this.status.textContent = text;
    this.progress.hidden = share === undefined;
    this.progress.value = share ?? 0;
    // The bar is often off the screen when a widget is touched.
    this.waiting.textContent = text;
    this.waiting.hidden = !text || !this.touches.any;
    if (this.waiting.hidden) return;
    const { offsetTop, offsetHeight } = this.output;
    this.waiting.style.top = `${offsetTop + offsetHeight / 2}px`;
  }

  tell(...message: (Node | string)[]): void {
    this.notice.replaceChildren(...message);
    this.notice.hidden = message.length === 0;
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
    this.timer = this.held = undefined;
    this.touches.settle();
  }

  end({ ok, line, grade }: Pick<Ended, "ok"> & Partial<Ended>): void {
    this.state = ok ? "done" : "error";
    this.code.markFailure(line ?? null);
    const detail = { name: this.name, ok, grade: grade ?? undefined };
    this.element.dispatchEvent(new CustomEvent("mlbook:cell-done", { bubbles: true, detail }));
  }

  private showEdited(): void {
    this.resetButton.hidden = !this.code.edited;
  }

  private async reset(): Promise<void> {
    await this.code.reset();
    if (this.code.edited || this.element.dataset.state === "running") return;
    this.live = false;
    this.touches.forget();
    morphChildren(this.output, this.bookOutput.cloneNode(true));
    this.touches.settle();
    this.state = "idle";
    this.tell();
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

// The buttons under a cell's code. Run and Stop keep to the start of the bar and the rest to its
// end, and none takes another's place, so a second click never lands on something new.

import { button } from "../buttons.ts";
import { el, find } from "../elements.ts";
import { t } from "../i18n.ts";

interface Presses {
  run: () => void;
  stop: () => void;
  reset: () => void;
  undo: () => void;
  runAll?: () => void;
}

export class Bar {
  private readonly status = el("span", "cell-status");
  private readonly progress = el("progress", { hidden: true, ariaLabel: t("Loading Python") });
  private readonly run: HTMLElement;
  private readonly stop: HTMLElement;
  private readonly undo: HTMLElement;
  private readonly reset: HTMLButtonElement;

  constructor(
    readonly element: HTMLElement,
    { run, stop, reset, undo, runAll }: Presses,
  ) {
    this.run = find(element, ".cell-run");
    this.run.onclick = run;
    this.stop = button(t("Stop"), stop, { className: "cell-stop" });
    this.undo = button(t("Undo"), undo, { className: "cell-undo" });
    this.undo.title = t("Bring back the code that Reset took away");
    this.reset = button(t("Reset"), reset, { className: "cell-reset" });
    element.append(this.stop, this.status, this.progress, this.undo, this.reset);
    if (runAll) element.append(button(t("Run all"), runAll, { className: "cell-run-all" }));
  }

  set running(running: boolean) {
    if (!running && document.activeElement === this.stop) this.run.focus({ preventScroll: true });
    this.stop.hidden = !running;
  }

  offer({ reset, undo }: { reset: boolean; undo: boolean }): void {
    this.undo.hidden = !undo;
    this.reset.hidden = !reset && !undo;
    this.reset.disabled = !reset;
  }

  report(text: string, share?: number): void {
    this.status.textContent = text;
    this.progress.hidden = share === undefined;
    this.progress.value = share ?? 0;
  }

  /** Stay under the pointer while the code above changes its height. */
  async holdStill(change: () => Promise<void>): Promise<void> {
    const top = () => this.element.getBoundingClientRect().top;
    const before = top();
    await change();
    scrollBy({ top: top() - before, behavior: "instant" });
  }
}

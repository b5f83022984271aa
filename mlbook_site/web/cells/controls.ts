// Reads and resets the native controls that `outputs/controls.py` draws for widgets.

import type { Change } from "./protocol.ts";

export type Control =
  HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | HTMLButtonElement;

/** The value that Python should get, or undefined while a number is half typed. */
export function read(control: Control): unknown {
  const { kind, base } = control.dataset;
  if (kind === "click") return null;
  if (kind === "text") return control.value;
  if (kind === "checked") return (control as HTMLInputElement).checked;
  if (control.value === "") return undefined;
  return kind === "power" ? Number(base) ** Number(control.value) : Number(control.value);
}

/** Show Python's value. A control that has been touched no longer follows its attributes. */
function showModelValue(control: Control): void {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = [...control.options].findIndex((option) => option.defaultSelected);
  } else if (control instanceof HTMLInputElement && control.type === "checkbox") {
    control.checked = control.defaultChecked;
  } else if (!(control instanceof HTMLButtonElement)) {
    const typing = control.type === "number" && control === document.activeElement;
    const same = typing ? +control.value === +control.defaultValue || !control.value : false;
    if (!same && control.value !== control.defaultValue) control.value = control.defaultValue;
  }
}

type Touch = Omit<Change, "model"> & { times: number };

/** What the reader has set in one cell. Widgets are known by position, as their ids don't last. */
export class Touches {
  private waiting = new Map<number, Touch>();
  /** Sent to Python, which may show output before it has got to them all. */
  private unanswered = new Set<number>();
  private readonly applied = new Map<number, Touch>();
  /** The control that was touched last, until Run is pressed. */
  latest?: HTMLElement;

  constructor(private readonly output: HTMLElement) {}

  get any(): boolean {
    return this.waiting.size > 0;
  }

  /** Only a control's latest value waits, so a drag queues no stale frames. Every press counts. */
  note(control: Control, value: unknown): void {
    const [position, trait] = [this.positionOf(control), control.dataset.trait ?? ""];
    const times = trait ? 1 : 1 + (this.waiting.get(position)?.times ?? 0);
    this.waiting.set(position, { trait, value, times });
    this.latest = this.widgets()[position];
  }

  take(): Change[] {
    const widgets = this.widgets();
    const changes = [...this.waiting].flatMap(([position, touch]) => {
      const { trait, value, times } = touch;
      if (trait) this.applied.set(position, touch);
      return Array<Change>(times).fill({
        model: widgets[position]?.dataset.model ?? "",
        trait,
        value,
      });
    });
    this.unanswered = new Set(this.waiting.keys());
    this.waiting.clear();
    return changes;
  }

  answered(): void {
    this.unanswered.clear();
    this.settle();
  }

  /** The cell is about to make new widgets: set them as the old ones were. */
  replay(): void {
    this.waiting = new Map([...this.applied, ...this.waiting]);
  }

  /** Python will not answer, so the controls go back to what the output shows. */
  withdraw(): void {
    this.waiting.clear();
    this.settle();
  }

  forget(): void {
    this.waiting.clear();
    this.applied.clear();
  }

  /** Bring the controls into line with Python, but for those that the reader is ahead on. */
  settle(): void {
    this.widgets().forEach((widget, position) => {
      if (this.waiting.has(position) || this.unanswered.has(position)) return;
      for (const control of widget.querySelectorAll<Control>("[data-trait]")) {
        const uncommitted = "onRelease" in control.dataset && control === document.activeElement;
        if (!uncommitted) showModelValue(control);
      }
    });
  }

  private widgets(): HTMLElement[] {
    return [...this.output.querySelectorAll<HTMLElement>(".widget-control")];
  }

  private positionOf(control: Control): number {
    return this.widgets().findIndex((widget) => widget.contains(control));
  }
}

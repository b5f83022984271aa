// A cell's code: the book's listing until the reader reaches for it, then an editor.

import { el, find } from "../elements.ts";
import { t } from "../i18n.ts";
import { clearEdit, loadEdit, saveEdit } from "../store/edits.ts";
import type { Editor } from "./editor.ts";

interface Hooks {
  onChange: () => void;
  onRun: () => void;
  onUnavailable: () => void;
}

export class Code {
  readonly original: string;
  text: string;
  /** The book has changed this cell since the reader edited it. */
  readonly outdated: boolean;
  /** The code that Reset took away. The history entry keeps it through a reload. */
  discarded?: string;
  private editor?: Editor;
  private opening?: Promise<Editor | undefined>;

  constructor(
    private readonly name: string,
    private readonly box: HTMLElement,
    private readonly hooks: Hooks,
  ) {
    const listing = find(box, "code");
    const edit = loadEdit(name);
    this.original = listing.textContent;
    this.text = edit?.code ?? this.original;
    this.discarded = history.state?.[`reset:${name}`];
    // A cell that has left the book has no new code to show.
    this.outdated = this.edited && !!this.original && edit?.original !== this.original;
    if (this.edited) {
      listing.textContent = this.text;
      void this.open();
    }
    Object.assign(box, { tabIndex: 0, role: "group", ariaLabel: t("Code. Press Enter to edit.") });
    find(box, "pre").removeAttribute("tabindex"); // the box scrolls, and is the one tab stop
    this.listen();
  }

  get edited(): boolean {
    return this.text !== this.original;
  }

  /** Put this code in the cell, and keep the reader's own for them to take back. */
  async exchange(code: string): Promise<void> {
    const editor = await this.open();
    if (!editor || code === this.text) return;
    this.discarded = this.edited ? this.text : undefined;
    history.replaceState({ ...history.state, [`reset:${this.name}`]: this.discarded }, "");
    editor.replace(code);
    this.box.focus({ preventScroll: true });
  }

  markFailure(line: number | null): void {
    this.editor?.markFailure(line);
  }

  private listen(): void {
    const { box } = this;
    const enter = (at?: { x: number; y: number }) => this.open().then((open) => open?.focus(at));
    box.addEventListener("keydown", (event) => {
      const { key, target, ctrlKey, metaKey } = event;
      if (target !== box) return;
      // Keys that are pressed while the editor is on its way belong to it.
      const typed = key.length === 1 && !ctrlKey && !metaKey && this.opening && !this.editor;
      if (!typed && key !== "Enter") return;
      event.preventDefault();
      if (typed) void this.open().then((editor) => editor?.type(key));
      else if (event.shiftKey) this.hooks.onRun();
      else void enter();
    });
    // A drag that selects some of the listing may end outside it. A tap sends these events too.
    box.addEventListener("mousedown", ({ button }) => {
      if (this.editor || button !== 0) return;
      addEventListener("mouseup", ({ x, y }) => void enter({ x, y }), { once: true });
    });
    box.addEventListener("click", () => this.opening || void enter()); // as from a screen reader
  }

  private open(): Promise<Editor | undefined> {
    this.opening ??= import("./editor.ts").then(
      ({ Editor }) => {
        this.editor = new Editor(find(this.box, "pre"), {
          code: this.text,
          label: t("Python code. Shift+Enter runs it, and Escape leaves the editor."),
          onChange: (text) => this.save(text),
          onRun: this.hooks.onRun,
          onLeave: () => this.box.focus(),
        });
        return this.editor;
      },
      () => {
        this.opening = undefined;
        this.hooks.onUnavailable();
        return undefined;
      },
    );
    return this.opening;
  }

  private save(text: string): void {
    this.text = text;
    if (this.edited) saveEdit(this.name, text, this.original);
    else clearEdit(this.name);
    this.hooks.onChange();
  }
}

export function listing(code: string): HTMLElement {
  return el("pre", {}, el("code", {}, code));
}

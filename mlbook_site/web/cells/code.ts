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
  private editor?: Editor;

  constructor(
    private readonly name: string,
    private readonly box: HTMLElement,
    private readonly hooks: Hooks,
  ) {
    const listing = find(box, "code");
    const edit = loadEdit(name);
    this.original = listing.textContent;
    this.text = edit?.code ?? this.original;
    // A cell that has left the book has no new code to show.
    this.outdated = this.edited && !!this.original && edit?.original !== this.original;
    if (this.edited) {
      listing.textContent = this.text;
      void this.open();
    }
    Object.assign(box, { tabIndex: 0, role: "group", ariaLabel: t("Code. Press Enter to edit.") });
    find(box, "pre").removeAttribute("tabindex"); // the box scrolls, and is the one tab stop
    box.addEventListener("keydown", (event) => {
      if (event.target !== box || event.key !== "Enter") return;
      event.preventDefault();
      if (event.shiftKey) hooks.onRun();
      else void this.open().then((editor) => editor?.focus());
    });
    box.addEventListener("click", ({ clientX: x, clientY: y }) => {
      // Selecting some of the listing is reading, not editing.
      if (this.editor || getSelection()?.isCollapsed === false) return;
      void this.open().then((editor) => editor?.focus({ x, y }));
    });
  }

  get edited(): boolean {
    return this.text !== this.original;
  }

  async reset(): Promise<void> {
    (await this.open())?.replace(this.original);
    this.box.focus();
  }

  markFailure(line: number | null): void {
    this.editor?.markFailure(line);
  }

  private async open(): Promise<Editor | undefined> {
    const module = await import("./editor.ts").catch(this.hooks.onUnavailable);
    if (!module) return undefined;
    this.editor ??= new module.Editor(find(this.box, "pre"), {
      code: this.text,
      label: t("Python code. Shift+Enter runs it, and Escape leaves the editor."),
      onChange: (text) => this.save(text),
      onRun: this.hooks.onRun,
      onLeave: () => this.box.focus(),
    });
    return this.editor;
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

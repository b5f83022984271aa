// CodeMirror, which is downloaded only when the reader reaches for the code.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// Pygments' class names, so that the theme colours the editor as it does the listing.
const HIGHLIGHT = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: tags.string, class: "s" },
  { tag: tags.comment, class: "c1" },
  { tag: tags.number, class: "mi" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "nf" },
]);

const markLine = StateEffect.define<number | null>();
const failingLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, state }) {
    const line = effects.find((effect) => effect.is(markLine))?.value;
    if (line === undefined && !docChanged) return marks;
    if (!line || line > state.doc.lines) return Decoration.none;
    const mark = Decoration.line({ class: "cell-error-line" });
    return Decoration.set(mark.range(state.doc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorOptions {
  code: string;
  label: string;
  onChange: (code: string) => void;
  onRun: () => void;
  onLeave: () => void;
}

function selectedIn(listing: HTMLElement): { anchor: number; head: number } | undefined {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (!range?.intersectsNode(listing)) return undefined;
  const offset = (node: Node, within: number) => {
    const before = document.createRange();
    before.selectNodeContents(listing);
    if (before.comparePoint(node, within) <= 0) before.setEnd(node, within);
    return before.toString().length;
  };
  return {
    anchor: offset(range.startContainer, range.startOffset),
    head: offset(range.endContainer, range.endOffset),
  };
}

export class Editor {
  private readonly view: EditorView;

  constructor(listing: HTMLElement, { code, label, onChange, onRun, onLeave }: EditorOptions) {
    const command = (action: () => void) => () => {
      action();
      return true;
    };
    this.view = new EditorView({
      doc: code,
      extensions: [
        keymap.of([
          { key: "Shift-Enter", run: command(onRun) },
          { key: "Mod-Enter", run: command(onRun) },
          { key: "Escape", run: command(onLeave) },
          indentWithTab,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        pythonLanguage,
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        history(),
        syntaxHighlighting(HIGHLIGHT),
        failingLine,
        // Tab indents here, so the page's tab order passes the editor by: Enter goes in.
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "-1" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) onChange(state.doc.toString());
        }),
      ],
    });
    const selection = selectedIn(listing);
    listing.replaceWith(this.view.dom);
    if (selection) this.view.dispatch({ selection });
  }

  focus(at?: { x: number; y: number }): void {
    const anchor = at && this.view.posAtCoords(at, false);
    const { empty } = this.view.state.selection.main;
    if (anchor !== undefined && empty) this.view.dispatch({ selection: { anchor } });
    this.view.focus();
  }

  type(text: string): void {
    this.view.dispatch(this.view.state.replaceSelection(text));
  }

  /** Undo brings the old code back. */
  replace(code: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: code } });
  }

  markFailure(line: number | null): void {
    this.view.dispatch({ effects: markLine.of(line) });
  }
}

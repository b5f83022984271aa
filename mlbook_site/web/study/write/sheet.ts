// The reader's own derivation: each typed line is marked, and those that hold stack up.

import { button } from "../../buttons.ts";
import type { Report } from "../../cells/python.ts";
import { type Child, el, fill } from "../../elements.ts";
import { t } from "../../i18n.ts";
import type { Attempt } from "../../store/attempts.ts";
import { meter } from "../dom.ts";
import { addField } from "./field.ts";
import { keypad, symbolKeys } from "./keypad.ts";
import { askMarker, type Reply } from "./marker.ts";
import { formulaRow, typeset, withFault } from "./typeset.ts";
import { loadWorking, saveWorking } from "./working.ts";

/** Being told of more false lines than this counts as help. */
const FALSE_LINES_FORGIVEN = 2;

export interface Task {
  name: string;
  attempt: Attempt;
  /** How many of the book's steps are showing, with a half for a hint. */
  shown(): number;
  onFinish(helped: boolean): void;
}

export class Sheet {
  private readonly working;
  private readonly field;
  private readonly task: Task;
  private readonly stack = el("ol", { className: "write-lines", ariaLabel: t("Your lines") });
  private readonly status = el("div", { className: "write-status", role: "status" });
  private readonly symbols = el("div", { className: "write-symbols", role: "group" });
  private readonly entry = el("div", "write-entry");
  private readonly back = button(t("Take back a line"), () => this.takeBack());
  private falseLines = 0;
  private checking = false;
  /** Counts the questions put to the marker. Only the latest is answered on the page. */
  private asked = 0;

  constructor(root: HTMLElement, task: Task) {
    this.task = task;
    this.working = loadWorking(task.attempt);
    const check = () => void this.check();
    const row = el("div", "write-row", button(t("Check"), check, { primary: true }));
    fill(root, this.stack, this.entry);
    fill(this.entry, row);
    this.field = addField(row, check);
    this.field.value = this.working.line;
    this.field.addEventListener("input", () => this.save());
    this.symbols.ariaLabel = t("This derivation's symbols");
    const keys = t(
      "Enter checks the line. Type ^ _ / or a name such as sum, sqrt, xbar, norm or lambda. Space steps out of a subscript or a fraction.",
    );
    const help = el("p", "study-note write-help", keys);
    this.entry.append(this.status, this.symbols, keypad(this.field), help, this.back);
    this.drawLines();
    void this.prepare();
  }

  focus(): void {
    this.field.focus();
    this.entry.scrollIntoView({ block: "nearest" });
  }

  /** Leaves only the accepted lines. A reply that is on its way is dropped. */
  close(): void {
    this.entry.remove();
  }

  /** The reader has been given a hint or a step, which may bring new symbols. */
  noteHelp(): void {
    this.save();
    if (!this.checking) void this.prepare();
  }

  /** A trivial line starts Python, draws the inputs and brings back the symbols. */
  private async prepare(): Promise<void> {
    if (!(await this.ask("0=0"))) return;
    const invitation = t("Write any true line that leads to the result. Your own route is fine.");
    this.say("ready", el("p", "", invitation));
  }

  private async check(): Promise<void> {
    if (this.checking) return;
    const line = this.field.value;
    if (line.includes("\\placeholder")) {
      return this.say("unreadable", el("p", "", t("Fill in the empty box, or delete it.")));
    }
    this.checking = true;
    const reply = await this.ask(line);
    this.checking = false;
    if (!reply) return;
    this.say(reply.accepted ? "accepted" : reply.verdict, ...explanation(reply, line));
    if (reply.verdict === "fails") this.falseLines++;
    if (reply.finished) return this.finish(line);
    if (reply.accepted) {
      this.working.lines.push(line);
      // What was typed while the marker worked is not thrown away.
      const typed = this.field.value;
      this.field.value = typed.startsWith(line) ? typed.slice(line.length) : typed;
      this.drawLines();
    }
    this.save();
    this.entry.scrollIntoView({ block: "nearest" });
  }

  /** Resolves to nothing if the marker fails, or if its reply is no longer wanted. */
  private async ask(line: string): Promise<Reply | undefined> {
    const turn = ++this.asked;
    const wanted = () => turn === this.asked && this.entry.isConnected;
    const report: Report = (text, share) =>
      wanted() && this.say("busy", el("p", "", text), !!share && meter(text, share, 1));
    report(this.checking ? t("Checking…") : t("Starting Python…"));
    const { name, shown } = this.task;
    try {
      const question = { name, revealed: Math.floor(shown()), lines: this.working.lines, line };
      const reply = await askMarker(question, report);
      if (!wanted()) return;
      fill(this.symbols, ...symbolKeys(this.field, reply.symbols));
      return reply;
    } catch (error) {
      console.warn(error);
      const advice = t(
        "The checker could not run. Your lines are kept. Press Check to try again, or work on paper and reveal the steps.",
      );
      if (wanted()) this.say("broken", el("p", "", advice));
    }
  }

  /** The last line is saved as the editor's, which is where Undo puts it back. */
  private finish(line: string): void {
    this.save(line);
    this.close();
    this.drawLines(line);
    this.task.onFinish(this.working.helped);
  }

  private takeBack(): void {
    this.field.value = this.working.lines.pop() ?? "";
    this.drawLines();
    this.save();
    this.focus();
    void this.prepare();
  }

  private save(line = this.field.value): void {
    if (!this.entry.isConnected) return;
    this.working.line = line;
    this.working.helped ||= this.task.shown() > 0 || this.falseLines > FALSE_LINES_FORGIVEN;
    saveWorking(this.task.attempt, this.working);
  }

  private drawLines(...last: string[]): void {
    const lines = [...this.working.lines, ...last];
    fill(this.stack, ...lines.map((line) => el("li", "", formulaRow(line))));
    this.back.hidden = lines.length === 0;
  }

  private say(state: string, ...content: Child[]): void {
    this.status.dataset.state = state;
    fill(this.status, ...content);
  }
}

function explanation({ message, span, example }: Reply, line: string): Child[] {
  const isPart = span && span[1] > span[0] && span[1] - span[0] < line.length;
  const fault = [...line]
    .slice(...(span ?? []))
    .join("")
    .trim();
  // The message quotes LaTeX, which the reader has not seen.
  const [before, ...after] = /[\\^_{]/.test(fault) ? message.split(fault) : [message];
  return [
    el("p", "", before, ...after.flatMap((words) => [typeset(fault), words])),
    !!isPart && withFault(line, span),
    example.length > 0 && el("div", "write-example", ...example.map((each) => formulaRow(each))),
  ];
}

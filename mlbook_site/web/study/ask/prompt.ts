// Asks one item and marks it. The review and the mock interview both use it.

import { button } from "../../buttons.ts";
import { mountCell } from "../../cells/index.ts";
import { built, type Child, el, fill, find } from "../../elements.ts";
import { t } from "../../i18n.ts";
import {
  type Attempt,
  cellName,
  draftName,
  type Mark,
  mark,
  unmarked,
} from "../../store/attempts.ts";
import { saveEdit } from "../../store/edits.ts";
import { drafts } from "../../store/records.ts";
import { allReviews, GOOD, type Rating, SHAKY } from "../../store/reviews.ts";
import { onChangeElsewhere } from "../../store/storage.ts";
import { bodyOf, type Catalog, type Item } from "../catalog.ts";
import { focus, fold } from "../dom.ts";
import { addressOf, kindName } from "../item-links.ts";
import { loading } from "../loading.ts";
import { keepPlace, placeOf } from "../place.ts";
import { askCheck } from "./check.ts";
import { tickKeyPoints } from "./key-points.ts";
import type { Quiz } from "./quiz.ts";
import { ratingBar } from "./rating.ts";
import { type Slip, slipBoard, slipsOf } from "./slip.ts";
import { onGraded } from "./verdict.ts";
import { whiteboard } from "./whiteboard.ts";

/** More failed runs than this make a solved exercise shaky. */
const FAILURES_FORGIVEN = 2;

export interface Turn {
  item: Item;
  /** When the mock interview that asks it began. */
  mock?: number;
  label?: string | undefined;
  /** What stands above the question. */
  header: Child[];
  /** Called once the item has its mark, from this tab or another. */
  next(): void;
}

interface Stage {
  attempt: Attempt;
  body: HTMLElement;
  /** How far the reader had got before a reload or an undo. */
  reached: number;
  keep(reached: number): void;
  record(result: Mark): void;
  /** Records the reader's own mark, and moves on. */
  rate(rating: Rating): void;
  next(): void;
}

let leaveIfMarked: (() => void) | undefined;
onChangeElsewhere(() => leaveIfMarked?.());

/** Replaces what `root` shows with the question. */
export function prompt(root: HTMLElement, catalog: Catalog, turn: Turn): void {
  const { item, mock, label = kindName(item.kind), header, next } = turn;
  // The question may take a moment to load, and what is on show must not act twice.
  for (const child of root.children) (child as HTMLElement).inert = true;
  leaveIfMarked = undefined;
  void loading(root, async () => {
    const attempt = { item: item.id, ...(mock && { mock }) };
    const lastMarked = () => allReviews().findLast((review) => review.item === item.id)?.at;
    const before = lastMarked();
    const body = el("div", "prompt-body", built(await bodyOf(item)));
    const slips = item.kind === "slip" ? await slipsOf(item.id) : [];
    if (lastMarked() !== before) return next();
    leaveIfMarked = () => body.isConnected && lastMarked() !== before && next();

    const chapter = catalog.chapters.find(({ slug }) => slug === item.chapter)?.title;
    const title = el("h2", "prompt-title", built(item.title));
    const origin = el(
      "p",
      "study-label",
      `${label} · `,
      el("a", { href: addressOf(item) }, chapter),
    );
    const section = el("section", "prompt", origin, title, body);
    section.dataset.item = item.id;
    const place = `${draftName(attempt)} after ${before}`;
    const record = (result: Mark) => {
      leaveIfMarked = undefined;
      mark(result, attempt);
      root.querySelector("[aria-keyshortcuts=U]")?.removeAttribute("disabled");
    };
    const ask = {
      card: askCard,
      check: (stage: Stage) => askCheck(find(body, ".check-body"), quizOf(stage)),
      derivation: askDerivation,
      exercise: askExercise,
      slip: (stage: Stage) => askSlip(stage, slips),
    }[item.kind];
    ask({
      attempt,
      body,
      reached: placeOf<number>(place) ?? 0,
      keep: (reached) => keepPlace(place, reached),
      record,
      rate: (rating) => {
        record({ rating });
        next();
      },
      next,
    });
    fill(root, el("div", "", ...header), section);
    focus(title);
    scrollTo(0, 0);
  });
}

function askCard({ attempt, body, reached, keep, rate }: Stage): void {
  const answer = find(body, ".card-answer");
  const draft = draftName(attempt);
  const typed = el("textarea", {
    rows: 2,
    value: drafts.reload(draft) ?? "",
    ariaLabel: t("Your answer"),
    placeholder: t("Say it aloud in 30 seconds, or type it here."),
    oninput: () => (typed.value ? drafts.save(draft, typed.value) : drafts.clear(draft)),
    onkeydown: (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) show.click();
    },
  });
  // The lowest bit of `reached` says that the answer is showing, and the rest are its ticks.
  const reveal = () => {
    const marks = tickKeyPoints(answer, reached >> 1, (ticks) => keep(2 * ticks + 1), rate);
    fill(body, !!typed.value && typed, answer, marks);
  };
  const show = button(
    t("Show answer"),
    () => {
      reveal();
      keep(1);
      focus(answer);
    },
    { primary: true, key: "Space" },
  );
  if (reached) reveal();
  else fill(body, typed, el("div", "study-actions", show));
}

function quizOf({ attempt, record, next }: Stage): Quiz {
  return {
    attempt,
    answered(result) {
      record(result);
      const onward = button(t("Continue"), next, { primary: true, key: "Space" });
      return el("div", "study-actions", onward);
    },
  };
}

function askSlip(stage: Stage, slips: Slip[]): void {
  const derivation = find(stage.body, ".derivation");
  const board = slipBoard(derivation, slips, quizOf(stage));
  find(derivation, ".derivation-steps").replaceWith(board);
}

function askDerivation({ attempt, body, reached, keep, record, next }: Stage): void {
  whiteboard(find(body, ".derivation"), { attempt, shown: reached, onStep: keep, record, next });
}

function askExercise({ attempt, body, reached, keep, record, rate, next }: Stage): void {
  const cell = find(body, ".mlbook-cell");
  cell.id = cell.dataset.cell = cellName(attempt);
  const takenBack = drafts.take(draftName(attempt));
  if (takenBack) saveEdit(cell.id, takenBack, find(cell, "code").textContent);
  const solution = find<HTMLDetailsElement>(body, ".exercise-solution");
  const earlier = allReviews().findLast((review) => review.item === attempt.item && review.answer);
  if (earlier) solution.append(fold(t("Your last attempt"), el("pre", "", earlier.answer)));
  const advice = t("Run it to be graded, or open the solution to mark yourself.");
  const footer = el("div", "prompt-footer", el("p", "study-note", advice));
  body.append(footer);

  // `failures` counts failed runs, and is negative once the reader has seen the solution.
  let failures = reached;
  let passed = false;
  solution.ontoggle = () => {
    if (passed) return;
    failures = -1;
    keep(failures);
    fill(footer, ratingBar(rate));
  };
  solution.open = failures < 0;
  onGraded(cell, (grade) => {
    if (failures < 0 || passed || !cell.isConnected) return;
    if (!grade.passed) return keep(++failures);
    // A pass counts at once, whatever is pressed next. Its code is now in the log, and is final.
    passed = true;
    cell.prepend(el("pre", "passed-code", unmarked(attempt)?.answer));
    record({ rating: failures > FAILURES_FORGIVEN ? SHAKY : GOOD, graded: true });
    fill(footer, button(t("Passed: continue"), next, { primary: true, key: "Space" }));
    focus(footer);
  });
  mountCell(cell);
}

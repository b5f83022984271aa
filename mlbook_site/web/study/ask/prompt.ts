// Asks one item and marks it. The review and the mock interview both use it.

import { button } from "../../buttons.ts";
import { mountCell } from "../../cells/index.ts";
import { built, el, fill, find } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { clearEdit, loadEdit } from "../../store/edits.ts";
import { drafts } from "../../store/records.ts";
import { allReviews, GOOD, HARD, type Review } from "../../store/reviews.ts";
import { bodyOf, type Catalog, type Item } from "../catalog.ts";
import { focus, fold } from "../dom.ts";
import { addressOf, kindName } from "../item-links.ts";
import { keepPlace, placeOf } from "../place.ts";
import { ratingBar } from "./rating.ts";
import { onGraded } from "./verdict.ts";
import { whiteboard } from "./whiteboard.ts";

export type Mark = Pick<Review, "rating" | "graded" | "answer">;

/** More failed runs than this make a solved exercise shaky. */
const FAILURES_FORGIVEN = 2;

interface Stage {
  item: Item;
  body: HTMLElement;
  /** How far the reader had got before a reload. */
  reached: number;
  keep(reached: number): void;
  finish(mark: Mark): void;
}

export async function prompt(
  item: Item,
  catalog: Catalog,
  onMark: (mark: Mark) => void,
  label = kindName(item.kind),
): Promise<HTMLElement> {
  const body = el("div", "prompt-body", built(await bodyOf(item)));
  const attempt = `${item.id} ${allReviews().findLast((review) => review.item === item.id)?.at}`;
  const place = placeOf<{ attempt: string; reached: number }>("prompt");
  const chapter = catalog.chapters.find(({ slug }) => slug === item.chapter)?.title;
  const section = el(
    "section",
    "prompt",
    el("p", "study-label", `${label} · `, el("a", { href: addressOf(item) }, chapter)),
    el("h2", "prompt-title", built(item.title)),
    body,
  );
  section.dataset.item = item.id;
  const ask = { card: askCard, derivation: askDerivation, exercise: askExercise }[item.kind];
  ask({
    item,
    body,
    reached: place?.attempt === attempt ? place.reached : 0,
    keep: (reached) => keepPlace("prompt", { attempt, reached }),
    finish: (mark) => {
      // The next item may take a moment to load, and a second click must not mark this one twice.
      section.inert = true;
      onMark(mark);
    },
  });
  return section;
}

function askCard({ item, body, reached, keep, finish }: Stage): void {
  const answer = find(body, ".card-answer");
  const typed = el("textarea", {
    rows: 2,
    value: drafts.reload(item.id) ?? "",
    ariaLabel: t("Your answer"),
    placeholder: t("Say it aloud in 30 seconds, or type it here."),
    oninput: () => (typed.value ? drafts.save(item.id, typed.value) : drafts.clear(item.id)),
    onkeydown: (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) show.click();
    },
  });
  const rating = ratingBar((rating) => {
    finish({ rating, ...(typed.value && { answer: typed.value }) });
    drafts.clear(item.id);
  });
  const reveal = () => fill(body, !!typed.value && typed, answer, rating);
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

function askDerivation({ body, reached, keep, finish }: Stage): void {
  const onRate = (rating: Mark["rating"]) => finish({ rating });
  whiteboard(find(body, ".derivation"), { shown: reached, onStep: keep, onRate });
}

function askExercise({ item, body, reached, keep, finish }: Stage): void {
  const cell = find(body, ".mlbook-cell");
  const solution = find<HTMLDetailsElement>(body, ".exercise-solution");
  const footer = el("div", "prompt-footer");
  const earlier = allReviews().findLast((review) => review.item === item.id && review.answer);
  if (earlier) solution.append(fold(t("Your last attempt"), el("pre", "", earlier.answer)));
  body.append(footer);

  // The attempt moves into the log, so that the next review starts from the empty stub.
  const done = (mark: Mark) => {
    const answer = loadEdit(cell.id)?.code;
    finish({ ...mark, ...(answer && { answer }) });
    clearEdit(cell.id);
  };
  // `failures` counts failed runs, and is negative once the reader has seen the solution.
  let failures = reached;
  let passed = false;
  const selfMark = () => {
    if (passed) return;
    failures = -1;
    keep(failures);
    fill(
      footer,
      ratingBar((rating) => done({ rating })),
    );
  };
  fill(
    footer,
    el("p", "study-note", t("Run it to be graded, or open the solution to mark yourself.")),
  );
  solution.ontoggle = selfMark;
  solution.open = failures < 0;
  onGraded(cell, (grade) => {
    if (failures < 0 || passed) return;
    if (!grade.passed) return keep(++failures);
    passed = true;
    const rating = failures > FAILURES_FORGIVEN ? HARD : GOOD;
    const next = button(t("Passed: continue"), () => done({ rating, graded: true }), {
      primary: true,
    });
    fill(footer, next);
  });
  mountCell(cell);
}

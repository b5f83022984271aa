// The mock interview. Its state is the stored questions plus the log, so a reload resumes it.

import { button, enableShortcuts } from "../../buttons.ts";
import { el, fill, find } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { mark } from "../../store/attempts.ts";
import { addMock, allMocks, type Mock } from "../../store/records.ts";
import { SKIPPED } from "../../store/reviews.ts";
import { DEVICE, read, write } from "../../store/storage.ts";
import { prompt } from "../ask/prompt.ts";
import { undoButton } from "../ask/undo.ts";
import type { Catalog } from "../catalog.ts";
import { chapterChoices } from "../chapter-choices.ts";
import { choice, focus, fold, meter } from "../dom.ts";
import { keepPlace, placeOf } from "../place.ts";
import { chooseItems, FORMATS, type Length } from "./questions.ts";
import { clock, pastInterviews, report } from "./report.ts";
import { isFinished, marksIn, partsOf, wasLeft } from "./sitting.ts";

/** The interview that was last sat in this browser. An imported one is not resumed unasked. */
const SAT = `${DEVICE}mock`;

export function show(root: HTMLElement, catalog: Catalog): void {
  enableShortcuts(root);
  const mocks = allMocks();
  const asked = new URLSearchParams(location.search).get("report");
  const reported = mocks.find((mock) => String(mock.at) === asked);
  const own = mocks.find((mock) => mock.at === (placeOf("mock") ?? read(SAT)));
  const parts = own ? partsOf(own, catalog) : [];
  if (reported) showReport(root, catalog, reported);
  else if (own && !isFinished(parts) && !wasLeft(own, parts)) interview(root, catalog, own);
  else fill(root, setup(root, catalog, mocks), ...pastInterviews(mocks, catalog));
}

function showReport(root: HTMLElement, catalog: Catalog, mock: Mock): void {
  const parts = partsOf(mock, catalog);
  const resume = () => interview(root, catalog, mock);
  const action = isFinished(parts)
    ? !wasLeft(mock, parts) && undoButton(() => marksIn(mock), resume)
    : button(t("Continue"), resume);
  fill(root, ...report(mock, catalog, action));
}

function setup(root: HTMLElement, catalog: Catalog, earlier: Mock[]): HTMLElement {
  const lengths = Object.keys(FORMATS).map((minutes) =>
    choice("radio", "length", minutes, t("{minutes} min", { minutes }), minutes === "30"),
  );
  const start = el("button", "button primary", t("Start the interview"));
  const everyChapter = catalog.chapters.map(({ slug }) => slug);
  const form = el(
    "form",
    "study-form",
    el("h2", "", t("Rehearse the real thing")),
    el("p", "", t("A question and its follow-ups, a derivation, then code, against the clock.")),
    el(
      "p",
      "",
      t(
        "Have paper ready and answer aloud. You mark what you say and derive; the book marks the rest.",
      ),
    ),
    el("fieldset", "", el("legend", "", t("Length")), el("div", "study-choices", ...lengths)),
    fold(t("Choose chapters"), chapterChoices(catalog, everyChapter)),
    el("div", "study-actions", start),
  );
  const available = () => {
    const chapters = new FormData(form).getAll("chapter");
    return catalog.items.filter((item) => chapters.includes(item.chapter));
  };
  form.oninput = () => {
    start.disabled = available().length === 0;
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    const minutes = Number(new FormData(form).get("length")) as Length;
    const items = chooseItems(minutes, available(), new Set(earlier.flatMap((mock) => mock.items)));
    const mock = { at: Date.now(), minutes, items: items.map((item) => item.id) };
    addMock(mock);
    interview(root, catalog, mock);
  };
  return form;
}

function interview(root: HTMLElement, catalog: Catalog, mock: Mock): void {
  history.replaceState(history.state, "", location.pathname);
  keepPlace("mock", mock.at);
  write(SAT, mock.at);
  const timer = el("strong", { className: "mock-clock", role: "timer" });
  const timeUp = el("p", { className: "mock-time-up", role: "status" });
  const tick = () => {
    const left = mock.at + mock.minutes * 60_000 - Date.now();
    timer.textContent = clock(left);
    if (left > 0 || timeUp.textContent) return;
    timeUp.textContent = t(
      "Time is up. End the interview, or carry on with answers marked as late.",
    );
  };
  const ticking = setInterval(tick, 1000);
  tick();

  const skip = (ids: string[]) => {
    // Code that has just passed, or a part that another tab marked, keeps its mark.
    const marked = new Set(marksIn(mock).map((review) => review.item));
    const attempts = ids.filter((id) => !marked.has(id)).map((item) => ({ item, mock: mock.at }));
    mark({ rating: SKIPPED }, ...attempts);
    next();
  };

  function next(): void {
    const parts = partsOf(mock, catalog);
    const position = parts.findIndex(({ review }) => !review);
    const item = parts[position]?.item;
    if (!item) {
      clearInterval(ticking);
      history.replaceState(history.state, "", `?report=${mock.at}`);
      showReport(root, catalog, mock);
      focus(find(root, "h2"));
      scrollTo(0, 0);
      return;
    }
    const follows = parts[position - 1]?.item.followUps.includes(item.id);
    const bar = el(
      "div",
      "session-bar",
      timer,
      el("span", "", t("Part {number} of {count}", { number: position + 1, count: parts.length })),
      undoButton(() => marksIn(mock), next),
      button(t("Skip"), () => skip([item.id])),
      button(t("End"), () => {
        const question = t("End the interview? What you have written goes into the report.");
        if (confirm(question)) skip(parts.map((part) => part.item.id));
      }),
    );
    const header = [bar, meter(t("Parts done"), position, parts.length), timeUp];
    const label = follows ? t("Follow-up") : undefined;
    prompt(root, catalog, { item, mock: mock.at, label, header, next });
  }

  next();
}

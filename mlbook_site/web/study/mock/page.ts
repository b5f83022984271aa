// The mock interview. Its state is the stored questions plus the log, so a reload resumes it.

import { button, enableShortcuts } from "../../buttons.ts";
import { el, fill, find } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { addMock, allMocks, type Mock } from "../../store/records.ts";
import { record, SKIPPED } from "../../store/reviews.ts";
import { type Mark, prompt } from "../ask/prompt.ts";
import type { Catalog } from "../catalog.ts";
import { chapterChoices } from "../chapter-choices.ts";
import { choice, focus, fold, meter } from "../dom.ts";
import { loading } from "../loading.ts";
import { chooseItems, FORMATS, type Length } from "./questions.ts";
import { clock, partsOf, pastInterviews, report } from "./report.ts";

export function show(root: HTMLElement, catalog: Catalog): void {
  enableShortcuts(root);
  const mocks = allMocks();
  const asked = new URLSearchParams(location.search).get("report");
  const reported = mocks.find((mock) => String(mock.at) === asked);
  const latest = mocks.at(-1);
  if (reported) fill(root, ...report(reported, catalog));
  else if (latest && partsOf(latest, catalog).some(({ review }) => !review)) {
    interview(root, catalog, latest);
  } else fill(root, setup(root, catalog, mocks), ...pastInterviews(mocks, catalog));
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
        "Have paper ready and answer aloud. You mark what you say and derive; the grader marks your code.",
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

  const waiting = () => partsOf(mock, catalog).filter(({ review }) => !review);
  const answer = (ids: string[], mark: Mark) => {
    for (const item of ids) record({ item, ...mark, mock: mock.at });
    next();
  };

  function next(): void {
    const parts = partsOf(mock, catalog);
    const position = parts.findIndex(({ review }) => !review);
    const item = parts[position]?.item;
    if (!item) {
      clearInterval(ticking);
      history.replaceState(null, "", `?report=${mock.at}`);
      fill(root, ...report(mock, catalog));
      focus(find(root, "h2"));
      scrollTo(0, 0);
      return;
    }
    const follows = parts[position - 1]?.item.followUps.includes(item.id);
    const skip = (ids: string[]) => answer(ids, { rating: SKIPPED });
    const bar = el(
      "div",
      "session-bar",
      timer,
      el("span", "", t("Part {number} of {count}", { number: position + 1, count: parts.length })),
      button(t("Skip"), () => skip([item.id])),
      button(t("End"), () => {
        if (confirm(t("End the interview? The rest will count as skipped."))) {
          skip(waiting().map((part) => part.item.id));
        }
      }),
    );
    void loading(root, async () => {
      const label = follows ? t("Follow-up") : undefined;
      const section = await prompt(item, catalog, (mark) => answer([item.id], mark), label);
      fill(root, bar, meter(t("Parts done"), position, parts.length), timeUp, section);
      focus(find(section, ".prompt-title"));
      scrollTo(0, 0);
    });
  }

  next();
}

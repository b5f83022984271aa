import { type Child, el } from "../../elements.ts";
import { t } from "../../i18n.ts";
import type { Mock } from "../../store/records.ts";
import { GOOD, isWeak, SKIPPED } from "../../store/reviews.ts";
import { ratingName } from "../ask/rating.ts";
import type { Catalog } from "../catalog.ts";
import { comebackNotes } from "../comeback.ts";
import { fold, pageLink, tiles, timeName } from "../dom.ts";
import { itemLink, kindName } from "../item-links.ts";
import { backupNotice } from "../warnings.ts";
import { isFinished, type Part, partsOf, timeUsed } from "./sitting.ts";

export function clock(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function wentWell(parts: Part[]): string {
  return `${parts.filter(({ review }) => review && review.rating >= GOOD).length} / ${parts.length}`;
}

export function report(mock: Mock, catalog: Catalog, action: Child): Child[] {
  const parts = partsOf(mock, catalog);
  const answered = parts.flatMap(({ review }) => (review?.rating ? review : []));
  const graded = answered.filter((review) => review.graded).length;
  const marking = t(
    "Self-marked: {self}. Marked by the book: {graded}. Only the book's marks are objective.",
    { self: answered.length - graded, graded },
  );
  const comebacks = comebackNotes(catalog);
  const rows = parts.map((part) => row(part, mock, comebacks.get(part.item.id)));
  const left = parts.some(({ at, took }) => at && took === undefined);
  return [
    el("h2", "", t("Report: {time}", { time: timeName(mock.at) })),
    tiles(
      [wentWell(parts), t("Went well")],
      [clock(timeUsed(parts)), t("Used of {minutes} min", { minutes: mock.minutes })],
      [parts.length - answered.length, t("Not marked")],
    ),
    el("p", "mock-marking", marking),
    left && el("p", "", t("You were away for over an hour. The time of that part is not counted.")),
    el("ol", "study-list mock-report", ...rows),
    el(
      "div",
      "study-actions",
      pageLink("mock", t("Another interview"), "", "button primary"),
      pageLink("review", t("Practise weak items"), "?weak", "button"),
      action,
    ),
    backupNotice(),
  ];
}

function row({ item, review, answer, at = 0, took }: Part, mock: Mock, comeback = ""): HTMLElement {
  const rating = review?.rating ?? SKIPPED;
  const attempted = rating !== SKIPPED || !!answer;
  const notes = [
    kindName(item.kind),
    rating !== SKIPPED && (review?.graded ? t("Marked by the book") : t("Self-marked")),
    took !== undefined && (attempted || took >= 1000) && clock(took),
    attempted && at > mock.at + mock.minutes * 60_000 && t("After time"),
    isWeak(review) && comeback,
  ];
  const unfinished = rating === SKIPPED && attempted;
  const result = el("span", "rating-badge", unfinished ? t("Unfinished") : ratingName(rating));
  result.dataset.rating = String(rating);
  const written = !!answer && fold(t("Your answer"), el("pre", "", answer));
  const note = el("p", "study-note", notes.filter(Boolean).join(" · "));
  return el("li", "", el("div", "", itemLink(item), note, written), result);
}

export function pastInterviews(mocks: Mock[], catalog: Catalog): HTMLElement[] {
  if (mocks.length === 0) return [];
  const rows = mocks.toReversed().map((mock) => {
    const parts = partsOf(mock, catalog);
    const summary = t("{minutes} min · {score} went well", {
      minutes: mock.minutes,
      score: wentWell(parts),
    });
    const link = pageLink("mock", timeName(mock.at), `?report=${mock.at}`);
    return el(
      "li",
      "",
      link,
      el("span", "study-note", summary, !isFinished(parts) && ` · ${t("Unfinished")}`),
    );
  });
  return [el("h2", "", t("Past interviews")), el("ul", "study-list", ...rows)];
}

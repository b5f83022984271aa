import { el } from "../../elements.ts";
import { t } from "../../i18n.ts";
import type { Mock } from "../../store/records.ts";
import { allReviews, GOOD, type Review, SKIPPED } from "../../store/reviews.ts";
import { ratingName } from "../ask/rating.ts";
import type { Catalog, Item } from "../catalog.ts";
import { fold, pageLink, tiles, timeName } from "../dom.ts";
import { itemLink, kindName } from "../item-links.ts";

export interface Part {
  item: Item;
  review: Review | undefined;
}

/** The interview's items that are still in the book, each with its answer if it has one. */
export function partsOf(mock: Mock, { items }: Catalog): Part[] {
  const reviews = allReviews().filter((review) => review.mock === mock.at);
  return mock.items.flatMap((id) => {
    const item = items.find((each) => each.id === id);
    return item ? { item, review: reviews.find((review) => review.item === id) } : [];
  });
}

export function clock(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function wentWell(parts: Part[]): string {
  return `${parts.filter(({ review }) => review && review.rating >= GOOD).length} / ${parts.length}`;
}

export function report(mock: Mock, catalog: Catalog): HTMLElement[] {
  const parts = partsOf(mock, catalog);
  const answered = parts.flatMap(({ review }) => (review?.rating ? review : []));
  const graded = answered.filter((review) => review.graded).length;
  const marking = t(
    "Self-marked: {self}. Marked by the grader: {graded}. Only the grader's marks are objective.",
    { self: answered.length - graded, graded },
  );
  const rows = parts.map((part, n) => row(part, parts[n - 1]?.review?.at ?? mock.at, mock));
  return [
    el("h2", "", t("Report: {time}", { time: timeName(mock.at) })),
    tiles(
      [wentWell(parts), t("Went well")],
      [
        clock((answered.at(-1)?.at ?? mock.at) - mock.at),
        t("Used of {minutes} min", { minutes: mock.minutes }),
      ],
      [parts.length - answered.length, t("Skipped")],
    ),
    el("p", "mock-marking", marking),
    el("ol", "study-list mock-report", ...rows),
    el(
      "div",
      "study-actions",
      pageLink("mock", t("Another interview"), "", "button primary"),
      pageLink("review", t("Practise weak items"), "?weak", "button"),
    ),
  ];
}

function row({ item, review }: Part, began: number, mock: Mock): HTMLElement {
  const rating = review?.rating ?? SKIPPED;
  const notes = [kindName(item.kind)];
  if (review?.rating) {
    notes.push(review.graded ? t("Marked by the grader") : t("Self-marked"));
    notes.push(clock(review.at - began));
    if (review.at > mock.at + mock.minutes * 60_000) notes.push(t("After time"));
  }
  const result = el("span", "rating-badge", ratingName(rating));
  result.dataset.rating = String(rating);
  const answer = !!review?.answer && fold(t("Your answer"), el("pre", "", review.answer));
  const detail = el("div", "", itemLink(item), el("p", "study-note", notes.join(" · ")), answer);
  return el("li", "", detail, result);
}

export function pastInterviews(mocks: Mock[], catalog: Catalog): HTMLElement[] {
  if (mocks.length === 0) return [];
  const rows = mocks.toReversed().map((mock) => {
    const summary = t("{minutes} min · {score} went well", {
      minutes: mock.minutes,
      score: wentWell(partsOf(mock, catalog)),
    });
    const link = pageLink("mock", timeName(mock.at), `?report=${mock.at}`);
    return el("li", "", link, el("span", "study-note", summary));
  });
  return [el("h2", "", t("Past interviews")), el("ul", "study-list", ...rows)];
}

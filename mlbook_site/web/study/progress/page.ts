// What is known, what is weak, and where to go next.

import { type Child, el, fill, find } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { allReviews, GOOD, isWeak, SKIPPED } from "../../store/reviews.ts";
import { onChangeElsewhere } from "../../store/storage.ts";
import { ratingName } from "../ask/rating.ts";
import { undoButton } from "../ask/undo.ts";
import { byPart, type Catalog, type Chapter, type Item, rarity } from "../catalog.ts";
import { comebackNotes } from "../comeback.ts";
import { DAYS_DRAWN, dayBars } from "../day-bars.ts";
import { focus, fold, inEdition, pageLink, tiles, timeName } from "../dom.ts";
import { itemFold, itemRow } from "../item-links.ts";
import { dayName, dayOf, onNewDay, today } from "../schedule/days.ts";
import { historyOf, type Memory, memoryOf } from "../schedule/memory.ts";
import { backupNotice } from "../warnings.ts";
import { backup } from "./backup.ts";
import { conflicts, editList } from "./versions.ts";

const STATUSES = ["known", "due", "weak", "unseen"] as const;
type Status = (typeof STATUSES)[number];
type Known = { item: Item; memory: Memory | undefined; status: Status };

const WEAK_SHOWN = 10;
const RECENT_SHOWN = 20;

export function show(root: HTMLElement, catalog: Catalog): void {
  const [summary, versions] = [el("div"), el("div")];
  const recent = fold(t("Latest marks"), el("ul", "study-list recent-marks"));
  const redraw = (changed: HTMLElement) => () => {
    draw();
    focus(changed);
  };
  const draw = () => {
    fill(summary, ...overview(catalog));
    fill(find(recent, "ul"), ...recentMarks(catalog, redraw(recent)));
    recent.hidden = !recent.querySelector("li");
    fill(versions, ...conflicts(catalog, redraw(versions)), editList(catalog));
  };
  draw();
  fill(root, summary, recent, backup(draw), versions);
  onChangeElsewhere(draw);
  onNewDay(draw);
  if (location.hash === "#versions") versions.scrollIntoView();
}

function statusOf(memory: Memory | undefined): Status {
  if (!memory) return "unseen";
  if (isWeak(memory.last)) return "weak";
  return memory.due <= today() ? "due" : "known";
}

function statusName(status: Status): string {
  return { known: t("Known"), due: t("Due"), weak: t("Weak"), unseen: t("Not seen") }[status];
}

function having(status: Status, all: Known[]): Known[] {
  return all.filter((each) => each.status === status);
}

function overview(catalog: Catalog): Child[] {
  const history = historyOf(allReviews());
  const all = catalog.items.map((item): Known => {
    const memory = memoryOf(history.get(item.id));
    return { item, memory, status: statusOf(memory) };
  });
  const perDay = new Map<number, number>();
  for (const { at, rating } of allReviews()) {
    const day = dayOf(at);
    if (rating !== SKIPPED) perDay.set(day, (perDay.get(day) ?? 0) + 1);
  }
  const lastDay = perDay.has(today()) ? today() : today() - 1;
  let streak = 0;
  while (perDay.has(lastDay - streak)) streak++;

  const drills = allReviews().filter((review) => review.item.startsWith("drill:"));
  const drillScore = t("Drills right at the first try: {right} of {count}.", {
    right: drills.filter((review) => review.rating === GOOD).length,
    count: drills.length,
  });
  const ids = new Set(catalog.items.map((item) => item.id));
  const gone = [...history.keys()].filter((id) => !ids.has(id) && !id.startsWith("drill:")).length;
  const kept = t("Items no longer in the book, whose history is kept: {count}.", { count: gone });
  return [
    tiles(
      [`${all.length - having("unseen", all).length} / ${all.length}`, t("Seen")],
      [having("weak", all).length, t("Weak")],
      [having("due", all).length, t("Due")],
      [streak, t("Days in a row")],
    ),
    backupNotice(),
    activity(perDay),
    el("div", "study-actions", pageLink("review", t("Go to review"), "", "button primary")),
    ...weakSpots(having("weak", all), catalog),
    el("h2", "", t("By chapter")),
    el("p", "status-key", ...STATUSES.map((status) => el("span", status, statusName(status)))),
    ...[...byPart(catalog)].map(([title, chapters]) => partFold(title, chapters, all)),
    drills.length > 0 && el("p", "study-note", drillScore),
    gone > 0 && el("p", "study-note", kept),
  ];
}

function activity(perDay: Map<number, number>): HTMLElement {
  const days = Array.from({ length: DAYS_DRAWN }, (_, n) => today() - DAYS_DRAWN + 1 + n);
  const most = Math.max(1, ...days.map((day) => perDay.get(day) ?? 0));
  const bars = days.map((day) => {
    const count = perDay.get(day) ?? 0;
    const title = t("{day}: {count} reviewed", { day: dayName(day), count });
    return { title, share: count / most };
  });
  return dayBars(today() - DAYS_DRAWN + 1, bars, t("Reviews a day, over the last four weeks."));
}

function weakSpots(weak: Known[], catalog: Catalog): Child[] {
  const heading = el("h2", "", t("Weak spots"));
  if (weak.length === 0) {
    return [
      heading,
      el("p", "", t("None for now. What you mark as missed or shaky appears here.")),
    ];
  }
  const rating = ({ memory }: Known) => memory?.last.rating ?? SKIPPED;
  weak.sort((a, b) => rarity(a.item) - rarity(b.item) || rating(a) - rating(b));
  const comebacks = comebackNotes(catalog);
  const rows = weak
    .slice(0, WEAK_SHOWN)
    .map((each) =>
      itemRow(each.item, `${ratingName(rating(each))} · ${comebacks.get(each.item.id)}`),
    );
  const rest = weak.slice(WEAK_SHOWN).map(({ item }) => item);
  return [
    heading,
    el("ul", "study-list weak-spots", ...rows),
    rest.length > 0 && itemFold(t("{count} more", { count: rest.length }), rest),
    el("div", "study-actions", pageLink("review", t("Practise weak items"), "?weak", "button")),
  ];
}

/** Any mark can be undone here, wherever it was made. */
function recentMarks({ items }: Catalog, onUndo: () => void): HTMLElement[] {
  const marks = allReviews().filter((review) => review.rating !== SKIPPED);
  return marks
    .slice(-RECENT_SHOWN)
    .reverse()
    .map((review) => {
      const item = items.find(({ id }) => id === review.item);
      const note = `${ratingName(review.rating)} · ${timeName(review.at)}`;
      const undo = undoButton(() => [review], onUndo, "");
      if (item) return itemRow(item, note, undo);
      const drill = review.item.startsWith("drill:");
      const name = drill
        ? pageLink("drills", t("By hand"), `#${review.item.replace(":", "-")}`)
        : t("No longer in the book");
      return el("li", "", el("div", "", name, el("p", "study-note", note)), undo);
    });
}

function partFold(title: string, chapters: Chapter[], all: Known[]): HTMLElement {
  const rows = chapters.map(({ slug, title }) => {
    const link = el("a", { href: inEdition(`chapters/${slug}/index.html`) }, title);
    const practise = pageLink("review", t("Practise"), `?chapter=${slug}`);
    practise.ariaLabel = t("Practise {chapter}", { chapter: title });
    return el("li", "", link, statusBar([slug], all), practise);
  });
  const slugs = chapters.map(({ slug }) => slug);
  const label = t("Practise {chapter}", { chapter: title });
  const practise = pageLink("review", label, `?chapter=${slugs.join("+")}`, "button");
  const details = fold(title, el("ul", "chapter-bars", ...rows), el("p", "", practise));
  details.classList.add("part-progress");
  find(details, "summary").append(statusBar(slugs, all));
  return details;
}

function statusBar(slugs: string[], all: Known[]): HTMLElement {
  const own = all.filter(({ item }) => slugs.includes(item.chapter));
  const counts = Object.fromEntries(STATUSES.map((each) => [each, having(each, own).length]));
  const label = t("{known} known, {due} due, {weak} weak, {unseen} not seen", counts);
  const segments = STATUSES.map((status) => {
    const segment = el("span", status);
    segment.style.flexGrow = String(counts[status]);
    return segment;
  });
  const properties = { className: "status-bar", role: "img", ariaLabel: label, title: label };
  return el("span", properties, ...segments);
}

// What is known, what is weak, and where to go next.

import { el, fill } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { allReviews, GOOD, isWeak, SKIPPED } from "../../store/reviews.ts";
import { onChangeElsewhere } from "../../store/storage.ts";
import { ratingName } from "../ask/rating.ts";
import type { Catalog, Chapter, Item } from "../catalog.ts";
import { DAYS_DRAWN, dayBars } from "../day-bars.ts";
import { focus, inEdition, pageLink, tiles } from "../dom.ts";
import { itemFold, itemRow, kindName } from "../item-links.ts";
import { dayName, dayOf, today } from "../schedule/days.ts";
import { historyOf, type Memory, memoryOf } from "../schedule/memory.ts";
import { backup } from "./backup.ts";
import { conflicts, editList } from "./versions.ts";

const STATUSES = ["known", "due", "weak", "unseen"] as const;
type Status = (typeof STATUSES)[number];
type Known = { item: Item; memory: Memory | undefined; status: Status };

const WEAK_SHOWN = 10;

export function show(root: HTMLElement, catalog: Catalog): void {
  const [summary, versions] = [el("div"), el("div")];
  const chosen = () => {
    draw();
    focus(versions);
  };
  const draw = () => {
    fill(summary, ...overview(catalog));
    fill(versions, ...conflicts(chosen), editList());
  };
  draw();
  fill(root, summary, backup(draw), versions);
  onChangeElsewhere(draw);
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

function overview(catalog: Catalog): (HTMLElement | false)[] {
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
    activity(perDay),
    el("div", "study-actions", pageLink("review", t("Go to review"), "", "button primary")),
    ...weakSpots(having("weak", all)),
    el("h2", "", t("By chapter")),
    el("p", "status-key", ...STATUSES.map((status) => el("span", status, statusName(status)))),
    el("ul", "chapter-bars", ...catalog.chapters.map((chapter) => chapterRow(chapter, all))),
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

function weakSpots(weak: Known[]): (HTMLElement | false)[] {
  const heading = el("h2", "", t("Weak spots"));
  if (weak.length === 0) {
    return [
      heading,
      el("p", "", t("None for now. What you mark as missed or shaky appears here.")),
    ];
  }
  weak.sort((a, b) => (a.memory?.stability ?? 0) - (b.memory?.stability ?? 0));
  const rows = weak.slice(0, WEAK_SHOWN).map(({ item, memory }) => {
    return itemRow(item, `${kindName(item.kind)} · ${ratingName(memory?.last.rating ?? SKIPPED)}`);
  });
  const rest = weak.slice(WEAK_SHOWN).map(({ item }) => item);
  return [
    heading,
    el("ul", "study-list weak-spots", ...rows),
    rest.length > 0 && itemFold(t("{count} more", { count: rest.length }), rest),
    el("div", "study-actions", pageLink("review", t("Practise weak items"), "?weak", "button")),
  ];
}

function chapterRow({ slug, title }: Chapter, all: Known[]): HTMLElement {
  const own = all.filter(({ item }) => item.chapter === slug);
  const counts = Object.fromEntries(STATUSES.map((each) => [each, having(each, own).length]));
  const label = t("{known} known, {due} due, {weak} weak, {unseen} not seen", counts);
  const segments = STATUSES.map((status) => {
    const segment = el("span", status);
    segment.style.flexGrow = String(counts[status]);
    return segment;
  });
  const practise = pageLink("review", t("Practise"), `?chapter=${slug}`);
  practise.ariaLabel = t("Practise {chapter}", { chapter: title });
  return el(
    "li",
    "",
    el("a", { href: inEdition(`chapters/${slug}/index.html`) }, title),
    el(
      "div",
      { className: "status-bar", role: "img", ariaLabel: label, title: label },
      ...segments,
    ),
    practise,
  );
}

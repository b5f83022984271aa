// The review page: a plan's form, its daily view, or a session.

import { button, enableShortcuts } from "../../buttons.ts";
import { el, fill, find } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { PLAN, type Plan, plans } from "../../store/records.ts";
import { allReviews, isWeak, type Review } from "../../store/reviews.ts";
import { onChangeElsewhere } from "../../store/storage.ts";
import { undoButton } from "../ask/undo.ts";
import type { Catalog } from "../catalog.ts";
import { focus, pageLink, tiles } from "../dom.ts";
import { keepPlace, placeOf } from "../place.ts";
import { dayName, dayOf, fromDate, onNewDay, today } from "../schedule/days.ts";
import { historyOf } from "../schedule/memory.ts";
import { queueOf, scheduleOf } from "../schedule/planner.ts";
import { backupNotice } from "../warnings.ts";
import { itemsAsked } from "./free.ts";
import { planForm } from "./plan-form.ts";
import { lastMarkNote, marksOf, runSession } from "./session.ts";
import { todayView } from "./today.ts";

export function show(root: HTMLElement, catalog: Catalog): void {
  enableShortcuts(root);
  const asked = new URLSearchParams(location.search);
  if (["chapter", "weak", "rest", "due"].some((name) => asked.has(name))) {
    showFree(root, catalog, asked);
    onNewDay(() => showFree(root, catalog, asked));
  } else showPlan(root, catalog);
}

/** When this tab's session began, if that was today. */
function begunToday(): number | undefined {
  const since = placeOf<number>("since");
  return since !== undefined && dayOf(since) === today() ? since : undefined;
}

/** The last of a session's marks can still be undone when the session is over. */
function lastMark(catalog: Catalog, marks: () => Review[], resume: (item?: string) => void) {
  const last = marks().at(-1);
  return last && el("div", "mark-outcome", lastMarkNote(last, catalog), undoButton(marks, resume));
}

function showFree(root: HTMLElement, catalog: Catalog, asked: URLSearchParams): void {
  const since = begunToday() ?? Date.now();
  keepPlace("since", since);
  const items = itemsAsked(asked, catalog, since);
  const marks = () => marksOf(items, since);
  const recent = () => historyOf(marks());
  const queue = () => {
    const done = recent();
    return items.filter((item) => !done.has(item.id));
  };
  const leave = () => {
    const looks = [...recent().values()];
    const weak = looks.filter((each) => isWeak(each.at(-1))).length;
    const remaining = queue().length > 0;
    const ending = items.length > 0 ? t("Session done") : t("Nothing to review here");
    const heading = el("h2", "", remaining ? t("Paused") : ending);
    const links = el(
      "div",
      "study-actions",
      remaining && button(t("Continue"), () => run(), { primary: true, key: "Space" }),
      pageLink("progress", t("See your progress"), "", "button"),
      pageLink("review", t("Go to your plan"), "", "button"),
    );
    const figures = tiles([looks.length, t("Reviewed")], [weak, t("Weak")]);
    const card = el("div", "today-card", heading, links);
    fill(root, card, lastMark(catalog, marks, run), backupNotice(), figures);
    focus(heading);
  };
  const run = (first?: string) => runSession(root, catalog, { marks, queue, leave }, first);
  run();
}

function showPlan(root: HTMLElement, catalog: Catalog): void {
  const history = () => historyOf(allReviews());

  function home(): void {
    const plan = plans.reload(PLAN);
    const since = begunToday();
    if (!plan || fromDate(plan.interview) < today()) edit(undefined, plan);
    else if (since !== undefined) study(plan, since);
    else overview(plan);
  }

  function overview(plan: Plan): void {
    const looks = history();
    const marks = () => marksOf(catalog.items, new Date().setHours(0, 0, 0, 0));
    const view = todayView(scheduleOf(plan, catalog.items, looks, today()), looks, {
      start: () => study(plan, Date.now()),
      edit: () => moved(() => edit(plan)),
      save,
      lastMark: lastMark(catalog, marks, (item) => study(plan, Date.now(), item)),
      end: () => {
        if (!confirm(t("End this plan? Your reviews are kept."))) return;
        plans.clear(PLAN);
        moved(home);
      },
    });
    fill(root, ...view);
  }

  function moved(draw: () => void): void {
    draw();
    focus(find(root, "h2"));
  }

  function save(plan: Plan): void {
    plans.save(PLAN, plan);
    moved(home);
  }

  function edit(plan: Plan | undefined, past?: Plan): void {
    const alternative = plan
      ? button(t("Cancel"), () => moved(home))
      : pageLink("review", t("No date yet? Review without a plan"), "?due");
    const day = past ? dayName(fromDate(past.interview)) : "";
    fill(
      root,
      past && el("p", "notice", t("Your plan for {day} has ended. We hope it went well.", { day })),
      el("h2", "", t("When is your interview?")),
      planForm(catalog, history(), plan, save, alternative),
    );
  }

  function study(plan: Plan, since: number, first?: string): void {
    keepPlace("since", since);
    // A session that runs past midnight finishes the day that it began.
    const schedule = scheduleOf(plan, catalog.items, history(), dayOf(since));
    const leave = () => {
      keepPlace("since", undefined);
      moved(home);
    };
    const marks = () => marksOf(catalog.items, since);
    runSession(root, catalog, { marks, queue: () => queueOf(schedule, history()), leave }, first);
  }

  // A tab that was left open overnight, or beside another, must not show an old list.
  onChangeElsewhere(() => root.querySelector(".today-card:not([inert])") && home());
  onNewDay(() => root.querySelector(".today-card, .prompt") && home());
  home();
  root.tabIndex = -1;
  root.focus({ preventScroll: true });
}

// The review page: a plan's form, its daily view, or a session.

import { button, enableShortcuts } from "../../buttons.ts";
import { el, fill, find } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { PLAN, type Plan, plans } from "../../store/records.ts";
import { allReviews, isWeak } from "../../store/reviews.ts";
import { onChangeElsewhere } from "../../store/storage.ts";
import type { Catalog } from "../catalog.ts";
import { focus, pageLink, tiles } from "../dom.ts";
import { keepPlace, placeOf } from "../place.ts";
import { dayName, dayOf, fromDate, today } from "../schedule/days.ts";
import { historyOf } from "../schedule/memory.ts";
import { queueOf, scheduleOf } from "../schedule/planner.ts";
import { itemsAsked } from "./free.ts";
import { planForm } from "./plan-form.ts";
import { runSession } from "./session.ts";
import { todayView } from "./today.ts";

export function show(root: HTMLElement, catalog: Catalog): void {
  enableShortcuts(root);
  const asked = new URLSearchParams(location.search);
  if (["chapter", "weak", "due"].some((name) => asked.has(name))) showFree(root, catalog, asked);
  else showPlan(root, catalog);
}

function showFree(root: HTMLElement, catalog: Catalog, asked: URLSearchParams): void {
  const since = placeOf<number>("since") ?? Date.now();
  keepPlace("since", since);
  const items = itemsAsked(asked, catalog, since);
  const recent = () => historyOf(allReviews().filter((review) => review.at >= since));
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
      remaining && button(t("Continue"), run, { primary: true, key: "Space" }),
      pageLink("progress", t("See your progress"), "", "button"),
      pageLink("review", t("Go to your plan"), "", "button"),
    );
    const figures = tiles([looks.length, t("Reviewed")], [weak, t("Weak")]);
    fill(root, el("div", "today-card", heading, links), figures);
    focus(heading);
  };
  const run = () => runSession(root, catalog, { since, queue, leave });
  run();
}

function showPlan(root: HTMLElement, catalog: Catalog): void {
  const history = () => historyOf(allReviews());

  function home(): void {
    const plan = plans.reload(PLAN);
    const since = placeOf<number>("since");
    if (!plan || fromDate(plan.interview) < today()) edit(undefined, plan);
    else if (since !== undefined && dayOf(since) === today()) study(plan, since);
    else overview(plan);
  }

  function overview(plan: Plan): void {
    const looks = history();
    const view = todayView(scheduleOf(plan, catalog.items, looks, today()), looks, {
      start: () => study(plan, Date.now()),
      edit: () => moved(() => edit(plan)),
      save,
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

  function study(plan: Plan, since: number): void {
    keepPlace("since", since);
    // A session that runs past midnight finishes the day that it began.
    const schedule = scheduleOf(plan, catalog.items, history(), dayOf(since));
    const leave = () => {
      keepPlace("since", undefined);
      moved(home);
    };
    runSession(root, catalog, { since, queue: () => queueOf(schedule, history()), leave });
  }

  // A tab that was left open overnight, or beside another, must not show an old list.
  const refresh = () => {
    if (root.querySelector(".today-card")) home();
  };
  onChangeElsewhere(refresh);
  document.addEventListener("visibilitychange", refresh);
  home();
  root.tabIndex = -1;
  root.focus({ preventScroll: true });
}

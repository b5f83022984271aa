// The page that a reader with a plan opens each day.

import { button } from "../../buttons.ts";
import { type Child, el } from "../../elements.ts";
import { t } from "../../i18n.ts";
import type { Plan } from "../../store/records.ts";
import { isWeak } from "../../store/reviews.ts";
import { meter, pageLink, tiles } from "../dom.ts";
import { itemFold } from "../item-links.ts";
import { dayName, fromDate } from "../schedule/days.ts";
import type { History } from "../schedule/memory.ts";
import { minutesOf } from "../schedule/packing.ts";
import { isWarmUp, looksDuring, queueOf, type Schedule } from "../schedule/planner.ts";
import { backupNotice } from "../warnings.ts";
import { dayChart, promise } from "./forecast.ts";

export interface Actions {
  start(): void;
  edit(): void;
  save(plan: Plan): void;
  end(): void;
  /** The last mark and the button that undoes it. */
  lastMark: Child;
}

export function todayView(schedule: Schedule, history: History, actions: Actions): Child[] {
  const { plan, items, chosen, today, days } = schedule;
  const queue = queueOf(schedule, history);
  const seen = chosen.filter((item) => looksDuring(plan, item, history).length > 0).length;
  const weak = items.filter((item) => isWeak(history.get(item.id)?.at(-1))).length;
  const spent = minutesOf(
    [...new Set([...chosen, ...(days[0]?.again ?? [])])].flatMap((item) =>
      looksDuring(plan, item, history).flatMap(({ day }) => (day === today ? item : [])),
    ),
  );
  const over = spent + minutesOf(queue) - plan.minutes;
  const interview = fromDate(plan.interview);
  const practiseWeak = weak > 0 && pageLink("review", t("Practise weak items"), "?weak", "button");

  const work = el("div", "today-card");
  if (queue.length > 0) {
    const size = { count: queue.length, minutes: minutesOf(queue) };
    const overtime = t("That is {minutes} min more than planned for today.", { minutes: over });
    const start = button(spent > 0 ? t("Continue") : t("Start"), actions.start, {
      primary: true,
      key: "Space",
    });
    work.append(
      el("h2", "", t("Today: {count} to go, about {minutes} min", size)),
      over > 0 ? el("p", "", overtime) : "",
      el("div", "study-actions", start),
      itemFold(t("See today's list"), queue),
    );
  } else {
    const finished = t("That is the last day's work. Good luck at the interview!");
    const mock = pageLink("mock", t("Try a mock interview"), "", "button");
    work.append(
      el("h2", "", t("Done for today")),
      el("p", "", days.length > 1 ? t("Come back tomorrow.") : finished),
      el("div", "study-actions", mock, practiseWeak),
    );
  }
  return [
    work,
    actions.lastMark,
    (spent > 0 || queue.length === 0) && backupNotice(),
    tiles(
      [interview - today, t("Days until {day}", { day: dayName(interview) })],
      [`${seen} / ${chosen.length}`, t("Seen")],
      [weak, t("Weak")],
    ),
    meter(t("Seen"), seen, chosen.length),
    promise(schedule, actions.save),
    !isWarmUp(plan, today) && dayChart(schedule),
    el(
      "div",
      "study-actions",
      // The evening before may run past midnight.
      isWarmUp(plan, today) &&
        seen < chosen.length &&
        pageLink("review", t("Study what you have not seen"), "?rest", "button"),
      button(t("Change plan"), actions.edit),
      button(t("End plan"), actions.end),
      pageLink("progress", t("See your progress")),
    ),
  ];
}

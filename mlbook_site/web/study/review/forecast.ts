// Shows what a plan asks of each day, and what it cannot fit.

import { button } from "../../buttons.ts";
import { el } from "../../elements.ts";
import { t } from "../../i18n.ts";
import type { Plan } from "../../store/records.ts";
import { DAYS_DRAWN, dayBars } from "../day-bars.ts";
import { itemFold } from "../item-links.ts";
import { dayName } from "../schedule/days.ts";
import { minutesOf } from "../schedule/packing.ts";
import { isWarmUp, MAX_MINUTES, type Schedule } from "../schedule/planner.ts";

export function dayChart({ plan, today, days }: Schedule): HTMLElement {
  const bars = days.slice(0, DAYS_DRAWN).map((day, index) => {
    const title = t("{day}: {count} new, about {minutes} min", {
      day: dayName(today + index),
      count: day.first.length,
      minutes: day.minutes,
    });
    return { title, share: day.minutes / plan.minutes };
  });
  return dayBars(today, bars, t("Filled: first and second looks. The rest is for spaced review."));
}

/** The plan's promise or, if it cannot be kept, exactly what is left out and two ways to mend it. */
export function promise(schedule: Schedule, change: (plan: Plan) => void): HTMLElement {
  const { plan, chosen, wontFit, dispensable, minutesNeeded } = schedule;
  if (isWarmUp(plan, schedule.today)) {
    return el(
      "p",
      "",
      t("The interview is today, so there is only a short warm-up on weak items."),
    );
  }
  if (wontFit.length === 0) {
    const text = t("It fits: you will see all {count} before the day, and the weak ones again.", {
      count: chosen.length,
    });
    return el("p", "plan-fits", text);
  }
  const problem = t(
    "{count} of {total} won't fit before the day: about {minutes} min, plus second looks.",
    {
      count: wontFit.length,
      total: new Set([...chosen, ...wontFit]).size,
      minutes: minutesOf(wontFit),
    },
  );
  const longer = button(t("Study {minutes} min a day", { minutes: minutesNeeded }), () =>
    change({ ...plan, minutes: minutesNeeded }),
  );
  const cut = button(t("Leave these out"), () =>
    change({ ...plan, without: [...plan.without, ...dispensable.map((item) => item.id)] }),
  );
  return el(
    "div",
    "notice plan-shortfall",
    el("p", "", problem),
    el(
      "div",
      "study-actions",
      minutesNeeded <= MAX_MINUTES && longer,
      dispensable.length > 0 && cut,
    ),
    itemFold(t("What won't fit, chosen from the least asked"), wontFit),
  );
}

// Review outside a plan: some chapters, the weak items, the rest of a plan, or whatever is due.

import { PLAN, plans } from "../../store/records.ts";
import { allReviews, isWeak } from "../../store/reviews.ts";
import { type Catalog, type Item, rarity } from "../catalog.ts";
import { dayOf } from "../schedule/days.ts";
import { dueOn, historyOf } from "../schedule/memory.ts";
import { chosenBy, looksDuring } from "../schedule/planner.ts";

const NEW_PER_SESSION = 10;

/** The items that the page's address asks for, as they stood when the session began. */
export function itemsAsked(asked: URLSearchParams, { items }: Catalog, since: number): Item[] {
  const history = historyOf(allReviews().filter((review) => review.at < since));
  if (asked.has("chapter")) {
    const slugs = asked.get("chapter")?.split(" ");
    const chapter = items.filter((item) => slugs?.includes(item.chapter));
    const due = new Set(dueOn(dayOf(since), chapter, history));
    const unseen = chapter.filter((item) => !history.has(item.id));
    return [...new Set([...due, ...unseen, ...chapter])];
  }
  const plan = plans.stored(PLAN)?.value;
  if (asked.has("rest") && plan) {
    const rest = chosenBy(plan, items).filter((item) => !looksDuring(plan, item, history).length);
    return rest.sort((a, b) => rarity(a) - rarity(b));
  }
  if (asked.has("weak")) return items.filter((item) => isWeak(history.get(item.id)?.at(-1)));
  const unseen = items.filter((item) => !history.has(item.id));
  return [...dueOn(dayOf(since), items, history), ...unseen.slice(0, NEW_PER_SESSION)];
}

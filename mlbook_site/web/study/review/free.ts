// Review outside a plan: some chapters, the weak items, or whatever is due.

import { allReviews, isWeak } from "../../store/reviews.ts";
import type { Catalog, Item } from "../catalog.ts";
import { dayOf } from "../schedule/days.ts";
import { dueOn, historyOf } from "../schedule/memory.ts";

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
  if (asked.has("weak")) return items.filter((item) => isWeak(history.get(item.id)?.at(-1)));
  const unseen = items.filter((item) => !history.has(item.id));
  return [...dueOn(dayOf(since), items, history), ...unseen.slice(0, NEW_PER_SESSION)];
}

// Works through a queue of items, one at a time.

import { button } from "../../buttons.ts";
import { el } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { allReviews, isWeak, type Review } from "../../store/reviews.ts";
import { prompt } from "../ask/prompt.ts";
import { ratingName } from "../ask/rating.ts";
import { undoButton } from "../ask/undo.ts";
import { bodyOf, type Catalog, type Item } from "../catalog.ts";
import { comebackNotes } from "../comeback.ts";
import { meter } from "../dom.ts";
import { keepPlace, placeOf } from "../place.ts";
import { minutesOf } from "../schedule/packing.ts";

export interface Session {
  /** The marks made in it so far, and the items that are left, given the log as it is now. */
  marks(): Review[];
  queue(): Item[];
  leave(): void;
}

/** The marks that these items got from `since` on, outside mock interviews. */
export function marksOf(items: Item[], since: number): Review[] {
  const ids = new Set(items.map(({ id }) => id));
  return allReviews().filter(({ at, item, mock }) => at >= since && !mock && ids.has(item));
}

/** What the mark was and, if it was weak, when its item comes back. */
export function lastMarkNote(review: Review | undefined, catalog: Catalog): HTMLElement {
  const said = review && t("Last mark: {mark}.", { mark: ratingName(review.rating) });
  const when = review && isWeak(review) && comebackNotes(catalog).get(review.item);
  return el("p", "study-note last-mark", said, when && ` ${when}`);
}

/** Begins with the item whose id is `first`, if the queue has it. */
export function runSession(
  root: HTMLElement,
  catalog: Catalog,
  session: Session,
  first = "",
): void {
  // Such as a coding exercise that comes up on a phone.
  const postponed = placeOf<string[]>("postponed") ?? [];
  const rank = ({ id }: Item) => (id === first ? -2 : postponed.lastIndexOf(id));
  const queue = session.queue().sort((a, b) => rank(a) - rank(b));
  const [item, following] = queue;
  if (!item) {
    session.leave();
    return;
  }
  const next = (id?: string) => runSession(root, catalog, session, id);
  const marks = session.marks();
  const left = t("{count} left · about {minutes} min", {
    count: queue.length,
    minutes: minutesOf(queue),
  });
  const later = button(t("Later"), () => {
    keepPlace("postponed", [...postponed, item.id]);
    next();
  });
  later.disabled = !following;
  const undo = undoButton(session.marks, next);
  const header = [
    el("div", "session-bar", el("span", "", left), undo, later, button(t("Pause"), session.leave)),
    meter(t("Done in this session"), marks.length, marks.length + queue.length),
    lastMarkNote(marks.at(-1), catalog),
  ];
  prompt(root, catalog, { item, header, next: () => next() });
  if (following) bodyOf(following).catch(() => undefined);
}

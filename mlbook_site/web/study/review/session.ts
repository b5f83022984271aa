// Works through a queue of items, one at a time.

import { button } from "../../buttons.ts";
import { el, fill, find } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { allReviews, record, undo } from "../../store/reviews.ts";
import { type Mark, prompt } from "../ask/prompt.ts";
import { bodyOf, type Catalog, type Item } from "../catalog.ts";
import { focus, meter } from "../dom.ts";
import { loading } from "../loading.ts";
import { minutesOf } from "../schedule/packing.ts";

export interface Session {
  /** When the session began. */
  since: number;
  /** What is left, given the log as it is now. */
  queue(): Item[];
  leave(): void;
}

export function runSession(root: HTMLElement, catalog: Catalog, session: Session): void {
  let undoable = 0;
  // Such as a coding exercise that comes up on a phone.
  const postponed: Item[] = [];

  function mark(item: Item, { answer, ...result }: Mark): void {
    // Code is worth keeping. A year of typed recitations would fill the browser's storage.
    record({ item: item.id, ...result, ...(item.kind === "exercise" && answer && { answer }) });
    // Taking back an exercise would drop the code that its review holds.
    undoable = item.kind === "exercise" ? 0 : undoable + 1;
    next();
  }

  function takeBack(): void {
    undo();
    undoable--;
    next();
  }

  function next(): void {
    const queue = session
      .queue()
      .sort((a, b) => postponed.lastIndexOf(a) - postponed.lastIndexOf(b));
    const [item, following] = queue;
    if (!item) {
      session.leave();
      return;
    }
    const done = allReviews().filter((review) => review.at >= session.since).length;
    const left = t("{count} left · about {minutes} min", {
      count: queue.length,
      minutes: minutesOf(queue),
    });
    const back = button(t("Undo"), takeBack, { key: "U" });
    back.disabled = undoable === 0;
    const later = button(t("Later"), () => {
      postponed.push(item);
      next();
    });
    later.disabled = !following;
    void loading(root, async () => {
      const section = await prompt(item, catalog, (result) => mark(item, result));
      fill(
        root,
        el(
          "div",
          "session-bar",
          el("span", "", left),
          back,
          later,
          button(t("Pause"), session.leave),
        ),
        meter(t("Done in this session"), done, done + queue.length),
        section,
      );
      focus(find(section, ".prompt-title"));
      scrollTo(0, 0);
      if (following) bodyOf(following).catch(() => undefined);
    });
  }

  next();
}

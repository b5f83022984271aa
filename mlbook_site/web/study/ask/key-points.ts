// The reader ticks the key points that their answer had, and that proposes the mark.

import { addShortcut } from "../../buttons.ts";
import { el, fill, find } from "../../elements.ts";
import { t } from "../../i18n.ts";
import type { Rating } from "../../store/reviews.ts";
import { proposedMark } from "./marking.ts";
import { ratingBar, ratingName } from "./rating.ts";

/** Gives the answer's key points boxes, and returns the marks. Bit n of `ticks` is point n. */
export function tickKeyPoints(
  answer: HTMLElement,
  ticks: number,
  onTick: (ticks: number) => void,
  onRate: (rating: Rating) => void,
): HTMLElement {
  const points = find(answer, ".key-points");
  points.classList.add("tickable");
  fill(find(points, ".study-label"), t("Tick the key points that your answer had"));
  const boxes = [...points.querySelectorAll("li")].map((point, n) => {
    const box = el("input", { type: "checkbox", checked: !!(ticks & (1 << n)) });
    const label = el("label", "study-choice", box, el("span", "", ...point.childNodes));
    addShortcut(box, "ABCD".charAt(n), label);
    point.append(label);
    return box;
  });
  const bar = ratingBar(onRate);
  const note = find(bar, ".study-label");
  note.role = "status";

  function propose(): void {
    const [ticked, count] = [boxes.filter((box) => box.checked).length, boxes.length];
    const rating = proposedMark(ticked, count);
    note.textContent = t("{ticked} of {count} ticked suggests {mark}. You decide.", {
      ticked,
      count,
      mark: ratingName(rating),
    });
    for (const each of bar.querySelectorAll("button")) {
      each.classList.toggle("proposed", each.dataset.rating === String(rating));
    }
  }

  points.onchange = () => {
    onTick(boxes.reduce((sum, box, n) => sum + (Number(box.checked) << n), 0));
    propose();
  };
  propose();
  return bar;
}

import { button } from "../../buttons.ts";
import { t } from "../../i18n.ts";
import { takeBack } from "../../store/attempts.ts";
import type { Review } from "../../store/reviews.ts";

/** Takes back the last of `marks`, as they are at the press, and passes on its item's id. */
export function undoButton(
  marks: () => Review[],
  then: (item?: string) => void,
  key = "U",
): HTMLButtonElement {
  const undo = () => {
    const last = marks().at(-1);
    if (last) takeBack(last);
    then(last?.item);
  };
  return Object.assign(button(t("Undo"), undo, { key }), { disabled: marks().length === 0 });
}

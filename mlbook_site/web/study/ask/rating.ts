import { button } from "../../buttons.ts";
import { el } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { EASY, GOOD, MISSED, type Rating, SHAKY } from "../../store/reviews.ts";

export function ratingName(rating: Rating): string {
  return [t("Skipped"), t("Missed"), t("Shaky"), t("Good"), t("Easy")][rating] ?? "";
}

/** The four ways to mark one's own answer. */
export function ratingBar(onRate: (rating: Rating) => void): HTMLElement {
  const buttons = ([MISSED, SHAKY, GOOD, EASY] as const).map((rating) => {
    const element = button(ratingName(rating), () => onRate(rating), { key: String(rating) });
    element.dataset.rating = String(rating);
    return element;
  });
  const question = t("How did it go?");
  return el(
    "div",
    { className: "rating-bar", role: "group", ariaLabel: question },
    el("p", "study-label", question),
    ...buttons,
  );
}

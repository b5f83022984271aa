// The question bank. The page lists the questions, and a chapter's answers load when one is opened.

import { built, find } from "../elements.ts";
import { t } from "../i18n.ts";
import { allReviews, isWeak } from "../store/reviews.ts";
import { bodyOf, fetchData } from "./catalog.ts";
import { loading } from "./loading.ts";

export function init(): void {
  const bank = find(document, ".bank");
  const form = find<HTMLFormElement>(bank, "form");
  const controls = [...form.querySelectorAll<HTMLInputElement>("[name]")];
  const count = find(bank, ".bank-count");
  const cards = [...bank.querySelectorAll<HTMLDetailsElement>(".card")];
  for (const card of cards) {
    card.addEventListener("toggle", () => loadAnswer(card), { once: true });
    if (card.open) loadAnswer(card);
  }

  async function filter(): Promise<void> {
    const wantsText = controls.some(({ name, value }) => name === "q" && value);
    const texts = wantsText ? await fetchData<Record<string, string>>("card-texts") : {};
    const chosen = controls.filter(({ value }) => value).map(({ name, value }) => [name, value]);
    const { q = "", ...facets } = Object.fromEntries(chosen) as Record<string, string>;
    const words = q.normalize("NFKC").toLowerCase().split(/\s+/);
    const rated = allReviews().filter((review) => review.rating);
    const latest = new Map(rated.map((review) => [review.item, review]));
    for (const card of cards) {
      const last = latest.get(card.dataset.item ?? "");
      card.dataset.status = isWeak(last) ? "weak" : last ? "known" : "unseen";
      const text = texts[card.dataset.item ?? ""] ?? "";
      // A part's value lists its chapters.
      card.hidden =
        Object.entries(facets).some(
          ([name, value]) => !value.split(" ").includes(card.dataset[name] ?? ""),
        ) || words.some((word) => !text.includes(word));
    }
    for (const group of bank.querySelectorAll<HTMLElement>(".bank-chapter")) {
      group.hidden = !group.querySelector(".card:not([hidden])");
    }
    const shown = cards.filter((card) => !card.hidden).length;
    count.textContent = t("Showing {shown} of {count}", { shown, count: cards.length });
    const address = new URL(location.href);
    address.search = new URLSearchParams(chosen).toString();
    history.replaceState(history.state, "", address);
  }

  const asked = new URLSearchParams(location.search);
  for (const control of controls) control.value = asked.get(control.name) ?? control.value;
  form.oninput = () => loading(count, filter);
  form.onsubmit = (event) => event.preventDefault();
  void loading(count, filter);
}

function loadAnswer(card: HTMLElement): void {
  const placeholder = find(card, ".card-answer");
  const { chapter = "", item = "" } = card.dataset;
  void loading(placeholder, async () => {
    placeholder.replaceWith(built(await bodyOf({ chapter, id: item })));
  });
}

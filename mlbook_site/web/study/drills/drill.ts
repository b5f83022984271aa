// A by-hand problem. Its numbers, answers and worked solutions were all made by `mlbook`.

import { built, fill, find } from "../../elements.ts";
import { t } from "../../i18n.ts";
import { allReviews, GOOD, MISSED, type Rating, record } from "../../store/reviews.ts";
import { fetchData } from "../catalog.ts";
import { loading } from "../loading.ts";
import { keepPlace, placeOf } from "../place.ts";
import { advice, readNumber } from "./number.ts";

interface Problem {
  question: string;
  solution: string;
  answers: { value: number; tolerance: number }[];
}

interface Place {
  index: number;
  typed: string[];
  /** Only the first try at a problem is recorded. */
  counted: boolean;
}

export function mountDrill(drill: HTMLElement): void {
  const item = `drill:${drill.dataset.drill}`;
  const form = find<HTMLFormElement>(drill, "form");
  const inputs = [...form.querySelectorAll("input")];
  const verdict = find(drill, ".drill-verdict");
  const instruction = verdict.textContent;
  const solution = find<HTMLDetailsElement>(drill, ".drill-solution");
  const tried = allReviews().filter((review) => review.item === item).length;
  let place = placeOf<Place>(item) ?? { index: tried, typed: [], counted: false };
  let answers: Problem["answers"] = JSON.parse(drill.dataset.answers ?? "[]");

  const update = (change: Partial<Place>) => {
    place = { ...place, ...change };
    keepPlace(item, place);
  };

  async function show(next: Place): Promise<void> {
    if (next.index > 0) {
      const pool = await fetchData<Problem[]>(`drills/${drill.dataset.drill}`);
      const problem = pool[next.index % pool.length] as Problem;
      fill(find(drill, ".drill-question"), built(problem.question));
      fill(find(solution, "div"), built(problem.solution));
      answers = problem.answers;
    }
    place = next;
    inputs.forEach((input, index) => {
      input.value = place.typed[index] ?? "";
      input.ariaInvalid = null;
    });
    verdict.textContent = instruction;
    delete drill.dataset.verdict;
    solution.open = false;
  }

  function count(rating: Rating): void {
    if (!place.counted) record({ item, rating, graded: true });
    update({ counted: true });
  }

  form.oninput = () => update({ typed: inputs.map((input) => input.value) });
  form.onsubmit = (event) => {
    event.preventDefault();
    const readings = inputs.map((input) => readNumber(input.value));
    const unclear = inputs.findIndex((_, index) => typeof readings[index] !== "number");
    if (unclear >= 0) {
      verdict.textContent = advice(readings[unclear], inputs[unclear]?.value ?? "");
      delete drill.dataset.verdict;
      inputs[unclear]?.focus();
      return;
    }
    const right = answers.map(
      ({ value, tolerance }, index) => Math.abs(Number(readings[index]) - value) <= tolerance,
    );
    inputs.forEach((input, index) => {
      input.ariaInvalid = String(!right[index]);
    });
    const solved = right.every(Boolean);
    count(solved ? GOOD : MISSED);
    drill.dataset.verdict = solved ? "right" : "wrong";
    verdict.textContent = solved
      ? t("Right. Compare your working with the solution.")
      : t("Not yet: {right} of {count} right. Try again, or open the solution.", {
          right: right.filter(Boolean).length,
          count: right.length,
        });
    if (solved) solution.open = true;
  };
  // An answer copied from the solution should not count as known.
  solution.ontoggle = () => solution.open && update({ counted: true });
  find(drill, ".drill-next").onclick = () =>
    loading(verdict, async () => {
      await show({ index: place.index + 1, typed: [], counted: false });
      update({});
      inputs[0]?.focus();
    });
  void loading(verdict, async () => {
    if (place.index > 0 || place.typed.length > 0) await show(place);
    for (const control of form.querySelectorAll("button")) control.disabled = false;
  });
}
